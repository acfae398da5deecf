//! The policy in rollouts, asked only about the moves that could be chosen.
//!
//! Two plies change little far from where they were played. So a move there that was well behind
//! a turn ago is taken to be behind still.

use vaandel_brain::{Evaluator, Knowledge};
use vaandel_rules::{Bitboard, Move, MoveList, Position, Side, Square, World};

/// A move is asked about again when its old appeal is within this of the best old one, in logits.
const SLACK: f32 = 1.0;
/// From one square there are ten columns to go to, and ten rows.
const DESTINATIONS: usize = 20;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The turn on which this was last known to be a legal move.
    turn: u32,
    logit: f32,
}

pub(super) struct LazyPolicy {
    entries: Vec<Entry>,
    /// Counts on through all rollouts, so that nothing needs clearing between them.
    turn: u32,
    moves: MoveList,
}

fn entry_index(mv: Move) -> usize {
    let along_row = mv.from.row() == mv.to.row();
    mv.from.index() * DESTINATIONS + if along_row { mv.to.column() } else { 10 + mv.to.row() }
}

/// The squares within two steps of where the last two plies began or ended.
fn disturbed(position: &Position) -> Bitboard {
    let moves = Side::ALL.into_iter().filter_map(|side| position.last_move(side));
    let ends: Bitboard = moves.flat_map(|mv| [mv.from, mv.to]).collect();
    let near = ends | ends.neighbours();
    near | near.neighbours()
}

impl LazyPolicy {
    pub(super) fn new() -> Self {
        let entries = vec![Entry::default(); Square::COUNT * DESTINATIONS];
        Self { entries, turn: 0, moves: MoveList::new() }
    }

    /// Begins another line of play.
    pub(super) fn restart(&mut self) {
        self.turn = self.turn.wrapping_add(2);
    }

    /// The move that the policy likes best once `noise` is added. Ask it on every ply of a line.
    pub(super) fn choose(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        (world, knowledge): (&World, &Knowledge),
        noise: impl Fn(Move) -> f32,
    ) -> Move {
        self.turn = self.turn.wrapping_add(1);
        let Self { entries, turn, moves } = self;
        let position = world.position();
        world.legal_moves_into(moves);
        knowledge.memory().restrain(position, moves);

        let disturbed = disturbed(position);
        let old_appeal = |entry: &Entry, mv: Move| {
            let holds = entry.turn == turn.wrapping_sub(2)
                && !disturbed.meets(Bitboard::of(mv.from) | Bitboard::of(mv.to));
            holds.then(|| entry.logit + noise(mv))
        };
        let old_appeals = moves.iter().filter_map(|&mv| old_appeal(&entries[entry_index(mv)], mv));
        let threshold = old_appeals.fold(f32::MIN, f32::max) - SLACK;
        moves.retain(|mv| {
            let entry = &mut entries[entry_index(mv)];
            let contends = old_appeal(entry, mv).is_none_or(|appeal| appeal >= threshold);
            entry.turn = *turn;
            contends
        });

        let logits = evaluator.move_logits(position, world.army(position.turn()), knowledge, moves);
        let appeals = moves.iter().zip(logits).map(|(&mv, &mut logit)| {
            entries[entry_index(mv)].logit = logit;
            (logit + noise(mv), mv)
        });
        appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(moves[0], |(_, mv)| mv)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use vaandel_brain::Memory;
    use vaandel_rules::{Rules, Variant};

    use super::*;
    use crate::search::Settings;
    use crate::search::rollout::noise;
    use crate::{Prng, Weights, suggest_setup};

    #[test]
    fn a_rollout_nearly_always_plays_as_the_whole_policy_would_from_far_fewer_moves() {
        let evaluator = &mut Evaluator::new(Weights::built_in().brain());
        let (mut lazy, mut fresh) = (LazyPolicy::new(), LazyPolicy::new());
        let (mut plies, mut agreed, mut asked, mut legal) = (0, 0, 0, 0);
        for game in 0..12 {
            let [red, blue] = [0, 1].map(|side| suggest_setup(Variant::Classic, 2 * game + side));
            let mut world = World::new(Rules::TOURNAMENT, &red, &blue).unwrap();
            let memory = Memory::new(Variant::Classic, world.position());
            let mut knowledge = Knowledge::new(evaluator, world.position(), memory);
            let seed = Prng::seed_from_u64(game).random();
            while world.outcome().is_none() {
                let ply = world.position().ply();
                if ply.is_multiple_of(30) {
                    lazy.restart();
                }
                fresh.restart();
                let noise = |mv| Settings::STEADY.temperature * noise(seed, ply, mv);
                let mv = lazy.choose(evaluator, (&world, &knowledge), noise);
                let exact = fresh.choose(evaluator, (&world, &knowledge), noise);
                (plies, agreed) = (plies + 1, agreed + usize::from(mv == exact));
                (asked, legal) = (asked + lazy.moves.len(), legal + fresh.moves.len());
                let played = world.play_unchecked(mv);
                knowledge.follow(evaluator, &played, world.position());
            }
        }
        println!("agreed on {agreed} of {plies} plies, asking about {asked} of {legal} moves");
        assert!(agreed * 100 >= plies * 95 && asked * 3 <= legal * 2);
    }
}
