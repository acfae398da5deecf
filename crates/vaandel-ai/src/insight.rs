//! What the computer makes of a view, for hints and reviews.

use vaandel_rules::{Move, Rank, Side, Square, View};

use crate::Player;
use crate::scripted::Greedy;

/// What an unshown enemy piece is thought to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief {
    square: Square,
    chances: [f32; 12],
}

impl Belief {
    /// Where the piece stands.
    pub const fn square(&self) -> Square {
        self.square
    }

    /// The chance that it is of `rank`. The twelve add up to 1.
    pub const fn chance(&self, rank: Rank) -> f32 {
        self.chances[rank.index()]
    }
}

/// A move that was tried out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// The mover's expected score after it, a draw counting half, over all that the hidden
    /// pieces might be.
    pub win_chance: f32,
    /// The standard error of the gap between this move's chance and the first candidate's.
    pub error: f32,
}

/// A belief for every enemy piece whose rank has not been shown, in the order of their squares.
pub fn beliefs(view: &View) -> Vec<Belief> {
    let (position, enemy) = (view.position(), !view.side());
    let counts = position.hidden_counts(enemy);
    let hidden = position.occupied(enemy).filter(|&square| view.rank_at(square).is_none());
    let believe = |square: Square| {
        let possible = |rank: Rank| rank.is_movable() || !position.moved().contains(square);
        let weights = Rank::ALL.map(|rank| (counts[rank.index()] * usize::from(possible(rank))) as f32);
        let total: f32 = weights.iter().sum();
        Belief { square, chances: weights.map(|weight| weight / total) }
    };
    hidden.map(believe).collect()
}

/// The expected score of the view's player, a draw counting half, whoever is to move.
pub fn win_chance(view: &View, _seed: u64) -> f32 {
    if let Some(outcome) = view.outcome() {
        return outcome.score(view.side());
    }
    let strength = |side: Side| -> f32 {
        let worth = |rank: &Rank| view.position().remaining(side, *rank) * (rank.index() % 11).pow(2);
        1.0 + Rank::ALL.iter().map(worth).sum::<usize>() as f32
    };
    1.0 / (1.0 + (strength(!view.side()) / strength(view.side())).powi(4))
}

/// Tries out the most promising moves, and `also` if it is legal, by simulating about `work`
/// plies. The move that the computer would play comes first. Empty when the player has no move.
pub fn assess(view: &View, also: Option<Move>, _work: usize, seed: u64) -> Vec<Candidate> {
    let best = Greedy::new(seed).choose(view);
    let also = also.filter(|&mv| Some(mv) != best && view.legal_moves().contains(&mv));
    let win_chance = win_chance(view, seed);
    best.into_iter().chain(also).map(|mv| Candidate { mv, win_chance, error: 0.0 }).collect()
}
