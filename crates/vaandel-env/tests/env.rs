//! The numbering of actions, and that no observation depends on a hidden rank. The rest is tested
//! through the binding, in `python/tests`.

use std::collections::BTreeSet;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use vaandel_env::{Action, Episode, Setups, Terms, observation};
use vaandel_rules::{Game, Move, Placement, Rules, Side, Square, Start, Variant};

#[test]
fn every_straight_move_has_one_action() {
    for side in Side::ALL {
        let moves = Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to)));
        let mut actions = BTreeSet::new();
        for mv in moves {
            let is_straight = mv.from.row() == mv.to.row() || mv.from.column() == mv.to.column();
            let action = Action::from_move(side, mv);
            assert_eq!(action.is_ok(), is_straight, "{mv}");
            assert!(action.into_iter().all(|action| actions.insert(action)), "{mv}");
        }
        assert_eq!(actions.len(), Action::COUNT);
    }
}

fn pick<T: Copy>(all: &[T], dice: &mut SplitMix64) -> T {
    all[dice.next_u64() as usize % all.len()]
}

/// The game's start, with the ranks shuffled among the pieces of `side` that are still hidden.
fn with_hidden_ranks_shuffled(game: &Game, side: Side, dice: &mut SplitMix64) -> Start {
    let id = |piece: &Placement| game.initial_position().piece_at(piece.square).unwrap();
    let has_moved = |piece: &Placement| game.history().iter().any(|ply| ply.piece == id(piece));
    let mut pieces: Vec<Placement> = game.start().pieces().collect();
    let is_hidden =
        |it: &Placement| it.side == side && game.position().shown_rank(id(it)).is_none();
    let hidden: Vec<usize> = (0..pieces.len()).filter(|&it| is_hidden(&pieces[it])).collect();
    for _ in 0..2 * hidden.len() {
        let (a, b) = (pick(&hidden, dice), pick(&hidden, dice));
        let fits = |a: usize, b: usize| pieces[b].rank.is_movable() || !has_moved(&pieces[a]);
        if fits(a, b) && fits(b, a) {
            (pieces[a].rank, pieces[b].rank) = (pieces[b].rank, pieces[a].rank);
        }
    }
    Start::new(pieces, Side::Red).unwrap()
}

fn seen(episode: &Episode, side: Side) -> (Vec<u8>, Vec<Action>) {
    let (sight, mut bytes) = (episode.sight(side), vec![0; observation::size(40)]);
    sight.observe(&mut bytes);
    (bytes, sight.legal_actions())
}

#[test]
fn shuffling_hidden_ranks_changes_only_what_their_owner_sees() {
    let (dice, mut compared) = (&mut SplitMix64::seed_from_u64(1), 0);
    for seed in 0..90 {
        let (variant, side) = (Variant::ALL[seed % 3], Side::ALL[seed % 2]);
        let terms = Terms::new(variant, Rules::TOURNAMENT, Setups::Random, 2000).unwrap();
        let (mut episode, mut actions) = (terms.deal(seed as u64), Vec::new());
        while actions.len() < 4 * seed && episode.outcome().is_none() {
            actions.push(pick(&episode.sight(episode.turn()).legal_actions(), dice));
            episode.step(actions[actions.len() - 1]).unwrap();
        }
        let game = episode.game().unwrap();
        let start = with_hidden_ranks_shuffled(game, !side, dice);
        let mut twin = Episode::from_game(Game::from_start(Rules::TOURNAMENT, &start), 2000);
        // Other ranks can wall their owner in, which both players then learn.
        let goes_alike = actions.iter().all(|&action| twin.step(action).is_ok());
        if goes_alike && twin.outcome() == episode.outcome() && start != game.start() {
            assert!(seen(&twin, side) == seen(&episode, side), "seed {seed}");
            assert!(seen(&twin, !side) != seen(&episode, !side), "seed {seed}");
            assert_ne!(twin.true_ranks(side), episode.true_ranks(side));
            compared += 1;
        }
    }
    assert!(compared >= 70, "only {compared} games were compared");
}
