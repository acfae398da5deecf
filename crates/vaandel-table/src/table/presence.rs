//! Who is at the table. Presence is part of the stored game, so that every server sees the same.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::State;
use crate::api::{BySide, Ending, Side};
use crate::error::{ApiResult, ErrorCode};
use crate::moment::{Millis, Moment, millis};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    /// Each server that has the player connected, and since when.
    servers: Vec<(String, Millis)>,
    gone_since: Millis,
}

impl Presence {
    /// Whether some server that is still up has the player connected.
    pub fn is_live(&self, now: &Moment) -> bool {
        self.servers.iter().any(|(server, since)| now.servers.is_up(server, *since))
    }

    fn is_current(&self, here: bool, now: &Moment) -> bool {
        self.servers.iter().any(|(server, _)| *server == now.servers.this) == here
            && self.servers.iter().all(|(server, since)| now.servers.is_up(server, *since))
    }

    fn update(&mut self, here: bool, now: &Moment) {
        self.servers.retain(|(server, since)| {
            *server != now.servers.this && now.servers.is_up(server, *since)
        });
        self.servers.extend(here.then(|| (now.servers.this.clone(), now.time)));
        self.gone_since = now.time;
    }

    /// Absence counts only from now on.
    pub(super) fn forgive(&mut self, now: Millis) {
        self.gone_since = now;
    }
}

impl State {
    /// Whether the stored presence agrees with who is connected `here`, and names no dead server.
    pub fn is_presence_current(&self, here: BySide<bool>, now: &Moment) -> bool {
        let is_current = |side: Side| self.seats[side].presence.is_current(here[side], now);
        !self.terms.opponent.is_remote() || self.cancelled || Side::ALL.into_iter().all(is_current)
    }

    pub fn update_presence(&mut self, here: BySide<bool>, now: &Moment) {
        if self.is_presence_current(here, now) {
            return;
        }
        for side in Side::ALL {
            let presence = &mut self.seats[side].presence;
            if !presence.is_current(here[side], now) {
                presence.update(here[side], now);
                // Or the rematch, and its clock, could start without them knowing.
                if presence.servers.is_empty() {
                    self.offers.rematch.take_if(|offerer| *offerer == side);
                }
            }
        }
    }

    pub(super) fn is_connected(&self, side: Side) -> bool {
        self.gone_since(side).is_none()
    }

    pub(super) fn gone_since(&self, side: Side) -> Option<Millis> {
        let presence = &self.seats[side].presence;
        let gone = self.terms.opponent.is_remote() && presence.servers.is_empty();
        gone.then_some(presence.gone_since)
    }

    /// How long until `side` may claim the game. With days a move, being away is normal.
    pub(super) fn claim_in(&self, side: Side, after: Duration, now: Millis) -> Option<Millis> {
        self.turn().and(self.terms.clock?.minutes)?;
        Some((self.gone_since(!side)? + millis(after) - now).clamp(0, millis(after)))
    }

    pub fn claim(&mut self, side: Side, after: Duration, now: Millis) -> ApiResult<()> {
        self.ensure_playing()?;
        if self.claim_in(side, after, now) != Some(0) {
            return Err(ErrorCode::CannotClaim.saying(format!(
                "a game with minutes on the clock can be claimed once the opponent has been gone \
                 for {} seconds",
                after.as_secs()
            )));
        }
        self.conclude(Some(side), Ending::Abandoned, now);
        Ok(())
    }
}
