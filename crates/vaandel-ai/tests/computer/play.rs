use vaandel_ai::scripted::Random;
use vaandel_ai::{Computer, Player, Strength};
use vaandel_rules::{Game, Move, Rules, Setup, Side, Variant, View};

use crate::{level, play, position_after};

/// The score of the first player over `games` games, colours alternating.
fn score<A: Player, B: Player>(
    first: impl Fn(u64) -> A,
    second: impl Fn(u64) -> B,
    (variant, rules): (Variant, Rules),
    games: u64,
) -> f32 {
    let one = |seed: u64| {
        let side = Side::ALL[seed as usize % 2];
        let mut players: [&mut dyn Player; 2] = [&mut first(seed), &mut second(seed + 5000)];
        players.rotate_left(side.index());
        play(players, variant, rules, 1500).outcome().map_or(0.5, |outcome| outcome.score(side))
    };
    (0..games).map(one).sum::<f32>() / games as f32
}

#[test]
fn it_finishes_off_random_moves_with_every_army_and_setting() {
    for rules in [
        "basic",
        "tournament",
        "basic ties=attacker bombs=once scout-strike=off",
        "tournament two-squares=1 quiet-limit=60",
    ] {
        for &variant in Variant::ALL {
            let score =
                score(|seed| level(4, seed), Random::new, (variant, rules.parse().unwrap()), 8);
            assert!(score >= 0.8, "{variant}, {rules}: {score}");
        }
    }
}

#[test]
fn each_level_without_search_beats_the_one_below() {
    for number in 2..=4 {
        let game = (Variant::Classic, Rules::BASIC);
        let score = score(|seed| level(number, seed), |seed| level(number - 1, seed), game, 30);
        assert!(score >= 0.65, "level {number}: {score}");
    }
}

#[test]
fn search_beats_the_policy_alone() {
    let searching = |seed| Computer::strength(Strength::new(17).unwrap(), seed);
    let score = score(searching, |seed| level(4, seed), (Variant::Classic, Rules::TOURNAMENT), 16);
    assert!(score >= 0.65, "{score}");
}

#[test]
fn counted_work_gives_the_same_move_on_any_number_of_threads() {
    for seed in 0..3 {
        let view = position_after(50, seed).view(Side::Red);
        let [one, three] = [1, 3].map(|threads| level(5, seed).with_threads(threads).choose(&view));
        assert!(one.is_some());
        assert_eq!(one, three);
    }
}

#[test]
fn with_no_time_at_all_it_still_moves() {
    let view = position_after(50, 1).view(Side::Red);
    let mv = level(5, 1).with_deadline(std::time::Duration::ZERO).choose(&view).unwrap();
    assert!(view.legal_moves().contains(&mv));
}

/// Never fights: steps away from every threat, and otherwise goes back and forth.
struct Dodger(Random);

impl Player for Dodger {
    fn setup(&mut self, variant: Variant) -> Setup {
        self.0.setup(variant)
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        let position = view.position();
        let (enemies, last) = (position.occupied(!view.side()), position.last_move(view.side()));
        view.legal_moves().iter().copied().max_by_key(|mv| {
            let escapes = mv.from.neighbours().meets(enemies) && !mv.to.neighbours().meets(enemies);
            (!enemies.contains(mv.to), escapes, last == Some(mv.reversed()))
        })
    }
}

/// The longest run of Red's moves, with no fight between, of which each `follows` the one before.
fn longest_run(game: &Game, follows: impl Fn(Move, Move, Move) -> bool) -> usize {
    let (mut run, mut longest) = (1, 1);
    for plies in game.history().windows(3).step_by(2) {
        let quiet = plies.iter().all(|ply| ply.fight.is_none());
        run = if quiet && follows(plies[0].mv, plies[1].mv, plies[2].mv) { run + 1 } else { 1 };
        longest = longest.max(run);
    }
    longest
}

#[test]
fn no_level_shuffles_or_harasses_under_basic_rules() {
    let without_search = (1..=4).flat_map(|number| (0..6).map(move |seed| (number, seed)));
    for (number, seed) in without_search.chain([(5, 0)]) {
        let game = play(
            [&mut level(number, seed), &mut Dodger(Random::new(seed))],
            Variant::Duel,
            Rules::BASIC,
            if number == 5 { 160 } else { 600 },
        );
        let beside = |a: vaandel_rules::Square, b| a.distance(b) == 1;
        let threats = longest_run(&game, |before, reply, mv| {
            beside(before.to, reply.from) && beside(mv.to, reply.to)
        });
        let swings = longest_run(&game, |before, reply, mv| {
            mv == before.reversed() && mv.from.distance(reply.to) > 3
        });
        assert!(
            threats <= 10 && swings <= 3,
            "level {number}, seed {seed}: {threats} threats, {swings} swings"
        );
    }
}
