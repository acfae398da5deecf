//! Training samples from finished games and setups.

use rand::RngExt;
use vaandel_brain::net::Inputs;
use vaandel_brain::{Evaluator, FlagGuess, Knowledge, Memory, SETUP_CHOICES, SetupDraft, Unshown};
use vaandel_rules::{Bitboard, Game, Rank, Setup, Side, Square, World};

use crate::learning::Batch;
use crate::learning::targets::{HumanMove, SetupChoice, TrueRanks};
use crate::rng::Prng;

/// Every move of `game` in which there was a choice.
pub fn moves(evaluator: &mut Evaluator<'_>, game: &Game) -> Batch<HumanMove> {
    let mut batch = Batch::default();
    let mut world = game.rewound(0).world().clone();
    let mut knowledge =
        Knowledge::new(evaluator, world.position(), Memory::new(game.variant(), world.position()));
    for ply in game.history() {
        let mut moves = world.legal_moves();
        knowledge.memory().restrain(world.position(), &mut moves);
        if let Some(chosen) = moves.iter().position(|&mv| mv == ply.mv).filter(|_| moves.len() > 1)
        {
            evaluator.move_logits(world.position(), world.army(ply.side), &knowledge, &moves);
            batch.push(evaluator.graph(), HumanMove(chosen));
        }
        world.play_unchecked(ply.mv);
        knowledge.follow(evaluator, ply, world.position());
    }
    batch
}

/// The share of samples in which the belief network is told where the flag is.
const FLAG_GIVEN_SHARE: f64 = 0.25;

/// Adds the unshown pieces of `side`, unless there is nothing to guess.
pub fn army(
    evaluator: &mut Evaluator<'_>,
    (world, memory): (&World, &Memory),
    side: Side,
    rng: &mut Prng,
    batch: &mut Batch<TrueRanks>,
) {
    let position = world.position();
    let mut unshown = Unshown::new(position, memory, side);
    let rank_at = |square: Square| world.rank_at(square).expect("a piece stands there");
    let squares: Vec<Square> = unshown.pieces().map(|(square, _)| square).collect();
    if squares.len() < 2 {
        return;
    }
    let mut sealed = None;
    if let Some(flag) = squares.iter().position(|&square| rank_at(square) == Rank::Flag) {
        let square = squares[flag];
        let in_doubt = unshown.can_be_sealed(square);
        let is_sealed = in_doubt && unshown.gaps(square).all(|at| rank_at(at) == Rank::Bomb);
        if rng.random_bool(FLAG_GIVEN_SHARE) {
            unshown = unshown.supposing(FlagGuess { square, sealed: is_sealed });
        } else if in_doubt {
            sealed = Some((flag, is_sealed));
        }
    }
    let pieces =
        squares.iter().map(|&square| (unshown.possible(square), rank_at(square))).collect();
    evaluator.belief_logits(position, memory, &unshown, Bitboard::LAND);
    batch.push(evaluator.graph(), TrueRanks { counts: *unshown.counts(), pieces, sealed });
}

/// The armies of `game`, each before about one ply in its `spacing`.
pub fn armies(
    evaluator: &mut Evaluator<'_>,
    game: &Game,
    spacing: [u32; 2],
    rng: &mut Prng,
) -> Batch<TrueRanks> {
    let mut batch = Batch::default();
    let mut world = game.rewound(0).world().clone();
    let mut memory = Memory::new(game.variant(), world.position());
    for ply in game.history() {
        for side in Side::ALL {
            if rng.random_ratio(1, spacing[side.index()]) {
                army(evaluator, (&world, &memory), side, rng, &mut batch);
            }
        }
        world.play_unchecked(ply.mv);
        memory.note(ply, world.position());
    }
    batch
}

/// Adds the forty choices that make `setup`. For each, `anchor` may give chances to pull it
/// towards, and how strongly.
pub fn setup_choices(
    inputs: &mut Inputs,
    setup: &Setup,
    advantage: f32,
    mut anchor: impl FnMut(&SetupDraft) -> Option<([f32; SETUP_CHOICES], f32)>,
    batch: &mut Batch<SetupChoice>,
) {
    let mut draft = SetupDraft::new(setup.variant());
    for chosen in SetupDraft::choices(setup) {
        let anchor = anchor(&draft);
        draft.encode(inputs);
        batch.push(inputs.graph(), SetupChoice { prior: draft.prior(), chosen, advantage, anchor });
        draft.choose(chosen);
    }
}
