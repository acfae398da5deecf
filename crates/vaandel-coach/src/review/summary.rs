//! One side's game in a number and a line or two of advice.

use std::collections::BTreeMap;
use std::fmt;

use crate::{RemarkCode as Code, coded};

/// A move that loses this much winning chance scores 1/e.
const LOSS_SCALE: f32 = 0.1;
/// A move counts once more for each this much that it loses, so that a long game hides no blunder.
const LOSS_PER_WEIGHT: f32 = 0.01;
const MOST_THEMES: usize = 2;

coded! {
    /// A part of the game to work on.
    Theme {
        GuardTheFlag = "guard-the-flag",
        SeeTraps = "see-traps",
        KeepPiecesSafe = "keep-pieces-safe",
        MindTheSpy = "mind-the-spy",
        KeepAMiner = "keep-a-miner",
        GambleLess = "gamble-less",
        TradeWhenAhead = "trade-when-ahead",
        TakeChances = "take-chances",
    }
}

impl Theme {
    const fn of(code: Code) -> Self {
        match code {
            Code::UnguardedFlag
            | Code::FlagLeftToLuck
            | Code::FlagOpenToScout
            | Code::FlagBesideUnknown => Self::GuardTheFlag,
            Code::TwoSquaresTrap | Code::Trapped | Code::LostByForce => Self::SeeTraps,
            Code::SpyAmbush | Code::MarshalBesideSpy => Self::MindTheSpy,
            Code::LostLastMiner | Code::RiskedLastMiner => Self::KeepAMiner,
            Code::NeedlessGamble | Code::AttackedLikelyBomb | Code::AttackedLikelyStronger => {
                Self::GambleLess
            }
            Code::TradedWhenBehind | Code::MissedTradeWhenAhead => Self::TradeWhenAhead,
            Code::MissedWin
            | Code::MissedFlag
            | Code::MissedCapture
            | Code::MissedTrap
            | Code::MissedTwoSquaresTrap => Self::TakeChances,
            _ => Self::KeepPiecesSafe,
        }
    }

    /// The advice in English.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::GuardTheFlag => "Guard the flag: count the enemy's steps to it, and your own.",
            Self::SeeTraps => "See traps coming: leave a known piece room to flee.",
            Self::KeepPiecesSafe => "Remember what was shown, and look at what can take a piece.",
            Self::MindTheSpy => "Keep the marshal away from pieces that may be the spy.",
            Self::KeepAMiner => "Look after the last miner while the enemy has bombs.",
            Self::GambleLess => "Gamble less: let small pieces find out what is unknown.",
            Self::TradeWhenAhead => "Trade equal pieces when ahead, and keep them when behind.",
            Self::TakeChances => "Before a quiet move, look for what can be won.",
        }
    }
}

/// How one side played. It displays in English.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// From 0 to 1, where 1 is play that gave nothing away. `None` for a side that made no move.
    pub accuracy: Option<f32>,
    /// At most two, the costliest first.
    pub themes: Vec<Theme>,
}

impl Summary {
    /// From what each move lost, and from the mistakes with what they lost.
    pub(super) fn new(
        losses: impl Iterator<Item = f32>,
        mistakes: impl Iterator<Item = (Code, f32)>,
    ) -> Self {
        let (mut score, mut weights) = (0.0, 0.0);
        for loss in losses {
            let weight = 1.0 + loss / LOSS_PER_WEIGHT;
            score += weight * (-loss / LOSS_SCALE).exp();
            weights += weight;
        }
        let mut costs: BTreeMap<Theme, f32> = BTreeMap::new();
        mistakes.for_each(|(code, loss)| *costs.entry(Theme::of(code)).or_default() += loss);
        let mut themes: Vec<Theme> = costs.keys().copied().collect();
        themes.sort_by(|a, b| costs[b].total_cmp(&costs[a]));
        themes.truncate(MOST_THEMES);
        Self { accuracy: (weights > 0.0).then(|| score / weights), themes }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.accuracy {
            Some(accuracy) => write!(f, "Accuracy {:.0}%.", accuracy * 100.0),
            None => f.write_str("No move was made."),
        }?;
        self.themes.iter().try_for_each(|theme| write!(f, "\n  {}", theme.advice()))
    }
}
