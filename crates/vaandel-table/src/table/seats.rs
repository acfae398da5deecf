//! Who sits where, and the secrets that prove it.

use rand::CryptoRng;

use super::{Guest, State};
use crate::api::{OpenGame, Opponent, Phase, Seat, Side};
use crate::credentials::{ACCOUNT_SEAT, Credentials, Session};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::moment::{Millis, Moment};
use crate::secret::{SecretHash, new_secret, secret_after};

impl State {
    /// The side that a request speaks for. A wrong token is refused; no token is a spectator,
    /// and so is an account without a seat.
    pub fn receiver(&self, caller: &Credentials) -> ApiResult<Option<Side>> {
        if self.cancelled {
            return Err(ApiError::game_not_found());
        }
        let own = caller.account.as_deref().and_then(|account| self.side_of_account(account));
        let Some(token) = &caller.token else { return Ok(own) };
        match (self.side_of(token), own) {
            (Ok(side), _) => Ok(Some(side)),
            // At one screen, a token that no longer fits may have meant either side.
            (Err(_), Some(side)) if self.terms.opponent != Opponent::Local => Ok(Some(side)),
            (Err(_), _) if caller.account.is_none() && *token == SecretHash::of(ACCOUNT_SEAT) => {
                Err(ApiError::sign_in_required())
            }
            (Err(error), _) => Err(error),
        }
    }

    /// The side that a token plays.
    pub(super) fn side_of(&self, token: &SecretHash) -> ApiResult<Side> {
        let token = Some(token);
        if let Some(side) = Side::ALL.into_iter().find(|&s| self.seats[s].token.as_ref() == token) {
            Ok(side)
        } else if Side::ALL.iter().any(|&side| self.seats[side].retired_token.as_ref() == token) {
            Err(ErrorCode::SeatMoved.saying("this seat has moved to another device"))
        } else {
            Err(ErrorCode::BadToken.saying("that token has no seat in this game"))
        }
    }

    pub(super) fn hand_over(&mut self, side: Side, token: String) -> String {
        let seat = &mut self.seats[side];
        seat.retired_token = seat.token.replace(SecretHash::of(&token));
        seat.invite = None;
        token
    }

    /// Gives out a free seat, and returns its token.
    pub(super) fn seat(
        &mut self,
        side: Side,
        guest: &Guest,
        token: String,
        now: Millis,
        rng: &mut impl CryptoRng,
    ) -> String {
        self.seats[side].name.clone_from(&guest.name);
        self.seats[side].player_key = guest.key_hash();
        // The allowance for setting up starts when the last seat is taken.
        (self.since, self.any_side) = (now, false);
        let token = self.hand_over(side, token);
        self.entrust(side, guest, token, rng)
    }

    /// Gives the seat to the guest's account, if there is one, and returns the token to use.
    fn entrust(
        &mut self,
        side: Side,
        guest: &Guest,
        token: String,
        rng: &mut impl CryptoRng,
    ) -> String {
        let Some(session) = &guest.session else { return token };
        self.give_to(side, &session.member, rng);
        if self.terms.opponent == Opponent::Local { token } else { session.seat_token.clone() }
    }

    /// Makes the one invite that gives a seat, whether it is free or is to move to another device.
    pub fn invite(&mut self, side: Side, rng: &mut impl CryptoRng) -> ApiResult<String> {
        if self.terms.opponent == Opponent::Local {
            return Err(ErrorCode::NotAllowed.saying("a game at one screen stays at that screen"));
        }
        if self.account(side).is_some() {
            return Err(ErrorCode::NotAllowed.saying("this seat is an account's: sign in there"));
        }
        let invite = new_secret(rng);
        self.seats[side].invite = Some(SecretHash::of(&invite));
        Ok(invite)
    }

    /// Takes the seat that an invite is for, or the free seat of an open game.
    ///
    /// A guest with a key gets a token that follows from the key and the invite. So a repeated
    /// request gets the same one for as long as it holds the seat, and nothing more is stored.
    pub fn join(
        &mut self,
        invite: Option<&str>,
        guest: &Guest,
        now: Millis,
        rng: &mut impl CryptoRng,
    ) -> ApiResult<(Side, String)> {
        if let Some(Session { member, seat_token }) = &guest.session
            && let Some(side) = self.side_of_account(&member.id)
        {
            return match self.phase() {
                Phase::Waiting => Err(ErrorCode::OwnGame.saying("that game is your own")),
                _ => Ok((side, seat_token.clone())),
            };
        }
        let token = match &guest.key {
            Some(key) => secret_after(&[&self.seed.to_string(), key, invite.unwrap_or_default()]),
            None => new_secret(rng),
        };
        // A client may have chosen a key that can be guessed, which alone must not show a setup.
        if let Ok(side) = self.side_of(&SecretHash::of(&token))
            && (invite.is_some() || !self.is_ready(side))
        {
            return Ok((side, token));
        }

        let invite = invite.map(SecretHash::of);
        let invited = |side: &Side| invite.is_some() && self.seats[*side].invite == invite;
        let is_full = self.phase() != Phase::Waiting;
        let side = match (Side::ALL.into_iter().find(invited), self.open_host()) {
            (Some(side), _) if self.seats[side].is_taken() => {
                let token = self.hand_over(side, token);
                return Ok((side, self.entrust(side, guest, token, rng)));
            }
            (Some(side), _) => side,
            (None, Some(_)) if self.is_hosted_by(guest) => {
                return Err(ErrorCode::OwnGame.saying("that open game is your own"));
            }
            (None, Some(host)) if invite.is_none() => !host,
            _ if is_full && invite.is_none() => {
                return Err(ErrorCode::SeatTaken.saying("somebody was first: both seats are taken"));
            }
            _ if is_full => {
                return Err(ErrorCode::BadInvite.saying(
                    "this invite has been used or replaced, and both seats are taken; to move a \
                     seat here, make a new link on the device that has it",
                ));
            }
            _ => {
                return Err(ErrorCode::BadInvite
                    .saying("the invite is wrong, or has been used or replaced by a newer one"));
            }
        };
        if self.terms.rated && !(guest.accepts_rated && guest.member().is_some()) {
            return Err(ErrorCode::RatedGame
                .saying("this game is rated: sign in, and join it with `rated: true`"));
        }
        self.pause_clocks_for(!side);
        Ok((side, self.seat(side, guest, token, now, rng)))
    }

    /// Whether this is an open game of the same player's.
    pub fn is_hosted_by(&self, guest: &Guest) -> bool {
        let Some(host) = self.open_host().map(|host| &self.seats[host]) else { return false };
        (host.player_key.is_some() && host.player_key == guest.key_hash())
            || guest.member().is_some_and(|member| host.account.as_ref() == Some(&member.id))
    }

    /// The lobby's line for this game, if it is open and its host is there.
    pub fn open_game(&self, id: &str, now: &Moment) -> Option<OpenGame> {
        let host = self.open_host().filter(|&host| self.seats[host].presence.is_live(now))?;
        let seat = &self.seats[host];
        let (name, member, bot) = (seat.name.clone(), seat.account.is_some(), seat.bot);
        Some(OpenGame {
            id: id.to_owned(),
            name,
            member,
            bot,
            side: !host,
            terms: self.terms.describe(),
        })
    }

    /// The side of the person at this machine, in a game against the computer or at one screen.
    pub fn owner_side(&self) -> Side {
        self.computer_side().map_or(Side::Red, |computer| !computer)
    }

    /// New tokens for a personal game, whose old ones are in another port's browser storage, or the
    /// seat of the session's account.
    pub fn resume(
        &mut self,
        id: &str,
        session: Option<&Session>,
        personal: bool,
        rng: &mut impl CryptoRng,
    ) -> ApiResult<Seat> {
        let own = session.and_then(|it| Some((self.side_of_account(&it.member.id)?, it)));
        let side = match own {
            Some((side, _)) if self.terms.opponent == Opponent::Local => side,
            Some((side, session)) => {
                let token = session.seat_token.clone();
                return Ok(Seat {
                    id: id.to_owned(),
                    side,
                    token,
                    invite: None,
                    other_token: None,
                });
            }
            None if personal && self.personal => self.owner_side(),
            None => {
                return Err(
                    ErrorCode::NotAllowed.saying("this game can be opened only with its token")
                );
            }
        };
        let other_token = (self.terms.opponent == Opponent::Local)
            .then(|| self.hand_over(!side, new_secret(rng)));
        let token = self.hand_over(side, new_secret(rng));
        Ok(Seat { id: id.to_owned(), side, token, invite: None, other_token })
    }

    /// Whether nobody has moved, and the game is neither over nor part of a tournament.
    pub(super) fn can_cancel(&self) -> bool {
        let is_untouched = self.ply == self.start_ply && self.takebacks == 0;
        self.conclusion.is_none() && is_untouched && self.arbiter.is_none()
    }

    /// Calls the game off with no result.
    pub fn cancel(&mut self) -> ApiResult<()> {
        if self.arbiter.is_some() {
            return Err(ErrorCode::NotAllowed.saying("a tournament's game stays; you can resign"));
        } else if !self.can_cancel() {
            return Err(ErrorCode::AlreadyStarted.saying("a game that has begun stays"));
        }
        self.cancelled = true;
        Ok(())
    }

    /// Cancels an open game, unless somebody has joined it.
    pub fn leave_lobby(&mut self) {
        self.cancelled |= self.open_host().is_some();
    }
}
