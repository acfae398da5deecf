//! Who sits where, and the secrets that prove it.

use rand::CryptoRng;

use super::State;
use crate::api::{OpenGame, Opponent, Phase, Seat, Side};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::limits::Limits;
use crate::moment::{Millis, Moment};
use crate::secret::{SecretHash, new_secret};

/// Somebody who asks for a seat.
#[derive(Clone)]
pub struct Guest {
    pub(super) name: Option<String>,
    pub(super) key: Option<SecretHash>,
}

impl Guest {
    pub fn new(name: Option<&str>, key: Option<&str>, limits: &Limits) -> ApiResult<Self> {
        // These would break a line or turn the text around the name backwards.
        let is_unfit = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        if name.is_some_and(|name| name.chars().count() > limits.name_length) {
            let most = limits.name_length;
            return Err(ErrorCode::BadName.saying(format!("a name has at most {most} characters")));
        }
        if name.is_some_and(|name| name.contains(is_unfit)) {
            return Err(ErrorCode::BadName.saying("a name cannot hold control characters"));
        }
        let key = key.filter(|key| !key.is_empty()).map(SecretHash::of);
        Ok(Self { name: name.map(str::to_owned), key })
    }
}

impl State {
    /// The side that a request speaks for. A wrong token is refused; no token is a spectator.
    pub fn receiver(&self, token: Option<&SecretHash>) -> ApiResult<Option<Side>> {
        if self.cancelled {
            return Err(ApiError::game_not_found());
        }
        token.map(|token| self.side_of(token)).transpose()
    }

    /// The side that a token plays.
    pub fn side_of(&self, token: &SecretHash) -> ApiResult<Side> {
        let token = Some(token);
        if let Some(side) = Side::ALL.into_iter().find(|&s| self.seats[s].token.as_ref() == token) {
            Ok(side)
        } else if Side::ALL.iter().any(|&side| self.seats[side].retired_token.as_ref() == token) {
            Err(ErrorCode::SeatMoved.saying("this seat has moved to another device"))
        } else {
            Err(ErrorCode::BadToken.saying("that token has no seat in this game"))
        }
    }

    fn issue_token(&mut self, side: Side, rng: &mut impl CryptoRng) -> String {
        let (seat, token) = (&mut self.seats[side], new_secret(rng));
        seat.retired_token = seat.token.replace(SecretHash::of(&token));
        seat.invite = None;
        token
    }

    /// Gives out a free seat, and returns its token.
    pub(super) fn seat(
        &mut self,
        side: Side,
        guest: &Guest,
        now: Millis,
        rng: &mut impl CryptoRng,
    ) -> String {
        self.seats[side].name.clone_from(&guest.name);
        self.seats[side].player_key.clone_from(&guest.key);
        // The allowance for setting up starts when the last seat is taken.
        self.since = now;
        self.issue_token(side, rng)
    }

    /// Makes the one invite that gives a seat, whether it is free or is to move to another device.
    pub fn invite(&mut self, side: Side, rng: &mut impl CryptoRng) -> ApiResult<String> {
        if self.terms.opponent == Opponent::Local {
            return Err(ErrorCode::NotAllowed.saying("a game at one screen stays at that screen"));
        }
        let invite = new_secret(rng);
        self.seats[side].invite = Some(SecretHash::of(&invite));
        Ok(invite)
    }

    /// Takes the seat that an invite is for, or the free seat of an open game.
    pub fn join(
        &mut self,
        invite: Option<&SecretHash>,
        guest: &Guest,
        now: Millis,
        rng: &mut impl CryptoRng,
    ) -> ApiResult<(Side, String)> {
        let invited = |side: &Side| invite.is_some() && self.seats[*side].invite.as_ref() == invite;
        let side = match (Side::ALL.into_iter().find(invited), self.open_host()) {
            (Some(side), _) if self.seats[side].is_taken() => {
                return Ok((side, self.issue_token(side, rng)));
            }
            (Some(side), _) => side,
            (None, Some(_)) if self.is_hosted_by(guest) => {
                return Err(ErrorCode::OwnGame.saying("that open game is your own"));
            }
            (None, Some(host)) if invite.is_none() => !host,
            _ if invite.is_none() && self.phase() != Phase::Waiting => {
                return Err(ErrorCode::SeatTaken.saying("both seats are taken"));
            }
            _ => return Err(ErrorCode::BadInvite.saying("the invite is wrong or has been used")),
        };
        Ok((side, self.seat(side, guest, now, rng)))
    }

    /// Whether this is an open game of the same player's.
    pub fn is_hosted_by(&self, guest: &Guest) -> bool {
        let host_key = self.open_host().and_then(|host| self.seats[host].player_key.as_ref());
        host_key.is_some() && host_key == guest.key.as_ref()
    }

    /// The lobby's line for this game, if it is open and its host is there.
    pub fn open_game(&self, id: &str, now: &Moment) -> Option<OpenGame> {
        let host = self.open_host().filter(|&host| self.seats[host].presence.is_live(now))?;
        let name = self.seats[host].name.clone();
        Some(OpenGame { id: id.to_owned(), name, side: !host, terms: self.terms.describe() })
    }

    /// The side of the person at this machine, in a game against the computer or at one screen.
    pub fn owner_side(&self) -> Side {
        self.computer_side().map_or(Side::Red, |computer| !computer)
    }

    /// New tokens for a personal game, whose old ones are in another port's browser storage.
    pub fn resume(&mut self, id: &str, rng: &mut impl CryptoRng) -> ApiResult<Seat> {
        if !self.personal {
            return Err(ErrorCode::NotAllowed.saying("this game can be opened only with its token"));
        }
        let side = self.owner_side();
        let other_token =
            (self.terms.opponent == Opponent::Local).then(|| self.issue_token(!side, rng));
        let token = self.issue_token(side, rng);
        Ok(Seat { id: id.to_owned(), side, token, invite: None, other_token })
    }

    pub fn cancel(&mut self) -> ApiResult<()> {
        match self.phase() {
            Phase::Waiting => {}
            Phase::Setup if !self.terms.opponent.is_remote() => {}
            _ => return Err(ErrorCode::AlreadyStarted.saying("a game that has begun stays")),
        }
        self.cancelled = true;
        Ok(())
    }
}
