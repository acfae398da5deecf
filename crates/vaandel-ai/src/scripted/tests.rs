use std::collections::HashSet;

use vaandel_rules::{Ending, FightResult, Game, Outcome, Rank, Rules, Side, Variant};

use super::*;

type Make = fn(u64) -> Box<dyn Player>;

const RANDOM: Make = |seed| Box::new(Random::new(seed));
const GREEDY: Make = |seed| Box::new(Greedy::new(seed));
const WAITER: Make = |seed| Box::new(Waiter::new(seed));
const RUSHER: Make = |seed| Box::new(Rusher::new(seed));
const BLUFFER: Make = |seed| Box::new(Bluffer::new(seed));

/// Games of at most 2,000 plies with alternating colours, each with the side that `first` played.
fn games(
    first: Make,
    second: Make,
    variant: Variant,
    rules: Rules,
    count: u64,
) -> Vec<(Game, Side)> {
    let play = |number: u64| {
        let side = Side::ALL[number as usize % 2];
        let mut players = [first(2 * number), second(2 * number + 1)];
        players.rotate_left(side.index());
        let [red, blue] = players.each_mut().map(|player| player.setup(variant));
        let mut game = Game::new(rules, &red, &blue).unwrap();
        while game.outcome().is_none() && game.history().len() < 2000 {
            let turn = game.position().turn();
            game.try_play(players[turn.index()].choose(&game.view(turn)).unwrap()).unwrap();
        }
        game.conclude(Outcome::new(None, Ending::MoveLimit)).ok();
        (game, side)
    };
    (0..count).map(play).collect()
}

fn classic(first: Make, second: Make, count: u64) -> Vec<(Game, Side)> {
    games(first, second, Variant::Classic, Rules::BASIC, count)
}

fn wins(games: &[(Game, Side)]) -> usize {
    games.iter().filter(|(game, side)| game.outcome().unwrap().winner == Some(*side)).count()
}

#[test]
fn greedy_wins_95_percent_of_200_games_against_random() {
    let wins = wins(&classic(GREEDY, RANDOM, 200));
    assert!(wins >= 190, "{wins} wins");
}

#[test]
fn every_style_beats_random_with_every_army_and_rule_set() {
    let odd =
        "tournament ties=attacker bombs=once scout-strike=off quiet-limit=off".parse().unwrap();
    for (index, style) in [GREEDY, WAITER, RUSHER, BLUFFER].into_iter().enumerate() {
        for (&variant, rules) in Variant::ALL.iter().zip([odd, Rules::BASIC, Rules::TOURNAMENT]) {
            let games = games(style, RANDOM, variant, rules, 20);
            let points: f32 =
                games.iter().map(|(game, side)| game.outcome().unwrap().score(*side)).sum();
            assert!(points >= 13.0, "style {index} scored {points} of 20 at {variant}");
        }
    }
}

#[test]
fn greedy_attacks_no_piece_that_it_knows_to_be_stronger() {
    let mut attacks_on_shown = 0;
    for (game, side) in classic(GREEDY, RUSHER, 10) {
        for (number, ply) in game.history().iter().enumerate().filter(|(_, ply)| ply.side == side) {
            let Some(fight) = ply.fight else { continue };
            let before = game.rewound(number).view(side);
            if before.rank_at(ply.mv.to).is_some() && before.legal_moves().len() > 4 {
                attacks_on_shown += 1;
                assert_ne!(fight.result, FightResult::DefenderWins, "{ply:?}");
            }
        }
    }
    assert!(attacks_on_shown > 20);
}

#[test]
fn setups_are_varied_and_can_move() {
    for make in [RANDOM, GREEDY, WAITER, RUSHER, BLUFFER] {
        for &variant in Variant::ALL {
            let setups: HashSet<Setup> = (0..1000).map(|seed| make(seed).setup(variant)).collect();
            assert!(setups.len() >= 990, "{} different at {variant}", setups.len());
            assert!(
                setups.iter().all(|setup| setup.variant() == variant && setup.has_first_move())
            );
        }
    }
}

#[test]
fn greedy_shields_its_flag_with_a_bomb_and_the_bluffer_mostly_does_not() {
    let shielded = |make: Make, variant| {
        let setups = (0..100).map(|seed| *make(seed).setup(variant).cells());
        let flag = |cells: &[Option<Rank>]| cells.iter().position(|&cell| cell == Some(Rank::Flag));
        setups.filter(|cells| cells[flag(cells).unwrap() - 10] == Some(Rank::Bomb)).count()
    };
    for &variant in Variant::ALL {
        assert_eq!(shielded(GREEDY, variant), 100);
        assert!(shielded(BLUFFER, variant) < 30);
    }
}

/// What a style does in the first 200 plies of ten games against Greedy.
#[derive(Debug, Default)]
struct Habits {
    moves_in_enemy_rows: usize,
    attacks_on_hidden_by_leaders: usize,
    /// Steps by an unshown piece to beside a shown piece of major or above that would beat it.
    bluffs: usize,
}

fn habits(style: Make) -> Habits {
    let mut habits = Habits::default();
    for (game, side) in classic(style, GREEDY, 10) {
        let mut replay = game.rewound(0);
        for ply in game.history().iter().take(200) {
            let view = replay.view(side);
            replay.try_play(ply.mv).unwrap();
            let Some(rank) = view.army().rank(ply.piece) else { continue };
            let depth = if side == Side::Red { ply.mv.to.row() } else { 9 - ply.mv.to.row() };
            let hidden_target = ply.fight.is_some() && view.rank_at(ply.mv.to).is_none();
            let beside = ply.mv.to.neighbours() & view.position().occupied(!side);
            let outranked = beside
                .filter_map(|at| view.rank_at(at))
                .any(|enemy| enemy.is_movable() && enemy >= Rank::Major && enemy > rank);
            let unshown = replay.position().shown_rank(ply.piece).is_none();
            habits.moves_in_enemy_rows += usize::from(depth > 5);
            habits.attacks_on_hidden_by_leaders +=
                usize::from(hidden_target && rank >= Rank::Colonel);
            habits.bluffs += usize::from(outranked && unshown);
        }
    }
    habits
}

#[test]
fn each_style_lives_up_to_its_name() {
    let all @ [greedy, waiter, rusher, bluffer] = &[GREEDY, WAITER, RUSHER, BLUFFER].map(habits);
    assert!(5 * waiter.moves_in_enemy_rows < greedy.moves_in_enemy_rows, "{all:#?}");
    assert!(rusher.moves_in_enemy_rows > greedy.moves_in_enemy_rows, "{all:#?}");
    assert!(rusher.attacks_on_hidden_by_leaders > greedy.attacks_on_hidden_by_leaders, "{all:#?}");
    assert!(bluffer.bluffs > 2 * greedy.bluffs.max(5), "{all:#?}");
}

/// Scores against these players are comparable over time only while this holds.
#[test]
fn the_yardsticks_have_not_moved() {
    let plies = |style| -> usize {
        classic(style, GREEDY, 4).iter().map(|(game, _)| game.history().len()).sum()
    };
    assert_eq!([RANDOM, GREEDY, WAITER, RUSHER, BLUFFER].map(plies), [412, 1087, 1597, 854, 524]);
}
