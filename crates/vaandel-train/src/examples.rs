//! Training samples from finished games and setups.

use rand::RngExt;
use vaandel_brain::net::Inputs;
use vaandel_brain::{Knowledge, Memory, Mind, SetupDraft, Unshown};
use vaandel_rules::{Bitboard, Game, Setup, Side, World};

use crate::dice::Dice;
use crate::learning::Batch;
use crate::learning::targets::{Imitated, Placed, Unmasked};

/// Every move of `game` in which there was a choice.
pub fn moves(mind: &mut Mind<'_>, game: &Game) -> Batch<Imitated> {
    let mut batch = Batch::default();
    let mut world = game.rewound(0).world().clone();
    let mut knowledge =
        Knowledge::new(mind, world.position(), Memory::new(game.variant(), world.position()));
    for ply in game.history() {
        let mut moves = world.legal_moves();
        knowledge.memory().restrain(world.position(), &mut moves);
        if let Some(chosen) = moves.iter().position(|&mv| mv == ply.mv).filter(|_| moves.len() > 1)
        {
            mind.move_logits(world.position(), world.army(ply.side), &knowledge, &moves);
            batch.push(mind.graph(), Imitated(chosen));
        }
        world.play_unchecked(ply.mv);
        knowledge.follow(mind, ply, world.position());
    }
    batch
}

/// Adds the unshown pieces of `side`, unless there is nothing to guess.
pub fn unmask(
    mind: &mut Mind<'_>,
    world: &World,
    memory: &Memory,
    side: Side,
    batch: &mut Batch<Unmasked>,
) {
    let position = world.position();
    let unshown = Unshown::new(position, memory, side);
    let pieces: Vec<_> = unshown
        .pieces()
        .filter_map(|(square, _)| {
            Some((unshown.possible(position, square), world.rank_at(square)?))
        })
        .collect();
    if pieces.len() > 1 {
        mind.belief_logits(position, memory, &unshown, Bitboard::LAND);
        batch.push(mind.graph(), Unmasked { counts: *unshown.counts(), pieces });
    }
}

/// The armies of `game`, each before about one ply in its `spacing`.
pub fn armies(
    mind: &mut Mind<'_>,
    game: &Game,
    spacing: [u32; 2],
    dice: &mut Dice,
) -> Batch<Unmasked> {
    let mut batch = Batch::default();
    let mut world = game.rewound(0).world().clone();
    let mut memory = Memory::new(game.variant(), world.position());
    for ply in game.history() {
        for side in Side::ALL.into_iter().filter(|side| dice.random_ratio(1, spacing[side.index()]))
        {
            unmask(mind, &world, &memory, side, &mut batch);
        }
        world.play_unchecked(ply.mv);
        memory.note(ply, world.position());
    }
    batch
}

/// Adds the forty choices that make `setup`. With `anchor`, they are also pulled that strongly
/// towards what that mind would choose.
pub fn placements(
    inputs: &mut Inputs,
    setup: &Setup,
    advantage: f32,
    mut anchor: Option<(&mut Mind<'_>, f32)>,
    batch: &mut Batch<Placed>,
) {
    let mut draft = SetupDraft::new(setup.variant());
    for chosen in SetupDraft::choices(setup) {
        let anchor = anchor.as_mut().map(|(mind, pull)| (mind.setup_chances(&draft), *pull));
        draft.encode(inputs);
        batch.push(inputs.graph(), Placed { prior: draft.prior(), chosen, advantage, anchor });
        draft.choose(chosen);
    }
}
