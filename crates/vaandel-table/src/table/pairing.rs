//! Making one game of two open ones, whose hosts missed each other.

use super::{State, Table};
use crate::api::Side;
use crate::error::{ApiResult, ErrorCode};
use crate::moment::Moment;

/// The ids of two games that can be paired. `open` is last changed first, so the search runs from
/// the other end: whoever has waited longest comes first.
pub fn next_pair<'a>(open: &'a [(String, State)], now: &Moment) -> Option<[&'a str; 2]> {
    open.iter().enumerate().rev().find_map(|(index, (id, state))| {
        let mut later = open[..index].iter().rev();
        let (partner, _) = later.find(|(_, other)| state.sides_with(other, now).is_some())?;
        Some([id.as_str(), partner])
    })
}

impl State {
    /// The sides of this game's host and of the other's, if they are there and suit each other.
    fn sides_with(&self, other: &Self, now: &Moment) -> Option<[Side; 2]> {
        let hosts = (self.terms == other.terms).then(|| self.open_host().zip(other.open_host()));
        let (host, guest) = hosts??;
        let seats = [&self.seats[host], &other.seats[guest]];
        let is_one_player = (seats[0].player_key.is_some()
            && seats[0].player_key == seats[1].player_key)
            || (seats[0].account.is_some() && seats[0].account == seats[1].account);
        let suit = !self.cancelled
            && !other.cancelled
            && !is_one_player
            && (host != guest || self.any_side || other.any_side)
            && seats.iter().all(|seat| seat.presence.is_live(now));
        suit.then_some([host, guest])
    }

    /// Sends this open game's requests on to the game that has taken its host in.
    pub fn forward_to(&mut self, id: &str) {
        if self.open_host().is_some() {
            (self.cancelled, self.paired_into) = (true, Some(id.to_owned()));
        }
    }
}

impl Table {
    /// Seats the host of another open game here, with their token, name and setup.
    pub fn take_in(&mut self, other: &State, now: &Moment) -> ApiResult<()> {
        // Fields that only a newer version knows could not follow a player to the other seat.
        let sides = self.state.sides_with(other, now).filter(|_| self.unknown.is_empty());
        let [host, guest] =
            sides.ok_or_else(|| ErrorCode::SeatTaken.saying("the games cannot be paired"))?;
        let seats = &mut self.state.seats;
        seats[!host] = other.seats[guest].clone();
        if host == guest && !other.any_side {
            std::mem::swap(&mut seats.red, &mut seats.blue);
        }
        (self.state.since, self.state.any_side) = (now.time, false);
        self.begin_if_ready(now.time)
    }
}
