//! Games that begin in any position, with unequal armies.

use vaandel_ai::scripted::Random;
use vaandel_ai::{Computer, Player, Strength, beliefs, suggest_setup};
use vaandel_rules::{Game, Move, Rank, Rules, Setup, Side, Start, Variant, View};

use crate::level;

fn winner(start: &Start, players: [&mut dyn Player; 2]) -> Option<Side> {
    let mut game = Game::from_start(Rules::TOURNAMENT, start);
    while game.outcome().is_none() {
        let side = game.position().turn();
        game.try_play(players[side.index()].choose(&game.view(side)).unwrap()).unwrap();
    }
    game.outcome().unwrap().winner
}

#[test]
fn what_a_start_shows_is_known_and_what_has_moved_is_no_bomb() {
    let start = "Fa1.2j1_Fj10s.Bi10.4a9m.5c9_blue".parse().unwrap();
    let beliefs = beliefs(&Game::from_start(Rules::BASIC, &start).view(Side::Red));
    let squares: Vec<_> = beliefs.iter().map(|it| it.square().to_string()).collect();
    assert_eq!(squares, ["a9", "c9", "i10"]);
    assert!(beliefs.iter().all(|it| it.chance(Rank::Flag) == 0.0));
    assert_eq!(beliefs[0].chance(Rank::Bomb), 0.0);
}

#[test]
fn it_converts_won_endings_with_either_side_to_move() {
    let endings = [
        // The flag is sealed in, so the miner must live, or the sergeant be caught.
        "Fa1.Ba2.Bb1.3e2m.8e3ms_Fj10.Bi10.Bj9.4e8ms",
        "Fa1.Bb1.Xe4ms.7f4m_Fc10.Bb10.6e7ms.5j8m",
        "Fe1.Bd1.Bf1.Be2.9a4.3j4.2b2_Fa10.Bb10s.Ba9s.8a7ms",
    ];
    let mut wins = 0;
    for (ending, turn) in endings.iter().flat_map(|ending| Side::ALL.map(|turn| (ending, turn))) {
        let start = format!("{ending}_{}", turn.name()).parse().unwrap();
        for seed in 0..3 {
            let mut red = Computer::strength(Strength::new(17).unwrap(), seed);
            let result = winner(&start, [&mut red, &mut level(4, seed)]);
            wins += usize::from(result == Some(Side::Red));
        }
    }
    assert!(wins >= 14, "{wins} of 18");
}

/// Runs to the empty square that is farthest from every enemy that has moved.
struct Runaway;

impl Player for Runaway {
    fn setup(&mut self, _: Variant) -> Setup {
        unreachable!("it is given a start")
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        let position = view.position();
        let hunters = position.occupied(!view.side()) & position.moved();
        view.legal_moves().iter().copied().max_by_key(|mv| {
            (position.vacant().contains(mv.to), hunters.map(|it| it.distance(mv.to)).min())
        })
    }
}

#[test]
fn it_herds_a_last_scout() {
    // With no miner left, and both flags sealed in, only a catch wins.
    let start = "Xe7ms.8f7ms.6a7ms.5b7ms.Fa1.Ba2.Bb1_2j3ms.Fj10.Bi10.Bj9_red".parse().unwrap();
    let catches = |seed: &u64| {
        let mut red = Computer::strength(Strength::new(17).unwrap(), *seed);
        winner(&start, [&mut red, &mut Runaway]) == Some(Side::Red)
    };
    let catches = (0..20).filter(catches).count();
    assert!(catches >= 10, "{catches} of 20");
}

#[test]
fn it_beats_random_moves_with_a_far_smaller_army() {
    let wins = |seed: &u64| {
        let (small, large) =
            (suggest_setup(Variant::Duel, *seed), suggest_setup(Variant::Classic, *seed));
        let start = Start::from_setups(&small, &large);
        winner(&start, [&mut level(4, *seed), &mut Random::new(*seed)]) == Some(Side::Red)
    };
    let wins = (0..30).filter(wins).count();
    assert!(wins >= 3, "{wins} of 30");
}
