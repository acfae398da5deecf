//! Whom the student meets. Self-play alone drifts into one style, and forgets the others.

use rand::seq::IndexedRandom;
use vaandel_brain::{Brain, draw};
use vaandel_rules::{Move, Rank, Side, World};

use crate::rng::Prng;

/// A kind of opponent. The value network is told its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The student, learning from both sides.
    Itself,
    /// The student as it was earlier.
    Snapshot,
    /// The student as it was before this training.
    Founder,
    /// The student, loath to attack or to leave home.
    Patient,
    /// The student, keen to attack and to advance.
    Rash,
    /// The student, keen to chase high pieces that have been shown.
    Hunter,
    /// Weights from a file: a best response, or what one is trained against.
    Rival,
}

const SHARES: [(Kind, f32); 7] = [
    (Kind::Itself, 0.66),
    (Kind::Snapshot, 0.08),
    (Kind::Founder, 0.1),
    (Kind::Patient, 0.06),
    (Kind::Rash, 0.05),
    (Kind::Hunter, 0.05),
    (Kind::Rival, 0.18),
];
/// Weights that are not being trained play as level 4 does.
const FROZEN_TEMPERATURE: f32 = 0.5;
/// What a style adds to the logit of a move that suits it.
const PATIENT_BIAS: f32 = -2.5;
const RASH_BIAS: f32 = 1.5;
const HUNTER_BIAS: f32 = 3.0;
const HUNTING_RANGE: usize = 5;

#[derive(Clone, Copy)]
pub struct Opponent<'a> {
    pub kind: Kind,
    /// Its own weights, unless it plays by the student's.
    pub frozen: Option<&'a Brain>,
}

/// Whether `mv` attacks an unshown piece, or advances beyond the middle.
fn ventures(world: &World, mv: Move) -> bool {
    let position = world.position();
    let row = |row: usize| if position.turn() == Side::Red { row } else { 9 - row };
    let (from, to) = (row(mv.from.row()), row(mv.to.row()));
    let gambles = position.piece_at(mv.to).is_some_and(|it| position.shown_rank(it).is_none());
    gambles || to > from && to > 4
}

/// Whether `mv` closes in on a shown captain or better that the mover beats.
fn hunts(world: &World, mv: Move) -> bool {
    let (position, hunter) = (world.position(), world.rank_at(mv.from));
    position.pieces(!position.turn()).any(|(square, piece)| {
        let prey = position.shown_rank(piece);
        let steps = mv.to.distance(square);
        (Some(Rank::Captain)..hunter).contains(&prey)
            && steps < mv.from.distance(square).min(HUNTING_RANGE)
    })
}

impl Opponent<'_> {
    /// Turns the policy's `logits` for `moves` into those of this opponent.
    pub fn adjust(&self, world: &World, moves: &[Move], logits: &mut [f32]) {
        for (logit, &mv) in logits.iter_mut().zip(moves) {
            match self.kind {
                Kind::Itself => return,
                Kind::Snapshot | Kind::Founder | Kind::Rival => *logit /= FROZEN_TEMPERATURE,
                Kind::Patient => *logit += PATIENT_BIAS * f32::from(ventures(world, mv)),
                Kind::Rash => *logit += RASH_BIAS * f32::from(ventures(world, mv)),
                Kind::Hunter => *logit += HUNTER_BIAS * f32::from(hunts(world, mv)),
            }
        }
    }
}

/// The brains that are not being trained.
pub struct League {
    pub founder: Brain,
    pub snapshots: Vec<Brain>,
    pub rivals: Vec<Brain>,
}

impl League {
    pub fn draw(&self, rng: &mut Prng) -> Opponent<'_> {
        let absent = |kind: Kind| kind == Kind::Rival && self.rivals.is_empty();
        let shares = SHARES.map(|(kind, share)| if absent(kind) { 0.0 } else { share });
        let (kind, _) = SHARES[draw(&shares, rng)];
        let frozen = match kind {
            Kind::Founder => Some(&self.founder),
            Kind::Snapshot => self.snapshots.choose(rng).or(Some(&self.founder)),
            Kind::Rival => self.rivals.choose(rng),
            Kind::Itself | Kind::Patient | Kind::Rash | Kind::Hunter => None,
        };
        Opponent { kind, frozen }
    }
}
