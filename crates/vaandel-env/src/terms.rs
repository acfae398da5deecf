//! What games are played, and how they begin.

use std::sync::Arc;

use vaandel_ai::scripted::Random;
use vaandel_ai::{Player, suggest_setup};
use vaandel_rules::{Rules, Setup, Side, Start, Variant, World};

use crate::seeds::Seeds;
use crate::{Episode, Error};

/// Where the setups come from.
#[derive(Clone, Debug)]
pub enum Setups {
    /// The players place their pieces, one a step.
    Episode,
    /// The army is shuffled.
    Random,
    /// The computer's setup model draws them.
    Model,
    /// Each side draws one of these.
    Listed(Arc<[Setup]>),
    /// Nobody sets up: each game draws one of these positions.
    Starts(Arc<[Start]>),
}

/// The army, rules, setups and length of a series of games.
#[derive(Clone, Debug)]
pub struct Terms {
    pub(crate) variant: Variant,
    rules: Rules,
    setups: Setups,
    move_limit: usize,
}

impl Terms {
    /// The highest move limit, which is that of a match.
    pub const MAX_MOVE_LIMIT: usize = 100_000;

    /// Checks the terms. Setups and starts that end a game before its first move are left out.
    pub fn new(
        variant: Variant,
        rules: Rules,
        setups: Setups,
        move_limit: usize,
    ) -> Result<Self, Error> {
        if !(1..=Self::MAX_MOVE_LIMIT).contains(&move_limit) {
            return Err(Error::MoveLimit);
        }
        let setups = match setups {
            Setups::Listed(all) => {
                all.iter().try_for_each(|setup| setup.check_variant(variant))?;
                Setups::Listed(playable(&all, Setup::has_first_move)?)
            }
            Setups::Starts(all) => {
                let goes_on = |start: &Start| World::from_start(rules, start).outcome().is_none();
                Setups::Starts(playable(&all, goes_on)?)
            }
            drawn => drawn,
        };
        Ok(Self { variant, rules, setups, move_limit })
    }

    /// The number of plies at which a game is drawn.
    pub fn move_limit(&self) -> usize {
        self.move_limit
    }

    /// The game that `seed` gives.
    pub fn deal(&self, seed: u64) -> Episode {
        self.deal_with(seed, |_| None)
    }

    /// As [`Terms::deal`], where a side may bring a setup of its own.
    pub(crate) fn deal_with(&self, seed: u64, own: impl Fn(Side) -> Option<Setup>) -> Episode {
        let mut seeds = Seeds(seed);
        if let Setups::Starts(starts) = &self.setups {
            let start = &starts[seeds.below(starts.len())];
            return Episode::from_start(self.rules, start, self.move_limit);
        }
        let setups = Side::ALL.map(|side| {
            let seed = seeds.next();
            own(side).or_else(|| self.draw_setup(seed))
        });
        Episode::from_setups(self.variant, self.rules, setups, self.move_limit)
    }

    fn draw_setup(&self, seed: u64) -> Option<Setup> {
        match &self.setups {
            Setups::Episode | Setups::Starts(_) => None,
            Setups::Random => Some(Random::new(seed).setup(self.variant)),
            Setups::Model => Some(suggest_setup(self.variant, seed)),
            Setups::Listed(setups) => Some(setups[Seeds(seed).latest_below(setups.len())]),
        }
    }
}

fn playable<T: Copy>(all: &[T], goes_on: impl Fn(&T) -> bool) -> Result<Arc<[T]>, Error> {
    let kept: Arc<[T]> = all.iter().copied().filter(goes_on).collect();
    if kept.is_empty() { Err(Error::NothingToPlay) } else { Ok(kept) }
}
