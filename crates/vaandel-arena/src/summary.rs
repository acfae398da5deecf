use std::collections::BTreeMap;

use crate::{Fault, PlayedGame, Score, Thinking, Verdict};

/// The results of a match so far. Pairs hold the first entrant's figure, then the second's.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    games: u32,
    score: Score,
    scored_plies: u64,
    faults: [BTreeMap<Fault, u32>; 2],
    thinking: [Thinking; 2],
    pub(crate) verdict: Option<Verdict>,
}

impl Summary {
    /// The games played, forfeited ones included.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// The first entrant's score. Forfeited games say nothing of strength, and are left out.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many games each entrant forfeited.
    pub fn forfeits(&self) -> [u32; 2] {
        self.faults.each_ref().map(|faults| faults.values().sum())
    }

    /// Each entrant's forfeits by cause.
    pub fn faults(&self) -> [&BTreeMap<Fault, u32>; 2] {
        self.faults.each_ref()
    }

    /// The mean length of the games in the score, if there are any.
    pub fn mean_plies(&self) -> Option<f64> {
        (self.score.games() > 0).then(|| self.scored_plies as f64 / self.score.games() as f64)
    }

    /// How long each entrant thought, over all games.
    pub fn thinking(&self) -> [Thinking; 2] {
        self.thinking
    }

    /// The answer of the sequential test, if the match has one and it has been reached.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub(crate) fn add(&mut self, played: &PlayedGame) {
        let sides @ [first, _] = played.sides();
        self.games += 1;
        for (thinking, side) in self.thinking.iter_mut().zip(sides) {
            thinking.add(played.thinking(side));
        }
        if let Some(forfeit) = played.forfeit() {
            *self.faults[usize::from(forfeit.side != first)].entry(forfeit.fault).or_default() += 1;
            return;
        }
        self.scored_plies += played.plies() as u64;
        match played.outcome().winner {
            None => self.score.draws += 1,
            Some(winner) if winner == first => self.score.wins += 1,
            Some(_) => self.score.losses += 1,
        }
    }
}
