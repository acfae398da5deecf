use vaandel_coach::{Review, Reviewer, flag_map, hint};
use vaandel_rules::{Game, Setup, Side, Variant};

use crate::support::random_game;

fn quick(game: &Game, seed: u64) -> Review {
    Reviewer::new(game, seed).with_effort(0.1).finish()
}

/// The same moves, with the ranks of the pieces that `side` never moved or showed passed on.
fn with_other_secrets(game: &Game, side: Side) -> Game {
    let position = game.position();
    let secret = position.pieces(side).filter(|&(square, piece)| {
        !position.moved().contains(square) && position.shown_rank(piece).is_none()
    });
    let slots: Vec<usize> = secret.map(|(_, piece)| piece.slot()).collect();
    let mut cells = *game.setup(side).cells();
    slots.windows(2).for_each(|pair| cells.swap(pair[0], pair[1]));
    let mut setups = Side::ALL.map(|side| *game.setup(side));
    setups[side.index()] = Setup::new(cells).unwrap();
    assert_ne!(&setups[side.index()], game.setup(side));
    let mut other = Game::new(*game.rules(), &setups[0], &setups[1]).unwrap();
    for ply in game.history() {
        other.try_play(ply.mv).unwrap();
    }
    other
}

#[test]
fn a_side_is_judged_the_same_whatever_it_was_never_shown() {
    let game = random_game(Variant::Classic, 80, 3);
    let review = quick(&game, 7);
    for side in Side::ALL {
        let other = quick(&with_other_secrets(&game, !side), 7);
        let about = |review: &Review| {
            let best = review.best_moves().iter().skip(side.index()).step_by(2).copied();
            let points = review.turning_points().iter().filter(|it| it.side == side).copied();
            (review.chances(side).to_vec(), best.collect::<Vec<_>>(), points.collect::<Vec<_>>())
        };
        assert_eq!(about(&review), about(&other));
    }
}

#[test]
fn a_review_covers_every_ply_and_its_progress_only_rises() {
    for (&variant, plies) in Variant::ALL.iter().zip([0, 1, 60]) {
        let game = random_game(variant, plies, 5);
        let mut reviewer = Reviewer::new(&game, 2).with_effort(0.1);
        let mut progress = vec![reviewer.progress()];
        while reviewer.step() {
            progress.push(reviewer.progress());
        }
        assert!(progress.is_sorted() && progress[0] == 0.0, "{progress:?}");
        assert_eq!(reviewer.progress(), 1.0);

        let review = reviewer.finish();
        assert_eq!(review, quick(&game, 2));
        for chances in Side::ALL.map(|side| review.chances(side)) {
            assert_eq!(chances.len(), game.history().len() + 1);
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
        }
        assert_eq!(review.best_moves().len(), game.history().len());
        for (index, best) in review.best_moves().iter().enumerate() {
            assert!(game.rewound(index).legal_moves().contains(best));
        }
    }
}

#[test]
fn a_hint_is_a_legal_move_for_the_player_to_move() {
    let game = random_game(Variant::Classic, 31, 4);
    assert_eq!(hint(&game.view(Side::Red), 0), None);
    let hint = hint(&game.view(Side::Blue), 0).unwrap();
    assert!(game.legal_moves().contains(&hint.mv));
    assert_eq!(game.world().rank_at(hint.mv.from), Some(hint.remark.piece));
}

#[test]
fn the_flag_is_looked_for_only_under_pieces_that_never_moved() {
    let game = random_game(Variant::Classic, 120, 6);
    for side in Side::ALL {
        let (view, position) = (game.view(side), game.position());
        let map = flag_map(&view);
        assert!((map.iter().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-4);
        for (square, _) in map {
            assert!(position.occupied(!side).contains(square));
            assert!(!position.moved().contains(square) && view.rank_at(square).is_none());
        }
    }
}
