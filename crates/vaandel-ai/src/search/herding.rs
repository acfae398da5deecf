//! Cornering the enemy's last piece when it is a scout.
//!
//! Rollouts are no guide here: no one move brings the catch nearer by more than their noise.

use rand::RngExt;
use vaandel_brain::{Brain, Evaluator, Knowledge, Memory, movable_pieces};
use vaandel_rules::{Bitboard, Move, Rank, Square, View};

use super::tactics::Tactics;
use crate::Prng;

const FEWEST_HUNTERS: usize = 3;
/// The hunters spread out and close in by turns, since either alone ends in a stand-off. A phase
/// lasts this many plies, and in closing in a step nearer counts as this many squares of room.
const PHASE_PLIES: usize = 30;
const PULL: isize = 3;
/// Up to this many squares of room are added at random, so that no stand-off repeats.
const NOISE: i32 = 2;
const CAUGHT: isize = 10_000;
/// With this chance that the flag can simply be taken, trying it is the quicker way.
const OPEN_FLAG_CHANCE: f32 = 0.25;
/// The last plies before a draw are left to the search, which may try a likely bomb. Without a
/// quiet limit it gets as many out of each span.
const LAST_RESORT_PLIES: usize = 40;
const USUAL_SPAN: usize = 200;

/// An ending in which only catching the scout is likely to win, and the scout can win nothing.
pub(super) struct Herding<'a> {
    view: &'a View,
    knowledge: Knowledge,
    hunters: Bitboard,
    scout: Square,
    /// The land that no bomb, flag or spy stands on.
    ground: Bitboard,
}

impl<'a> Herding<'a> {
    pub(super) fn of(brain: &Brain, view: &'a View) -> Option<Self> {
        let (position, side) = (view.position(), view.side());
        let own = |wanted: fn(Rank) -> bool| -> Bitboard {
            position.occupied(side).filter(|&at| view.rank_at(at).is_some_and(wanted)).collect()
        };
        if movable_pieces(position, !side) != 1 || position.remaining(!side, Rank::Scout) == 0 {
            return None;
        }
        let scout = (position.occupied(!side) & position.moved()).next()?;
        let hunters = own(|rank| (Rank::Sergeant..=Rank::Marshal).contains(&rank));
        // A miner can dig for the flag, and a scout can hunt at a distance.
        let has_better = !own(|rank| matches!(rank, Rank::Miner | Rank::Scout)).is_empty();
        let flag = own(|rank| rank == Rank::Flag);
        let is_sealed = !flag.neighbours().meets(!own(|rank| rank == Rank::Bomb));
        let span = view.rules().quiet_limit().unwrap_or(USUAL_SPAN);
        let has_time = position.quiet_plies() % span + LAST_RESORT_PLIES < span;
        // Where a bomb goes off only once, any piece can open a flag.
        let bombs_stay = view.rules().bombs_stay();
        if hunters.len() < FEWEST_HUNTERS || has_better || !is_sealed || !has_time || !bombs_stay {
            return None;
        }
        let knowledge = Knowledge::new(&mut Evaluator::new(brain), position, Memory::of(view));
        let ground = position.vacant() | hunters | Bitboard::of(scout);
        let exposed = position.pieces(!side).filter(|(at, _)| at.neighbours().meets(ground));
        let flag_chance = |(_, piece)| knowledge.chances(piece)[Rank::Flag.index()];
        (exposed.map(flag_chance).sum::<f32>() < OPEN_FLAG_CHANCE).then_some(Self {
            view,
            knowledge,
            hunters,
            scout,
            ground,
        })
    }

    /// A forced win if `nodes` find one, and otherwise the step that hems the scout in most.
    pub(super) fn best_move(&self, nodes: usize, rng: &mut Prng) -> Option<Move> {
        let mut moves = self.view.legal_moves();
        if let Some(&catch) = moves.iter().find(|mv| self.is_hunters(mv) && mv.to == self.scout) {
            return Some(catch);
        }
        Tactics::winning_move(self.view, &moves, nodes).or_else(|| {
            self.knowledge.memory().restrain(self.view.position(), &mut moves);
            let steps =
                moves.iter().filter(|mv| self.is_hunters(mv) && self.ground.contains(mv.to));
            steps.copied().max_by_key(|&mv| {
                self.after_flight(moved(self.hunters, mv)) + rng.random_range(0..=NOISE) as isize
            })
        })
    }

    fn is_hunters(&self, mv: &Move) -> bool {
        self.hunters.contains(mv.from)
    }

    /// How well `hunters` stand after the scout's best flight and their best answer.
    fn after_flight(&self, hunters: Bitboard) -> isize {
        let steps = hunters.flat_map(|from| {
            (from.neighbours() & self.ground & !hunters).map(move |to| Move::new(from, to))
        });
        let answered = |scout| steps.clone().map(|mv| self.grip(moved(hunters, mv), scout)).max();
        self.flights(hunters, Bitboard::of(self.scout))
            .filter_map(answered)
            .min()
            .unwrap_or(2 * CAUGHT)
    }

    /// Higher the less room the scout, which is to move, has within two moves.
    fn grip(&self, hunters: Bitboard, scout: Square) -> isize {
        let near = self.flights(hunters, Bitboard::of(scout));
        if near.is_empty() {
            return CAUGHT;
        }
        let room = (near | self.flights(hunters, near)).len() as isize;
        let distance: usize = hunters.map(|hunter| hunter.distance(scout)).sum();
        let closing_in = self.view.position().ply() / PHASE_PLIES % 2 == 1;
        -room - isize::from(closing_in) * PULL * distance as isize
    }

    /// Where a scout can run from any of `squares` and not be attacked.
    fn flights(&self, hunters: Bitboard, squares: Bitboard) -> Bitboard {
        let vacant = self.ground & !hunters;
        squares.sightlines(vacant) & vacant & !hunters.neighbours()
    }
}

fn moved(pieces: Bitboard, mv: Move) -> Bitboard {
    pieces ^ Bitboard::of(mv.from) ^ Bitboard::of(mv.to)
}
