//! The reviewer's reasoning, with searches whose truth is known.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_rules::{Game, Move, Rank, Rules, Side, View};

use super::evidence::Look;
use super::reviewer::Search;
use crate::outlook::Outlook;
use crate::{RemarkCode, Review, Reviewer, Verdict};

/// Finds every move as good as any other, in a game that stays even.
const PLACID: Search = Search {
    look: |_, played, _, _| Look::of(played, 0.0, 0.0),
    win_chance: |_, _| 0.5,
    outlook: |view| Outlook::by_counting(view),
};

fn classic() -> Game {
    let setup = "X62274942B/5824261285/B57665B723/33BFB34B23".parse().unwrap();
    Game::new(Rules::BASIC, &setup, &setup).unwrap()
}

/// Red's marshal walks up the a-file and attacks a bomb that has not been shown.
fn marshal_hits_bomb() -> Game {
    let mut game = classic();
    for mv in ["a4-a5", "f7-f6", "a5-a6", "f6-f5", "a6-a7", "f5-f6"] {
        game.try_play(mv.parse().unwrap()).unwrap();
    }
    game
}

fn long_game(seed: u64) -> Game {
    let (mut game, mut dice) = (classic(), Xoshiro256PlusPlus::seed_from_u64(seed));
    while let Some(&mv) =
        game.legal_moves().choose(&mut dice).filter(|_| game.history().len() < 400)
    {
        game.try_play(mv).unwrap();
    }
    game
}

fn review(game: &Game, seed: u64, search: Search) -> Review {
    let mut reviewer = Reviewer::new(game, seed);
    reviewer.search = search;
    reviewer.finish()
}

fn another(view: &View, played: Move) -> Move {
    view.legal_moves().iter().copied().find(|&mv| mv != played).unwrap()
}

/// The luckiest of five moves that are truly `gap` better than the played one.
fn noisy(view: &View, played: Move, gap: f32, work: usize, seed: u64) -> Look {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let error = 3.0 / (work as f32).sqrt();
    let mut noise = || ((0..12).map(|_| dice.random::<f32>()).sum::<f32>() - 6.0) * error / 1.414;
    let own = noise();
    let best = (0..5).map(|_| noise()).fold(f32::MIN, f32::max);
    Look::of(another(view, played), gap + best - own, error)
}

fn marshal_count(view: &View, _: u64) -> f32 {
    let marshals = |side: Side| view.position().remaining(side, Rank::Marshal) as f32;
    0.5 + 0.3 * (marshals(view.side()) - marshals(!view.side()))
}

#[test]
fn noise_is_hardly_ever_called_a_mistake() {
    let search =
        Search { look: |view, played, work, seed| noisy(view, played, 0.0, work, seed), ..PLACID };
    // A first look alone would blame well over a hundred of each game's 400 moves.
    let blamed = (0..10).map(|seed| review(&long_game(seed), seed, search).turning_points().len());
    let blamed: usize = blamed.sum();
    assert!(blamed <= 3, "{blamed} of 4,000 equally good moves were blamed");
}

#[test]
fn a_real_blunder_is_found_in_the_noise() {
    let search = Search {
        look: |view, played, work, seed| {
            noisy(view, played, if view.history().len() == 201 { 0.4 } else { 0.0 }, work, seed)
        },
        ..PLACID
    };
    let review = review(&long_game(1), 1, search);
    let point = review.turning_points().iter().find(|point| point.ply == 202).unwrap();
    assert_eq!((point.side, point.verdict), (Side::Blue, Verdict::Blunder));
    assert_eq!(point.better, Some(review.best_moves()[201]));
    assert!((point.cost - 0.4).abs() < 0.1);
}

#[test]
fn the_same_lost_fight_is_bad_luck_or_a_mistake_as_the_move_was_sound_or_not() {
    let verdicts = |look: fn(&View, Move, usize, u64) -> Look| {
        let review =
            review(&marshal_hits_bomb(), 0, Search { look, win_chance: marshal_count, ..PLACID });
        let points = review.turning_points().iter();
        points.map(|it| (it.ply, it.side, it.verdict, it.remark.code)).collect::<Vec<_>>()
    };
    let sound = verdicts(|_, played, _, _| Look::of(played, 0.0, 0.0));
    assert_eq!(sound, [(5, Side::Red, Verdict::BadLuck, RemarkCode::UnluckyBomb)]);

    let rash = verdicts(|view, played, _, _| {
        Look::of(another(view, played), if view.history().len() == 4 { 0.12 } else { 0.0 }, 0.01)
    });
    assert!(matches!(rash[..], [(5, Side::Red, Verdict::Mistake, _)]), "{rash:?}");
}

#[test]
fn a_chance_missed_again_and_again_is_one_mistake() {
    let search = Search {
        look: |view, played, _, _| match view.side() {
            Side::Red => Look::of("b4-b5".parse().unwrap(), 0.12, 0.01),
            Side::Blue => Look::of(played, 0.0, 0.0),
        },
        ..PLACID
    };
    assert_eq!(review(&marshal_hits_bomb(), 0, search).turning_points().len(), 1);
}

#[test]
fn so_is_a_piece_that_keeps_going_the_wrong_way() {
    let look = |view: &View, played: Move, _, _| {
        let other_way =
            view.legal_moves().iter().copied().find(|mv| mv.from == played.from && *mv != played);
        match other_way.filter(|_| view.side() == Side::Red) {
            Some(better) => Look::of(better, 0.12, 0.01),
            None => Look::of(played, 0.0, 0.0),
        }
    };
    let review = review(&marshal_hits_bomb(), 0, Search { look, ..PLACID });
    assert_ne!(review.best_moves()[2], review.best_moves()[4]);
    assert_eq!(review.turning_points().len(), 1);
}

#[test]
fn a_mistake_costs_no_more_than_was_left() {
    let costs = |win_chance: fn(&View, u64) -> f32| {
        let look = |view: &View, played, _, _| {
            Look::of(another(view, played), if view.history().len() == 4 { 0.4 } else { 0.0 }, 0.01)
        };
        let review = review(&marshal_hits_bomb(), 0, Search { look, win_chance, ..PLACID });
        review.turning_points().iter().map(|point| point.cost).collect::<Vec<_>>()
    };
    assert_eq!(costs(|_, _| 0.2), [0.2]);
    assert!(costs(|_, _| 0.03).is_empty());
}

#[test]
fn annotating_twice_comments_once() {
    let search = Search { win_chance: marshal_count, ..PLACID };
    let game = marshal_hits_bomb();
    let (review, mut record) =
        (review(&game, 0, search), vaandel_records::Record::from_game(&game));
    review.annotate(&mut record);
    review.annotate(&mut record);
    let text = record.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(record.comments().count(), 1);
    assert!(text.contains("a6-a7 {Bad luck for Red, costing 30 points"), "{text}");
}
