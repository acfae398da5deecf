//! Clocks and the other deadlines, all in service time.

use super::State;
use crate::api::{Clock, Clocks, Ending, Opponent, Phase, Side};
use crate::error::{ApiResult, ErrorCode};
use crate::moment::{Millis, Moment};

const SECOND: f64 = 1000.0;
const MINUTE: f64 = 60.0 * SECOND;
const DAY: f64 = 24.0 * 60.0 * MINUTE;

const DEFAULT_SETUP_MINUTES: f64 = 10.0;
/// After this long, any server may make the computer's move, in case the one that began it died.
const COMPUTER_LEASE: Millis = 3_000;
/// An open game is cancelled once its host has been gone this long.
const OPEN_GAME_PATIENCE: Millis = 10 * 60 * 1000;

impl Clock {
    /// Checks a client's clock, and fills in the defaults so that equal clocks compare equal.
    pub(super) fn checked(mut self, opponent: Opponent) -> ApiResult<Self> {
        let refuse = |message: &'static str| Err(ErrorCode::BadClock.saying(message));
        let exceeds = |value: Option<f64>, most: f64| value.is_some_and(|n| n <= 0.0 || n > most);
        let setup_minutes = match (self.minutes, self.increment, self.days) {
            (Some(_), increment, None) => {
                self.increment = increment.or(Some(0.0));
                DEFAULT_SETUP_MINUTES
            }
            (None, None, Some(days)) => days * DAY / MINUTE,
            _ => return refuse("a clock has either minutes and an increment, or days"),
        };
        if exceeds(self.minutes, 600.0) {
            return refuse("minutes must be above 0 and at most 600");
        } else if self.increment.is_some_and(|seconds| !(0.0..=600.0).contains(&seconds)) {
            return refuse("the increment must be from 0 to 600 seconds");
        } else if exceeds(self.days, 30.0) {
            return refuse("days must be above 0 and at most 30");
        } else if exceeds(self.setup_minutes, 30.0 * DAY / MINUTE) {
            return refuse("setup_minutes must be above 0 and at most 30 days");
        }
        // Nobody is kept waiting by a slow setup against the computer or at one screen.
        self.setup_minutes = self.setup_minutes.or(opponent.is_remote().then_some(setup_minutes));
        Ok(self)
    }

    pub(super) fn initial(self) -> Millis {
        (self.minutes.unwrap_or(0.0) * MINUTE + self.days.unwrap_or(0.0) * DAY) as Millis
    }

    fn after_move(self, left: Millis) -> Millis {
        self.increment.map_or(self.initial(), |seconds| left + (seconds * SECOND) as Millis)
    }
}

impl State {
    /// Whether time passing costs anybody anything. The computer pays for its thinking instead,
    /// since it may wait long for a thread.
    fn is_counting(&self) -> bool {
        !self.is_held() && self.turn().is_none_or(|side| !self.seats[side].computer)
    }

    pub(super) fn is_held(&self) -> bool {
        self.awaited.is_some() || self.is_paused()
    }

    pub(super) fn elapsed(&self, now: Millis) -> Millis {
        // After a crash, service time resumes from the last beat, which may be before `since`.
        if self.is_counting() { (now - self.since).max(0) } else { 0 }
    }

    /// What `side` has on the clock, in a timed game.
    pub fn time_left(&self, side: Side, now: Millis) -> Option<Millis> {
        let spent = if self.turn() == Some(side) { self.elapsed(now) } else { 0 };
        self.terms.clock.map(|_| (self.seats[side].time_left - spent).max(0))
    }

    /// Charges the side to move for its turn so far.
    pub(super) fn stop_clock(&mut self, now: Millis) {
        if let Some(side) = self.turn() {
            self.seats[side].time_left = self.time_left(side, now).unwrap_or(0);
        }
        self.since = now;
    }

    pub(crate) fn charge(&mut self, side: Side, spent: Millis) {
        self.seats[side].time_left = (self.seats[side].time_left - spent).max(0);
    }

    /// Ends the turn of `side`, before the ply is counted.
    pub(super) fn press_clock(&mut self, side: Side, now: Millis) {
        self.stop_clock(now);
        if let (Some(clock), None) = (self.terms.clock, self.awaited) {
            self.seats[side].time_left = clock.after_move(self.seats[side].time_left);
        }
    }

    fn setup_allowance(&self) -> Option<Millis> {
        let minutes = self.terms.clock?.setup_minutes?;
        (self.phase() == Phase::Setup).then_some((minutes * MINUTE) as Millis + self.setup_credit())
    }

    pub(super) fn clocks(&self, now: Millis) -> Option<Clocks> {
        Some(Clocks {
            red: self.time_left(Side::Red, now)?,
            blue: self.time_left(Side::Blue, now)?,
            running: self.turn().filter(|_| !self.is_held()),
            paused: self.is_held(),
            setup: self.setup_allowance().map(|allowance| (allowance - self.elapsed(now)).max(0)),
        })
    }

    /// When the game ends or expires if nobody acts.
    fn deadline(&self) -> Option<Millis> {
        match self.phase() {
            Phase::Waiting => {
                let gone_since = self.open_host().and_then(|host| self.gone_since(host));
                let given_up = gone_since.map_or(Millis::MAX, |gone| gone + OPEN_GAME_PATIENCE);
                Some(self.expires_at.min(given_up))
            }
            _ if !self.is_counting() => None,
            Phase::Setup => Some(self.since + self.setup_allowance()?),
            Phase::Playing => Some(self.since + self.time_left(self.turn()?, self.since)?),
            Phase::Over => None,
        }
    }

    /// The date on which the running clock or the allowance for setting up ends.
    pub(super) fn deadline_date(&self, now: &Moment) -> Option<i64> {
        let deadline = self.deadline().filter(|_| self.phase() != Phase::Waiting)?;
        Some(now.date + deadline - now.time)
    }

    /// When some server must look at this game even though no player asks.
    pub fn due_at(&self) -> Option<Millis> {
        let computer = self.awaits_computer().map(|_| self.since + COMPUTER_LEASE);
        self.deadline().into_iter().chain(computer).min().filter(|_| !self.cancelled)
    }

    pub fn is_due(&self, now: Millis) -> bool {
        self.due_at().is_some_and(|due| due <= now)
    }

    /// Ends or cancels the game if its deadline has passed.
    pub(super) fn enforce_deadline(&mut self, now: Millis) {
        if self.cancelled || self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        let ready = Side::ALL.into_iter().find(|&side| self.is_ready(side));
        match (self.phase(), self.turn(), ready) {
            (Phase::Waiting, ..) => self.cancelled = true,
            (_, Some(late), _) => self.conclude(Some(!late), Ending::Time, now),
            (_, None, Some(ready)) => self.conclude(Some(ready), Ending::Time, now),
            (_, None, None) => self.conclude(None, Ending::Abandoned, now),
        }
    }
}
