//! One game with everything around the board: seats, clocks and offers.
//!
//! An action either succeeds or leaves the table as it was.

mod accounts;
mod arbiter;
mod as_text;
mod board_view;
mod clock;
mod format;
mod guest;
mod lists;
mod new_game;
mod offers;
mod pack;
mod pairing;
mod phrases;
mod play;
mod practice;
mod presence;
pub mod puzzles;
mod record;
mod seats;
mod state;
mod stored;
mod terms;
mod view;

use vaandel_rules::{Game, Move, Setup, Start};

use crate::api::Side;
use crate::credentials::Credentials;
use crate::error::{ApiError, ApiResult, ErrorCode};

use crate::moment::{Millis, Moment};
use crate::odds::Lineup;
pub use arbiter::{Arbiter, Orders};
use as_text::AsText;
pub use board_view::{Sight, describe_fight, ranks_as_listed, refused_moves};
use format::UnknownFields;
pub use guest::Guest;
pub use lists::Keyring;
pub use new_game::GameRequest;
pub use pairing::next_pair;
pub use practice::practice;
pub use state::State;
pub use stored::{Change, GameOutcome, Holders, Participant, Shelf, StoredGame};
pub use terms::{Agreement, parse_rules};

#[derive(Clone)]
pub struct Table {
    pub id: String,
    /// The version in the database, 0 before the first write.
    pub version: i64,
    pub state: State,
    /// Present once both setups are in. Endings from beyond the board are only in `state`.
    game: Option<Game>,
    unknown: UnknownFields,
}

impl Table {
    fn new(id: String, state: State, game: Option<Game>) -> Self {
        Self { id, version: 0, state, game, unknown: UnknownFields::default() }
    }

    /// Rebuilds a game from what is stored.
    pub fn restore(id: &str, stored: &StoredGame) -> ApiResult<Self> {
        let state = State::decode(id, &stored.state)?;
        let mut table = Self::new(id.to_owned(), state, None);
        table.take_up(stored)?;
        Ok(table)
    }

    /// Brings a cached game up to date from its later moves. `None` when a take-back has made
    /// the cached moves worthless.
    pub fn catch_up(mut self, stored: &StoredGame) -> ApiResult<Option<Self>> {
        if stored.version != self.version {
            let state = State::decode(&self.id, &stored.state)?;
            if state.takebacks != self.state.takebacks || stored.version < self.version {
                return Ok(None);
            }
            self.state = state;
            self.take_up(stored)?;
        }
        Ok(Some(self))
    }

    /// Takes all but the state from what is stored.
    fn take_up(&mut self, stored: &StoredGame) -> ApiResult<()> {
        self.version = stored.version;
        self.unknown = UnknownFields::of(&stored.state, &self.state)?;
        // No cause is logged, since it could quote a setup.
        let damaged = |id: &str| ApiError::internal(format_args!("game {id} does not replay"));
        self.lay_out_board().map_err(|_| damaged(&self.id))?;
        let Some(game) = &mut self.game else { return Ok(()) };
        let mut moves = stored.moves.split(' ');
        while game.history().len() < self.state.ply {
            let played = moves.next().and_then(|text| game.try_play(text.parse().ok()?).ok());
            played.ok_or_else(|| damaged(&self.id))?;
        }
        Ok(())
    }

    /// Starts the board if there is a position, or both setups are in.
    fn lay_out_board(&mut self) -> ApiResult<()> {
        let (seats, AsText(rules)) = (&self.state.seats, self.state.terms.rules);
        if let (None, Some(AsText(start))) = (&self.game, &self.state.position) {
            self.game = Some(Game::from_start(rules, start));
        } else if let (None, Some(red), Some(blue)) =
            (&self.game, &seats.red.setup, &seats.blue.setup)
        {
            let lineup =
                |text: &str, side: Side| Lineup::parse(text, self.state.terms.muster(side));
            let start = lineup(red, Side::Red)?.against(lineup(blue, Side::Blue)?)?;
            self.game = Some(Game::from_start(rules, &start));
        }
        Ok(())
    }

    /// Enforces the deadline, and then runs an action for the caller's side, or for a spectator.
    /// Store the table if its state has changed, which it may have even if the action fails.
    pub fn act<T>(
        &mut self,
        caller: &Credentials,
        now: &Moment,
        action: impl FnOnce(&mut Self, Option<Side>, Millis) -> ApiResult<T>,
    ) -> ApiResult<(T, Option<Side>)> {
        let before = self.state.clone();
        self.state.enforce_deadline(now.time);
        let side = self.state.receiver(caller);
        let outcome = side.and_then(|side| Ok((action(self, side, now.time)?, side)));
        if self.state != before {
            self.state.updated_at = now.date;
            self.state.drop_names_if_cancelled();
        }
        outcome
    }

    /// The next version, for a database that has the first `stored_plies` moves.
    pub fn next_version(&self, stored_plies: usize) -> ApiResult<Change> {
        let history = self.game.as_ref().map_or(&[][..], Game::history);
        let new_plies = history.iter().enumerate().skip(stored_plies);
        Ok(Change {
            id: self.id.clone(),
            version: self.version + 1,
            state: self.state.encode(&self.unknown)?,
            outcome: self.state.outcome(),
            holders: None,
            shelf: self.state.shelf(),
            due_at: self.state.due_at(),
            updated_at: self.state.updated_at,
            moves: new_plies.map(|(index, ply)| (index as i64 + 1, ply.mv.to_string())).collect(),
        })
    }

    /// The next version, for a database with accounts that has the `stored` state, if any.
    pub fn change_from(&self, stored: Option<&State>) -> ApiResult<Change> {
        let holders = self.state.holders();
        let known = stored.and_then(State::holders);
        let holders = (holders != known).then(|| holders.unwrap_or_default());
        Ok(Change { holders, ..self.next_version(stored.map_or(0, |state| state.ply))? })
    }

    /// What `side` may know of the running game. The computer is given nothing but its views.
    pub fn player_view(&self, side: Side) -> ApiResult<vaandel_rules::View> {
        self.state.ensure_playing()?;
        Ok(self.game.as_ref().ok_or_else(state::not_started)?.view(side.into()))
    }

    /// What `side` knew before the latest move, if that move was its own.
    pub(crate) fn view_before_own_move(&self, side: Side) -> Option<vaandel_rules::View> {
        let game = self.game.as_ref()?;
        let (latest, earlier) = game.history().split_last()?;
        (latest.side == side.into()).then(|| game.rewound(earlier.len()).view(side.into()))
    }
}

pub fn parse_setup(text: &str) -> ApiResult<Setup> {
    text.parse::<Setup>().map_err(|error| ErrorCode::BadSetup.saying(error.to_string()))
}

pub fn parse_start(text: &str) -> ApiResult<Start> {
    text.parse::<Start>().map_err(|error| ErrorCode::BadSetup.saying(error.to_string()))
}

fn parse_move(text: &str) -> ApiResult<Move> {
    text.parse::<Move>().map_err(|error| ErrorCode::BadMove.saying(error.to_string()))
}

/// Plays a list of moves that a client sent, naming the ply in any refusal.
pub fn play_all(
    moves: &[String],
    max_plies: usize,
    mut play: impl FnMut(Move) -> ApiResult<()>,
) -> ApiResult<()> {
    if moves.len() >= max_plies {
        return Err(ErrorCode::TooLarge.saying(format!("a game ends after {max_plies} plies")));
    }
    (1..).zip(moves).try_for_each(|(ply, text): (usize, _)| {
        let played = parse_move(text).and_then(&mut play);
        played.map_err(|error| error.code.saying(format!("ply {ply}: {}", error.message)))
    })
}
