//! The small vocabularies. Games are stored with these same names, so none may ever change.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use vaandel_rules as rules;

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $word:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($(#[$attribute])* $word),+ }
    };
}
pub(super) use words;

/// Words that mirror an enum of the rules, which knows nothing of JSON.
macro_rules! words_of_the_rules {
    ($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $word:ident),+ }) => {
        words!($(#[$doc])* $name { $($(#[$attribute])* $word),+ });

        impl From<$name> for rules::$name {
            fn from(word: $name) -> Self {
                match word { $($name::$word => Self::$word),+ }
            }
        }

        impl From<rules::$name> for $name {
            fn from(word: rules::$name) -> Self {
                #[allow(unreachable_patterns, reason = "only some of these enums can grow")]
                match word {
                    $(rules::$name::$word => Self::$word,)+
                    _ => unreachable!("the API has no word for {word:?}"),
                }
            }
        }
    };
}

words_of_the_rules!(Side { Red, Blue });
words_of_the_rules!(Variant { Classic, Barrage, Duel });
words_of_the_rules!(Ending {
    Flag,
    NoMoves,
    QuietLimit,
    Resignation,
    Agreement,
    Time,
    Abandoned,
    Forfeit,
    MoveLimit
});
words_of_the_rules!(
    /// `X` is the marshal, `3` a miner, `2` a scout, `1` the spy, `B` a bomb and `F` the flag.
    Rank {
        #[serde(rename = "X")] Marshal,
        #[serde(rename = "9")] General,
        #[serde(rename = "8")] Colonel,
        #[serde(rename = "7")] Major,
        #[serde(rename = "6")] Captain,
        #[serde(rename = "5")] Lieutenant,
        #[serde(rename = "4")] Sergeant,
        #[serde(rename = "3")] Miner,
        #[serde(rename = "2")] Scout,
        #[serde(rename = "1")] Spy,
        #[serde(rename = "B")] Bomb,
        #[serde(rename = "F")] Flag
    }
);

words!(Opponent { Computer, Friend, Local, Anyone });
words!(Phase { Waiting, Setup, Playing, Over });
words!(SideChoice { Red, Blue, Random });
words!(GameResult { Red, Blue, Draw });
words!(OfferAction { Offer, Accept, Decline, Withdraw });
words!(Phrase { Hello, GoodLuck, HaveFun, GoodMove, Oops, WellPlayed, Thanks, Goodbye });
words!(SignUpMode { Open, Code, Closed });
words!(FightWinner { Attacker, Defender, Neither });
words!(FightReason {
    HigherRank,
    Tie,
    AttackerWinsTie,
    BombStays,
    BombSpent,
    MinerClearsBomb,
    SpyTakesMarshal,
    FlagTaken
});

impl From<rules::FightResult> for FightWinner {
    fn from(result: rules::FightResult) -> Self {
        match result {
            rules::FightResult::AttackerWins => Self::Attacker,
            rules::FightResult::DefenderWins => Self::Defender,
            rules::FightResult::BothLose => Self::Neither,
        }
    }
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    pub fn name(self) -> &'static str {
        rules::Side::from(self).name()
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        (!rules::Side::from(self)).into()
    }
}

impl Opponent {
    pub fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Friend => "friend",
            Self::Local => "local",
            Self::Anyone => "anyone",
        }
    }

    /// Whether the two seats belong to people at different screens.
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Friend | Self::Anyone)
    }
}

impl GameResult {
    pub fn for_winner(winner: Option<Side>) -> Self {
        match winner {
            Some(Side::Red) => Self::Red,
            Some(Side::Blue) => Self::Blue,
            None => Self::Draw,
        }
    }
}

/// One of something for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySide<T> {
    pub red: T,
    pub blue: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut each: impl FnMut(Side) -> T) -> Self {
        Self { red: each(Side::Red), blue: each(Side::Blue) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Red => &self.red,
            Side::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Red => &mut self.red,
            Side::Blue => &mut self.blue,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_of_the_rules_is_spelled_as_they_spell_it() {
        fn check<T: Serialize>(word: T, name: impl ToString) {
            assert_eq!(serde_json::to_value(word).unwrap(), name.to_string());
        }
        rules::Ending::ALL.iter().for_each(|&ending| check(Ending::from(ending), ending));
        rules::Variant::ALL.iter().for_each(|&variant| check(Variant::from(variant), variant));
        rules::Rank::ALL.iter().for_each(|&rank| check(Rank::from(rank), rank.letter()));
    }
}
