//! What the computer makes of a view, for hints and reviews.

use rand::SeedableRng;
use vaandel_brain::{Evaluator, Knowledge, Memory, Unshown};
use vaandel_rules::{Move, Rank, Square, View};

use crate::search::{Budget, NODES_PER_PLY, RootMove, Search, Selection, Settings, Worlds};
use crate::{Prng, Weights};

const WORLDS_FOR_A_CHANCE: usize = 32;

/// What an unshown enemy piece is thought to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief {
    square: Square,
    chances: [f32; Rank::COUNT],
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
    Weights::built_in().beliefs(view)
}

/// The expected score of the view's player, a draw counting half, whoever is to move. It is
/// calibrated on games between people.
pub fn win_chance(view: &View, seed: u64) -> f32 {
    Weights::built_in().win_chance(view, seed)
}

/// Tries out the most promising moves, and `also` if it is legal, by simulating about `work`
/// plies. The move that the computer would play comes first. Empty when the player has no move.
pub fn assess(view: &View, also: Option<Move>, work: usize, seed: u64) -> Vec<Candidate> {
    let (brain, rng) = (Weights::built_in().brain(), &mut Prng::seed_from_u64(seed));
    let budget = Budget {
        work: work.max(1),
        nodes: work.saturating_mul(NODES_PER_PLY),
        deadline: None,
        threads: 1,
        settings: Settings::STEADY,
    };
    let most = (2 + work / 1000).min(6);
    let Some(mut search) = Search::new(brain, view, Selection { most, also }, budget) else {
        return Vec::new();
    };
    while search.round(rng) {}
    let among_people = |score: f32| brain.calibration.apply(score);
    let candidate = |root_move: &RootMove| {
        let (score, error) =
            (root_move.mean().score, root_move.gap(&search.root_moves[0], |it| it.score).error);
        let error = (among_people(score + error) - among_people(score - error)) / 2.0;
        Candidate { mv: root_move.mv, win_chance: among_people(score), error }
    };
    search.root_moves.iter().map(candidate).collect()
}

impl Weights {
    /// [`beliefs`] by these weights.
    pub fn beliefs(&self, view: &View) -> Vec<Belief> {
        let knowledge =
            Knowledge::new(&mut Evaluator::new(self.brain()), view.position(), Memory::of(view));
        let unshown = Unshown::new(view.position(), knowledge.memory(), !view.side());
        unshown
            .pieces()
            .map(|(square, piece)| Belief { square, chances: knowledge.chances(piece) })
            .collect()
    }

    /// [`win_chance`] by these weights.
    pub fn win_chance(&self, view: &View, seed: u64) -> f32 {
        if let Some(outcome) = view.outcome() {
            return outcome.score(view.side());
        }
        let (mut evaluator, rng) = (Evaluator::new(self.brain()), &mut Prng::seed_from_u64(seed));
        let knowledge = Knowledge::new(&mut evaluator, view.position(), Memory::of(view));
        let mut worlds = Worlds::new(&mut evaluator, view, &knowledge);
        let score_in_a_world = |_| {
            let world = worlds.draw(&mut evaluator, rng)?;
            Some(evaluator.value(&world, &knowledge, [0; 2]).score)
        };
        let scores: Vec<f32> = (0..WORLDS_FOR_A_CHANCE).map_while(score_in_a_world).collect();
        let score =
            if scores.is_empty() { 0.5 } else { scores.iter().sum::<f32>() / scores.len() as f32 };
        let is_to_move = view.position().turn() == view.side();
        self.brain().calibration.apply(if is_to_move { score } else { 1.0 - score })
    }
}
