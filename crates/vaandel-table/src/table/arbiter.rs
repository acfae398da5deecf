//! A tournament's hold on a game. It reaches the clocks and the result, and never the board.

use serde::{Deserialize, Serialize};

use super::State;
use crate::api::tournaments::BoardResult;
use crate::api::{BySide, Ending, Phase, Side, TournamentGame};
use crate::error::{ApiResult, ErrorCode};
use crate::moment::Millis;

/// All that the organisers have ordered so far. Since these are totals, giving them to a game twice
/// or out of order does no harm.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orders {
    pub revision: u32,
    pub paused: bool,
    /// Seconds.
    pub added: BySide<u32>,
    /// Seconds, which go to the allowance for setting up while that runs.
    pub added_to_both: u32,
    pub verdict: Option<BoardResult>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Arbiter {
    tournament: String,
    round: usize,
    board: usize,
    orders: Orders,
    /// Added to the allowance for setting up. What was used of it before an order is taken off.
    setup_credit: Millis,
    /// Whether a verdict ended the game.
    decided: bool,
}

impl Arbiter {
    pub fn new(tournament: &str, round: usize, board: usize) -> Self {
        let (tournament, orders) = (tournament.to_owned(), Orders::default());
        Self { tournament, round, board, orders, setup_credit: 0, decided: false }
    }
}

impl State {
    /// Makes a new game a tournament's. The time for setting up runs at once, so that a player who
    /// does not come forfeits.
    pub fn place_under(&mut self, arbiter: Arbiter) {
        (self.arbiter, self.awaited) = (Some(Box::new(arbiter)), None);
    }

    pub fn obey(&mut self, orders: Orders, now: Millis) {
        let is_new = |arbiter: &Arbiter| arbiter.orders.revision < orders.revision;
        let Some(mut arbiter) = self.arbiter.clone().filter(|it| is_new(it)) else { return };
        if self.phase() == Phase::Over {
            return;
        }
        let earlier = std::mem::replace(&mut arbiter.orders, orders);
        let since = |total: u32, before: u32| 1000 * Millis::from(total.saturating_sub(before));
        let mut for_both = since(orders.added_to_both, earlier.added_to_both);
        if self.phase() == Phase::Setup {
            arbiter.setup_credit += std::mem::take(&mut for_both) - self.elapsed(now);
        }
        self.stop_clock(now);
        for side in Side::ALL {
            self.seats[side].time_left += for_both + since(orders.added[side], earlier.added[side]);
        }
        if earlier.paused {
            self.count_from(now);
        }
        if let Some(verdict) = orders.verdict {
            let (winner, ending) = match verdict {
                BoardResult::Red | BoardResult::RedByForfeit => (Some(Side::Red), Ending::Forfeit),
                BoardResult::Blue | BoardResult::BlueByForfeit => {
                    (Some(Side::Blue), Ending::Forfeit)
                }
                BoardResult::Draw => (None, Ending::Agreement),
                BoardResult::DoubleForfeit => (None, Ending::Abandoned),
            };
            self.conclude(winner, ending, now);
            arbiter.decided = true;
        }
        self.arbiter = Some(arbiter);
    }

    /// How the game ended, for its tournament. Before both had set up, that is a forfeit.
    pub fn board_result(&self) -> Option<BoardResult> {
        let was_played = Side::ALL.into_iter().all(|side| self.is_ready(side));
        Some(match (self.conclusion?.winner, was_played) {
            (Some(Side::Red), true) => BoardResult::Red,
            (Some(Side::Blue), true) => BoardResult::Blue,
            (None, true) => BoardResult::Draw,
            (Some(Side::Red), false) => BoardResult::RedByForfeit,
            (Some(Side::Blue), false) => BoardResult::BlueByForfeit,
            (None, false) => BoardResult::DoubleForfeit,
        })
    }

    pub(super) fn is_paused(&self) -> bool {
        self.conclusion.is_none() && self.arbiter.as_ref().is_some_and(|it| it.orders.paused)
    }

    pub(super) fn ensure_not_paused(&self) -> ApiResult<()> {
        if self.is_paused() {
            return Err(ErrorCode::Paused.saying("an organiser has paused the game"));
        }
        Ok(())
    }

    pub(super) fn setup_credit(&self) -> Millis {
        self.arbiter.as_ref().map_or(0, |arbiter| arbiter.setup_credit)
    }

    pub(super) fn tournament_game(&self) -> Option<TournamentGame> {
        let Arbiter { tournament, round, board, decided, .. } = self.arbiter.as_deref()?.clone();
        Some(TournamentGame { id: tournament, round, board, paused: self.is_paused(), decided })
    }
}
