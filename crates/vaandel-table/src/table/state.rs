//! All of a game but its moves, as it is stored.

use serde::{Deserialize, Serialize};
use vaandel_rules::{Outcome, Start};

use super::arbiter::Arbiter;
use super::as_text::AsText;
use super::presence::Presence;
use super::stored::Shelf;
use super::terms::Agreement;
use crate::api::{BySide, Ending, GameResult, Offers, Opponent, Phase, Said, Side};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::moment::{Millis, Moment};
use crate::secret::SecretHash;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub computer: bool,
    pub token: Option<SecretHash>,
    /// The token before the seat moved, kept so as to tell its holder why it fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retired_token: Option<SecretHash>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invite: Option<SecretHash>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_key: Option<SecretHash>,
    /// The account's id. Nobody is then given `token`, except at one screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    pub setup: Option<String>,
    /// On the clock when the current turn began.
    pub time_left: Millis,
    pub presence: Presence,
}

impl Seat {
    pub fn is_taken(&self) -> bool {
        self.computer || self.token.is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Conclusion {
    pub winner: Option<Side>,
    pub ending: Ending,
}

impl Conclusion {
    pub fn result(self) -> GameResult {
        GameResult::for_winner(self.winner)
    }
}

impl From<Conclusion> for Outcome {
    fn from(Conclusion { winner, ending }: Conclusion) -> Self {
        Self::new(winner.map(Into::into), ending.into())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub terms: Agreement,
    pub(super) seats: BySide<Seat>,
    /// Never shown: the computer's dice, and part of the tokens that can be asked for again.
    pub seed: u64,
    /// Made on a personal server, which may hand out its seats again.
    pub personal: bool,
    pub assisted: bool,
    pub cancelled: bool,
    pub ply: usize,
    pub takebacks: u32,
    /// When the current turn or phase began.
    pub(super) since: Millis,
    /// When a game that is still waiting for its second player is cancelled.
    pub(super) expires_at: Millis,
    pub offers: Offers,
    pub(super) conclusion: Option<Conclusion>,
    /// By the wall clock, like `updated_at`. All other times are service time.
    pub(super) created_at: i64,
    pub updated_at: i64,

    // Format 2. Each is left out while it has its default: see `format.rs`.
    /// The start, when it is not two setups.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) position: Option<AsText<Start>>,
    /// The plies that came with a given start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) start_ply: usize,
    /// Who must be seen before any clock runs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited: Option<Side>,
    /// For a game of a tournament.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) arbiter: Option<Box<Arbiter>>,
    /// The plies at which each side's recent offers came to nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) failed_offers: BySide<Vec<usize>>,
    /// Whether the host of an open game would play either side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) any_side: bool,
    /// The game that this open game's host was seated in. Requests for this one go there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paired_into: Option<String>,
    /// Unpacked from a player's file, so this site cannot vouch for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) copied: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) phrases: Vec<Said>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl State {
    /// A game with two free seats.
    pub(super) fn new(terms: Agreement, now: &Moment, seed: u64) -> Self {
        let time_left = terms.clock.map_or(0, |clock| clock.initial());
        Self {
            terms,
            seats: BySide::from_fn(|_| Seat { time_left, ..Seat::default() }),
            seed,
            personal: false,
            assisted: false,
            cancelled: false,
            ply: 0,
            takebacks: 0,
            since: now.time,
            expires_at: now.time,
            offers: Offers::default(),
            conclusion: None,
            created_at: now.date,
            updated_at: now.date,
            position: None,
            start_ply: 0,
            awaited: None,
            arbiter: None,
            failed_offers: BySide::default(),
            any_side: false,
            paired_into: None,
            copied: false,
            phrases: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        let seats = [&self.seats.red, &self.seats.blue];
        if self.conclusion.is_some() {
            Phase::Over
        } else if !seats.iter().all(|seat| seat.is_taken()) {
            Phase::Waiting
        } else if self.has_board() {
            Phase::Playing
        } else {
            Phase::Setup
        }
    }

    pub(super) fn is_ready(&self, side: Side) -> bool {
        self.position.is_some() || self.seats[side].setup.is_some()
    }

    fn has_board(&self) -> bool {
        self.is_ready(Side::Red) && self.is_ready(Side::Blue)
    }

    /// Whether both armies may be seen. A setup that was never played stays private.
    pub fn has_record(&self) -> bool {
        self.conclusion.is_some() && self.ply > 0
    }

    pub fn turn(&self) -> Option<Side> {
        let first = self.position.map_or(Side::Red, |AsText(start)| start.turn().into());
        let turn = if self.ply.is_multiple_of(2) { first } else { !first };
        (self.phase() == Phase::Playing).then_some(turn)
    }

    pub fn computer_side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seats[side].computer)
    }

    /// The computer's side, when the game is waiting for its move or its answer to an offer.
    pub fn awaits_computer(&self) -> Option<Side> {
        let (side, turn) = (self.computer_side()?, self.turn()?);
        (turn == side || self.is_draw_offered_to(side)).then_some(side)
    }

    pub(super) fn ensure_not_over(&self) -> ApiResult<()> {
        match self.conclusion {
            Some(_) => Err(ErrorCode::GameOver.saying("the game is over")),
            None => Ok(()),
        }
    }

    pub fn ensure_playing(&self) -> ApiResult<()> {
        self.ensure_not_over()?;
        self.turn().map(drop).ok_or_else(not_started)
    }

    pub(super) fn ensure_over(&self) -> ApiResult<Conclusion> {
        self.conclusion.ok_or_else(|| ErrorCode::GameNotOver.saying("the game is not over yet"))
    }

    pub(super) fn conclude(&mut self, winner: Option<Side>, ending: Ending, now: Millis) {
        self.stop_clock(now);
        self.conclusion = Some(Conclusion { winner, ending });
        (self.offers, self.failed_offers, self.awaited) = Default::default();
    }

    pub fn ending(&self) -> Option<Ending> {
        self.conclusion.map(|conclusion| conclusion.ending)
    }

    pub(super) fn shelf(&self) -> Option<Shelf> {
        if self.cancelled {
            // That shelf is purged, and a client may know its game by no other id.
            self.paired_into.is_none().then_some(Shelf::Cancelled)
        } else if self.personal {
            Some(Shelf::Personal)
        } else {
            self.open_host().filter(|&host| self.is_connected(host)).map(|_| Shelf::Lobby)
        }
    }

    /// The host's side, while anyone may take the other.
    pub(super) fn open_host(&self) -> Option<Side> {
        let open = self.terms.opponent == Opponent::Anyone && self.phase() == Phase::Waiting;
        Side::ALL.into_iter().find(|&side| open && self.seats[side].is_taken())
    }
}

pub(super) fn not_started() -> ApiError {
    ErrorCode::NotStarted.saying("play has not started: both players must set up first")
}
