//! All of a game but its moves, as it is stored.

use serde::{Deserialize, Serialize};

use super::presence::Presence;
use super::stored::Shelf;
use super::terms::Agreement;
use crate::api::{BySide, Ending, GameResult, Offers, Opponent, Phase, Side};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::moment::{Millis, Moment};
use crate::secret::SecretHash;

/// A new field with a default needs no new format. Anything else does.
const FORMAT: u32 = 1;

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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    format: u32,
    pub terms: Agreement,
    pub(super) seats: BySide<Seat>,
    /// The computer's dice.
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
}

impl State {
    /// A game with two free seats.
    pub(super) fn new(terms: Agreement, now: &Moment, seed: u64) -> Self {
        let time_left = terms.clock.map_or(0, |clock| clock.initial());
        Self {
            format: FORMAT,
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
        }
    }

    pub fn decode(id: &str, json: &str) -> ApiResult<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        match serde_json::from_str::<Self>(json) {
            Ok(state) if state.format <= FORMAT => Ok(state),
            _ if serde_json::from_str(json).is_ok_and(|header: Header| header.format > FORMAT) => {
                Err(ErrorCode::Storage.saying("this game was stored by a newer version of Vaandel"))
            }
            _ => Err(ApiError::internal(format_args!("game {id} is damaged"))),
        }
    }

    pub fn phase(&self) -> Phase {
        let seats = [&self.seats.red, &self.seats.blue];
        if self.conclusion.is_some() {
            Phase::Over
        } else if !seats.iter().all(|seat| seat.is_taken()) {
            Phase::Waiting
        } else if self.has_both_setups() {
            Phase::Playing
        } else {
            Phase::Setup
        }
    }

    pub(super) fn has_both_setups(&self) -> bool {
        self.seats.red.setup.is_some() && self.seats.blue.setup.is_some()
    }

    pub fn turn(&self) -> Option<Side> {
        (self.phase() == Phase::Playing).then_some(Side::ALL[self.ply % 2])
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
        self.offers = Offers::default();
    }

    pub fn ending(&self) -> Option<Ending> {
        self.conclusion.map(|conclusion| conclusion.ending)
    }

    pub(super) fn shelf(&self) -> Option<Shelf> {
        if self.cancelled {
            Some(Shelf::Cancelled)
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
