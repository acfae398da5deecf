//! What the computer makes of a view, for hints and reviews.

use rand::SeedableRng;
use vaandel_brain::{Knowledge, Memory, Mind, Unshown};
use vaandel_rules::{Move, Rank, Square, View};

use crate::search::{Budget, Horizon, Search, Trial, Worlds};
use crate::{Dice, Weights};

const WORLDS_FOR_A_CHANCE: usize = 32;
/// The value network expects the computer's own play, but people let more leads slip, and their
/// armies hang together better than imagined ones. So its log-odds are scaled and then shifted by
/// these two, which were fitted on the human training games.
const HUMAN_SCALE: f32 = 0.9;
const HUMAN_SHIFT: f32 = -0.18;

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
    let (brain, dice) = (Weights::built_in().brain(), &mut Dice::seed_from_u64(seed));
    let budget = Budget { work: work.max(1), deadline: None, threads: 1, horizon: Horizon::Near };
    let most = (2 + work / 1000).min(6);
    let Some(mut search) = Search::new(brain, view, (most, also), budget, dice) else {
        return Vec::new();
    };
    while search.round(dice) {}
    let candidate = |trial: &Trial| {
        let (score, error) =
            (trial.mean().score, trial.gap(&search.trials[0], |it| it.score).error);
        let error = (among_people(score + error) - among_people(score - error)) / 2.0;
        Candidate { mv: trial.mv, win_chance: among_people(score), error }
    };
    search.trials.iter().map(candidate).collect()
}

fn among_people(score: f32) -> f32 {
    let [win, loss] = [score, 1.0 - score].map(|part| part.clamp(0.0, 1.0).powf(HUMAN_SCALE));
    win / (win + loss * (-HUMAN_SHIFT).exp())
}

impl Weights {
    /// [`beliefs`] by these weights.
    pub fn beliefs(&self, view: &View) -> Vec<Belief> {
        let knowledge =
            Knowledge::new(&mut Mind::new(self.brain()), view.position(), Memory::of(view));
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
        let (mut mind, dice) = (Mind::new(self.brain()), &mut Dice::seed_from_u64(seed));
        let knowledge = Knowledge::new(&mut mind, view.position(), Memory::of(view));
        let mut worlds = Worlds::new(view, &knowledge, dice);
        let drawn = (0..WORLDS_FOR_A_CHANCE).map_while(|_| worlds.draw(dice));
        let scores: Vec<f32> =
            drawn.map(|world| mind.appraise(&world, &knowledge, [0; 2]).score).collect();
        let score =
            if scores.is_empty() { 0.5 } else { scores.iter().sum::<f32>() / scores.len() as f32 };
        among_people(if view.position().turn() == view.side() { score } else { 1.0 - score })
    }
}
