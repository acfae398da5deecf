//! New games: from a request, or as a rematch.

use rand::{CryptoRng, RngExt};
use vaandel_rules::Game;

use super::as_text::AsText;
use super::state::Seat as StoredSeat;
use super::terms::Agreement;
use super::{Guest, State, Table, parse_setup, parse_start, play_all};
use crate::api::{BySide, NewGame, Opponent, Seat, Side, SideChoice, Start};
use crate::credentials::Member;
use crate::error::{ApiResult, ErrorCode};
use crate::limits::Limits;
use crate::moment::{Moment, millis};
use crate::odds::Lineup;
use crate::secret::{self, new_secret};

/// A request for a game, checked.
pub struct GameRequest {
    pub terms: Agreement,
    /// `None` when the host has no preference.
    pub side: Option<Side>,
    pub host: Guest,
    other: Guest,
    start: Option<Game>,
}

impl GameRequest {
    pub fn new(request: &NewGame, limits: &Limits) -> ApiResult<Self> {
        let remote = request.opponent.is_remote();
        if remote && request.start.is_some() {
            return Err(ErrorCode::NotAllowed
                .saying("only a game against the computer or at one screen takes a start"));
        }
        let mut terms = Agreement::from_request(request)?;
        let start =
            request.start.as_ref().map(|start| replay(start, &terms, limits)).transpose()?;
        if let Some(game) = &start {
            if let (Some([setup, _]), Some(asked)) = (game.setups(), request.variant) {
                let fits = setup.check_variant(asked.into());
                fits.map_err(|error| ErrorCode::BadSetup.saying(error.to_string()))?;
            }
            terms.variant = game.variant().into();
        }
        Ok(Self {
            terms,
            side: match request.side {
                Some(SideChoice::Red) => Some(Side::Red),
                Some(SideChoice::Blue) => Some(Side::Blue),
                Some(SideChoice::Random) => None,
                None => (!remote).then_some(Side::Red),
            },
            host: Guest {
                accepts_rated: terms.rated,
                ..Guest::new(request.name.as_deref(), request.player.as_deref(), limits)?
            },
            other: Guest::new(request.other_name.as_deref(), None, limits)?,
            start,
        })
    }

    /// Refuses a rated game for a host who is not signed in.
    pub(crate) fn ensure_may_play(&self) -> ApiResult<()> {
        if self.terms.rated && self.host.member().is_none() {
            return Err(ErrorCode::SignInRequired.saying("only a member plays a rated game"));
        }
        Ok(())
    }

    /// The table, and the host's seat at it.
    pub fn open(
        self,
        limits: &Limits,
        personal: bool,
        now: &Moment,
        rng: &mut impl CryptoRng,
    ) -> ApiResult<(Table, Seat)> {
        let side = self.side.unwrap_or_else(|| Side::ALL[usize::from(rng.random::<bool>())]);
        let mut state = State::new(self.terms.with_host_as(side), now, rng.next_u64());
        state.personal =
            personal && !self.terms.opponent.is_remote() && self.host.member().is_none();
        state.expires_at = now.time + millis(limits.invitation_lifetime);

        let id = secret::new_id(rng);
        let token = state.seat(side, &self.host, new_secret(rng), now.time, rng);
        let mut seat = Seat { id: id.clone(), side, token, invite: None, other_token: None };
        match self.terms.opponent {
            Opponent::Computer => state.seats[!side].computer = true,
            Opponent::Local => {
                seat.other_token =
                    Some(state.seat(!side, &self.other, new_secret(rng), now.time, rng));
            }
            Opponent::Friend => seat.invite = Some(state.invite(!side, rng)?),
            Opponent::Anyone => state.any_side = self.side.is_none(),
        }
        if let Some(game) = &self.start {
            match game.setups() {
                Some([red, blue]) => {
                    state.seats.red.setup = Some(red.to_string());
                    state.seats.blue.setup = Some(blue.to_string());
                }
                None => state.position = Some(AsText(game.start())),
            }
            state.start_ply = game.history().len();
            (state.ply, state.assisted) = (state.start_ply, true);
        }
        Ok((Table::new(id, state, self.start), seat))
    }
}

fn replay(start: &Start, terms: &Agreement, limits: &Limits) -> ApiResult<Game> {
    let AsText(rules) = terms.rules;
    let mut game = match (&start.position, &start.red_setup, &start.blue_setup) {
        (Some(position), None, None) => Game::from_start(rules, &parse_start(position)?),
        (None, Some(red), Some(blue)) => Game::new(rules, &parse_setup(red)?, &parse_setup(blue)?)
            .map_err(|error| ErrorCode::BadSetup.saying(error.to_string()))?,
        _ => {
            return Err(ErrorCode::BadRequest
                .saying("a start has either `red_setup` and `blue_setup`, or `position`"));
        }
    };
    let moves = start.moves.as_deref().unwrap_or_default();
    play_all(moves, limits.game_plies, |mv| Ok(game.try_play(mv).map(drop)?))?;
    match game.outcome() {
        Some(_) => Err(ErrorCode::GameOver.saying("the game is already over in that position")),
        None => Ok(game),
    }
}

impl Table {
    /// A game of two members, whose clocks wait until both have been seen.
    pub fn between(
        id: &str,
        terms: Agreement,
        players: &BySide<Member>,
        now: &Moment,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let mut state = State::new(terms, now, rng.next_u64());
        for side in Side::ALL {
            state.give_to(side, &players[side], rng);
        }
        state.pause_clocks_for(Side::Red);
        Self::new(id.to_owned(), state, None)
    }

    /// The same players with the same tokens, and colours swapped. Odds stay with the player.
    pub fn rematch(&self, now: &Moment, rng: &mut impl CryptoRng) -> Self {
        let mut state = State::new(self.state.terms, now, rng.next_u64());
        state.terms.odds = state.terms.odds.swapped();
        state.personal = self.state.personal;
        for side in Side::ALL {
            let StoredSeat { name, computer, token, player_key, account, bot, .. } =
                self.state.seats[!side].clone();
            state.seats[side] = StoredSeat {
                name,
                computer,
                token,
                player_key,
                account,
                bot,
                ..state.seats[side].clone()
            };
        }
        state.pause_clocks_for(Side::Red);
        // Two people who accept at the same moment, perhaps on two servers, get the same game.
        // The seed keeps others from knowing its id, and unpacking a game there first.
        let remote = state.terms.opponent.is_remote();
        let id = if remote {
            secret::id_after(&format!("{} {}", self.id, self.state.seed))
        } else {
            secret::new_id(rng)
        };
        Self::new(id, state, None)
    }

    /// Whether this new game still needs the computer's setup.
    pub fn lacks_computer_setup(&self) -> bool {
        self.state.computer_side().is_some_and(|side| !self.state.is_ready(side))
    }

    /// Fixes the computer's setup. This comes before the game is stored, and so before the other
    /// setup exists.
    pub fn set_computer_setup(&mut self, setup: &Lineup) {
        if let Some(side) = self.state.computer_side() {
            self.state.seats[side].setup = Some(setup.to_string());
        }
    }
}
