//! A game packed for the journey to another site, and unpacked there.
//!
//! A packed game holds both armies, so it is given only to somebody who could see both already. It
//! holds nothing of the site's own: no seed, and no hash of a token.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use vaandel_rules::{Game, Start};

use super::as_text::AsText;
use super::state::Conclusion;
use super::terms::Agreement;
use super::{Guest, State, Table, play_all};
use crate::api::{BySide, Opponent, Side};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::limits::Limits;
use crate::moment::{Millis, Moment};
use crate::secret::{SecretHash, new_secret};

/// Raise it for any field, also among the terms, without which a game would be another game.
const FORMAT: u32 = 1;
/// More than any clock can come to.
const MOST_TIME: Millis = 1000 * 24 * 3_600_000;

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    format: u32,
    /// That of the player who packed it.
    side: Side,
    terms: Agreement,
    players: BySide<PackedPlayer>,
    position: Option<AsText<Start>>,
    start_ply: usize,
    /// Separated by spaces.
    moves: String,
    assisted: bool,
    conclusion: Option<Conclusion>,
    created_at: i64,
    updated_at: i64,
}

#[derive(Serialize, Deserialize)]
struct PackedPlayer {
    name: Option<String>,
    setup: Option<String>,
    time_left: Millis,
}

impl State {
    fn holds(&self, side: Side, tokens: &[SecretHash]) -> bool {
        self.seats[side].token.as_ref().is_some_and(|token| tokens.contains(token))
    }

    /// Whether the tokens play every side that a person plays.
    fn holds_all(&self, tokens: &[SecretHash]) -> bool {
        Side::ALL.into_iter().all(|side| self.seats[side].computer || self.holds(side, tokens))
    }
}

impl Table {
    /// The game as one word, which keeps its armies from whoever merely opens the file.
    ///
    /// On a `personal` site the caller owns the storage, and so needs no token.
    pub fn pack(
        &self,
        tokens: &[SecretHash],
        account: Option<&str>,
        personal: bool,
        now: Millis,
    ) -> ApiResult<String> {
        let state = &self.state;
        let is_owner = personal && state.personal;
        let side = Side::ALL.into_iter().find(|&side| state.holds(side, tokens));
        let side = side.or_else(|| state.side_of_account(account?));
        let side = side.or(is_owner.then(|| state.owner_side()));
        let side = side.ok_or_else(|| ErrorCode::BadToken.saying("no token has a seat here"))?;
        let sees_both = state.terms.opponent == Opponent::Local && state.holds_all(tokens);
        if !(state.has_record() || is_owner || sees_both) {
            return Err(ErrorCode::NotAllowed
                .saying("this game stays here for as long as it has hidden ranks"));
        }
        let packed = Packed {
            format: FORMAT,
            side,
            terms: state.terms,
            players: BySide::from_fn(|side| PackedPlayer {
                name: state.seats[side].name.clone(),
                setup: state.seats[side].setup.clone(),
                time_left: state.time_left(side, now).unwrap_or(0),
            }),
            position: state.position,
            start_ply: state.start_ply,
            moves: self.moves().join(" "),
            assisted: state.assisted,
            conclusion: state.conclusion,
            created_at: state.created_at,
            updated_at: state.updated_at,
        };
        Ok(URL_SAFE_NO_PAD.encode(serde_json::to_vec(&packed).map_err(ApiError::internal)?))
    }

    /// Checks a packed game as strictly as if it were played here. The first token gets the seat of
    /// whoever packed it, and at one screen the second gets the other.
    pub fn unpack(
        id: String,
        text: &str,
        tokens: &[SecretHash],
        limits: &Limits,
        now: &Moment,
        rng: &mut impl CryptoRng,
    ) -> ApiResult<Self> {
        let packed = Packed::read(text)?;
        let Packed { side, players, .. } = &packed;
        let terms = packed.terms.checked()?;
        let mut state = State::new(terms, now, rng.next_u64());
        (state.position, state.copied) = (packed.position, true);
        state.seats[!*side].computer = terms.opponent == Opponent::Computer;
        let seated = if terms.opponent == Opponent::Local { 2 } else { 1 };
        let lacking = || ErrorCode::TokenRequired.saying("send a token for each seat to be filled");
        let mut tokens = tokens.get(..seated).ok_or_else(lacking)?.iter().cloned();
        for side in [*side, !*side] {
            let name = players[side].name.iter().flat_map(|name| name.chars());
            let name: String = name.take(limits.name_length).collect();
            let seat = &mut state.seats[side];
            seat.name = Guest::new(Some(&name), None, limits)?.name;
            let token = tokens.next().unwrap_or_else(|| SecretHash::of(&new_secret(rng)));
            seat.token = (!seat.computer).then_some(token);
        }

        let mut table = Self::new(id, state, None);
        table.replay(&packed, limits, now.time)?;
        let state = &mut table.state;
        if terms.opponent.is_remote() && !state.has_record() {
            return Err(ErrorCode::NotAllowed.saying("only a finished game of two devices moves"));
        }
        for side in Side::ALL {
            state.seats[side].time_left = players[side].time_left.clamp(0, MOST_TIME);
        }
        state.start_ply = packed.start_ply.min(state.ply);
        state.assisted = packed.assisted;
        state.created_at = packed.created_at.clamp(0, now.date);
        state.updated_at = packed.updated_at.clamp(0, now.date);
        Ok(table)
    }

    fn replay(&mut self, packed: &Packed, limits: &Limits, now: Millis) -> ApiResult<()> {
        self.begin_if_ready(now)?;
        for side in Side::ALL {
            if let Some(setup) = &packed.players[side].setup {
                self.set_up(side, setup, now)?;
            }
        }
        let moves: Vec<_> = packed.moves.split_terminator(' ').map(str::to_owned).collect();
        play_all(&moves, limits.game_plies + 1, |mv| {
            Ok(self.game.as_mut().ok_or_else(damaged)?.try_play(mv).map(drop)?)
        })?;
        self.state.ply = moves.len();
        self.follow_board(now);
        if let (None, Some(end)) = (self.state.conclusion, packed.conclusion) {
            if let Some(game) = &self.game {
                game.clone().conclude(end.into()).map_err(|_| damaged())?;
            }
            self.state.conclude(end.winner, end.ending, now);
        }
        Ok(())
    }

    /// Takes in what has happened to this game on another site, and says whether a token fits.
    /// Refuses with `seat-taken` when this is another game, or has gone another way.
    ///
    /// The answer depends on nothing that is hidden from the caller.
    pub fn merge(
        &mut self,
        copy: &Self,
        tokens: &[SecretHash],
        account: Option<&str>,
        personal: bool,
    ) -> ApiResult<bool> {
        let (here, there) = (&self.state, &copy.state);
        let is_remote = here.terms.opponent.is_remote();
        let is_held = match is_remote {
            true => Side::ALL.into_iter().any(|side| here.holds(side, tokens)),
            false => here.holds_all(tokens),
        };
        let is_own = account.is_some_and(|account| here.side_of_account(account).is_some());
        let may_touch = is_held || is_own || (personal && here.personal);
        if may_touch && (is_remote || copy.leads_to(self)) {
            return Ok(is_held);
        } else if !may_touch || !self.leads_to(copy) {
            return Err(ErrorCode::SeatTaken.saying("another game has that id; ask for a copy"));
        }
        let mut state = there.clone();
        for side in Side::ALL {
            let (seat, known) = (&mut state.seats[side], &here.seats[side]);
            seat.token.clone_from(&known.token);
            if known.account.is_some() {
                (seat.account, seat.bot) = (known.account.clone(), known.bot);
                seat.name.clone_from(&known.name);
            }
        }
        state.personal = here.personal;
        state.assisted |= here.assisted;
        // As after a take-back, whatever was cached or being thought about is void.
        state.takebacks = here.takebacks + 1;
        (self.state, self.game) = (state, copy.game.clone());
        Ok(is_held)
    }

    /// Whether `later` is this game as it stands, or played on. The computer's army is not compared.
    fn leads_to(&self, later: &Self) -> bool {
        let (now, then) = (&self.state, &later.state);
        let keeps_setup = |side: Side| {
            let (now, then) = (&now.seats[side], &then.seats[side]);
            now.computer == then.computer
                && (now.computer || now.setup.is_none() || now.setup == then.setup)
        };
        let [board, later_board] =
            [self, later].map(|it| it.game.as_ref().map(Game::initial_position));
        now.terms == then.terms
            && Side::ALL.into_iter().all(keeps_setup)
            && (board.is_none() || board == later_board)
            && later.moves().starts_with(&self.moves())
            && (now.conclusion.is_none()
                || (now.conclusion, now.ply) == (then.conclusion, then.ply))
    }

    fn moves(&self) -> Vec<String> {
        let history = self.game.as_ref().map_or(&[][..], Game::history);
        history.iter().map(|ply| ply.mv.to_string()).collect()
    }
}

impl Packed {
    fn read(text: &str) -> ApiResult<Self> {
        let json = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
        let Header { format } = serde_json::from_slice(&json).map_err(|_| damaged())?;
        if format > FORMAT {
            return Err(ErrorCode::NotAllowed.saying("a newer version of Vaandel packed this game"));
        }
        serde_json::from_slice(&json).map_err(|_| damaged())
    }
}

/// With no cause, since that could quote a setup.
fn damaged() -> ApiError {
    ErrorCode::BadRequest.saying("the packed game is damaged")
}
