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

    /// Starts a phase: neither the time before it nor an absence before it counts.
    pub(super) fn count_from(&mut self, now: Millis) {
        self.since = now;
        Side::ALL.into_iter().for_each(|side| self.seats[side].presence.gone_since = now);
    }

    /// In a timed game between people, holds the clocks until `side` is seen.
    pub(super) fn pause_clocks_for(&mut self, side: Side) {
        self.awaited = self.terms.clock.and(self.terms.opponent.is_remote().then_some(side));
    }

    /// Starts the clocks if the awaited player is `looking` at the game. With minutes on the
    /// clock the other must still be there, or it is their turn to be awaited.
    pub fn note_looking(&mut self, looking: BySide<bool>, now: Millis) {
        let Some(side) = self.awaited.filter(|&side| looking[side]) else { return };
        let is_live = self.terms.clock.is_some_and(|clock| clock.minutes.is_some());
        self.awaited = (is_live && !self.is_connected(!side)).then_some(!side);
        self.count_from(now);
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
        self.turn().and(self.terms.clock?.minutes).filter(|_| !self.is_held())?;
        Some((self.gone_since(!side)? + millis(after) - now).clamp(0, millis(after)))
    }

    pub fn claim(&mut self, side: Side, after: Duration, now: Millis) -> ApiResult<()> {
        self.ensure_playing()?;
        if self.claim_in(side, after, now) != Some(0) {
            return Err(ErrorCode::CannotClaim.saying(format!(
                "a game with minutes on the clock can be claimed once the clocks have started \
                 and the opponent has been gone for {} seconds",
                after.as_secs()
            )));
        }
        self.conclude(Some(side), Ending::Abandoned, now);
        Ok(())
    }
}
