use std::cmp::Ordering;

use crate::{Rank, Rules};

/// Who is left after a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FightResult {
    /// The defender leaves the board, and the attacker takes its square.
    AttackerWins,
    /// The attacker leaves the board.
    DefenderWins,
    /// Both leave the board.
    BothLose,
}

/// An attack, as both players saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fight {
    /// The rank of the piece that moved.
    pub attacker: Rank,
    /// The rank of the piece that it ended on.
    pub defender: Rank,
    /// Who is left.
    pub result: FightResult,
}

impl Fight {
    /// Settles an attack under `rules`.
    #[inline]
    pub fn new(rules: &Rules, attacker: Rank, defender: Rank) -> Self {
        let result = match (attacker, defender) {
            (Rank::Miner, Rank::Bomb) | (Rank::Spy, Rank::Marshal) => FightResult::AttackerWins,
            (_, Rank::Bomb) if !rules.bombs_stay() => FightResult::BothLose,
            _ => match attacker.cmp(&defender) {
                Ordering::Less => FightResult::DefenderWins,
                Ordering::Equal if !rules.attacker_wins_ties() => FightResult::BothLose,
                Ordering::Equal | Ordering::Greater => FightResult::AttackerWins,
            },
        };
        Self { attacker, defender, result }
    }
}
