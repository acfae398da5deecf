//! Swiss pairing, against every pairing that there is.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use vaandel_club::pairing::{Contestant, Pairing, pair_swiss};
use vaandel_table::api::Side;

/// The faults of a round, the gravest first, as docs/tournaments.md lists them.
type Faults = [i64; 5];

fn balance(player: &Contestant) -> i64 {
    player.games.iter().map(|game| if game.1 == Side::Red { 1 } else { -1 }).sum()
}

fn of_game(red: &Contestant, blue: &Contestant) -> Faults {
    let is_lopsided = balance(red) + 1 > 2 || balance(blue) - 1 < -2;
    let meetings = red.games.iter().filter(|game| game.0 == blue.id).count() as i64;
    [is_lopsided.into(), meetings.pow(2), 0, 0, (red.score - blue.score).pow(2)]
}

fn of_bye(player: &Contestant) -> Faults {
    [0, 0, 2 * player.byes as i64 + i64::from(player.had_free_points), player.score, 0]
}

fn add(first: Faults, second: Faults) -> Faults {
    std::array::from_fn(|rule| first[rule] + second[rule])
}

/// Tries every pairing, with either colour on each board.
fn fewest_faults(players: &[&Contestant]) -> Faults {
    let Some((first, others)) = players.split_first() else { return [0; 5] };
    let games = (0..others.len()).map(|place| {
        let mut rest = others.to_vec();
        let second = rest.remove(place);
        add(of_game(first, second).min(of_game(second, first)), fewest_faults(&rest))
    });
    let bye = (players.len() % 2 == 1).then(|| add(of_bye(first), fewest_faults(others)));
    games.chain(bye).min().unwrap()
}

fn faults(players: &[Contestant], pairing: &Pairing) -> Faults {
    let games = pairing.pairs.iter().map(|&[red, blue]| of_game(&players[red], &players[blue]));
    games.chain(pairing.bye.map(|player| of_bye(&players[player]))).fold([0; 5], add)
}

fn play(players: &mut [Contestant], pairing: &Pairing, rng: &mut StdRng) {
    for &[red, blue] in &pairing.pairs {
        let points = [[6, 1], [1, 6], [6, 1], [1, 6], [3, 3], [6, 0]][rng.random_range(0..6)];
        players[red].had_free_points |= points[1] == 0;
        players[red].score += points[0];
        players[blue].score += points[1];
        players[red].games.push((blue, Side::Red));
        players[blue].games.push((red, Side::Blue));
    }
    if let Some(player) = pairing.bye {
        players[player].byes += 1;
        players[player].score += 6;
    }
}

fn field(size: usize) -> Vec<Contestant> {
    (0..size).map(|id| Contestant { id, ..Contestant::default() }).collect()
}

#[test]
fn no_other_pairing_of_a_small_field_has_fewer_faults() {
    let mut unavoidable = [0; 5];
    for seed in 0..270 {
        let (mut rng, size) = (StdRng::seed_from_u64(seed), 2 + seed as usize % 9);
        let mut players = field(size);
        // More rounds than opponents, and in a third of the events players who come and go.
        for round in 0..size + 2 {
            let mut there = players.clone();
            there.retain(|_| seed < 180 || rng.random_bool(0.7));
            let pairing = pair_swiss(&there, rng.random());
            let mut seated: Vec<_> =
                pairing.pairs.concat().into_iter().chain(pairing.bye).collect();
            seated.sort_unstable();
            assert!(seated.iter().eq(there.iter().map(|player| &player.id)));

            let best = fewest_faults(&there.iter().collect::<Vec<_>>());
            assert_eq!(faults(&players, &pairing), best, "seed {seed}, round {round}");
            unavoidable = add(unavoidable, best);
            play(&mut players, &pairing, &mut rng);
            assert!(seed >= 180 || players.iter().all(|player| balance(player).abs() <= 2));
        }
    }
    assert!(unavoidable[1..].iter().all(|&count| count > 0), "a rule was never put to the test");
}

#[test]
fn colours_alternate_where_nothing_else_is_at_stake() {
    let (mut players, mut rng) = (field(40), StdRng::seed_from_u64(1));
    for lot in 0..6 {
        let pairing = pair_swiss(&players, lot);
        play(&mut players, &pairing, &mut rng);
        for player in &mut players {
            (player.score, player.had_free_points) = (0, false);
            assert!(player.games.windows(2).all(|games| games[0].1 != games[1].1));
        }
    }
}

#[test]
fn the_highest_scores_that_can_be_set_do_not_overflow() {
    let mut players = field(60);
    for (id, player) in players.iter_mut().enumerate() {
        player.score = if id < 30 { 0 } else { 50 * 10_000 };
        player.games = vec![((id + 30) % 60, Side::ALL[id / 30]); 49];
        player.byes = 1;
    }
    let pairing = pair_swiss(&players[1..], 0);
    assert_eq!(faults(&players, &pairing)[..2], [0, 0]);
}
