//! Seats that belong to accounts.

use rand::CryptoRng;

use super::stored::Holders;
use super::{State, Table};
use crate::api::members::ExportedGame;
use crate::api::{BySide, Opponent, Side};
use crate::credentials::Member;
use crate::error::ApiResult;
use crate::moment::{Millis, Moment};
use crate::secret::{SecretHash, new_secret};

impl State {
    /// The id of the account that holds this seat.
    pub fn account(&self, side: Side) -> Option<&str> {
        self.seats[side].account.as_deref()
    }

    pub fn side_of_account(&self, account: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.account(side) == Some(account))
    }

    /// How this game stands in the lists of its members' games, if it is in any.
    pub(super) fn holders(&self) -> Option<Holders> {
        let accounts = BySide::from_fn(|side| self.seats[side].account.clone());
        let (created_at, is_over) = (self.created_at, self.conclusion.is_some());
        (accounts != BySide::default() && !self.cancelled).then_some(Holders {
            accounts,
            created_at,
            is_over,
        })
    }

    /// Puts a member in a seat, which from now on only the account opens. At one screen the tokens
    /// stay, since they say which side is meant.
    pub(super) fn give_to(&mut self, side: Side, member: &Member, rng: &mut impl CryptoRng) {
        if self.terms.opponent != Opponent::Local {
            self.hand_over(side, new_secret(rng));
        }
        let seat = &mut self.seats[side];
        seat.name = Some(member.name.clone());
        (seat.account, seat.bot) = (Some(member.id.clone()), member.bot);
    }

    /// Brings a guest's seat into an account, which never gets both seats of a game. True if the
    /// account now has a seat here.
    pub fn adopt(
        &mut self,
        tokens: &[SecretHash],
        member: &Member,
        rng: &mut impl CryptoRng,
    ) -> bool {
        if self.cancelled {
            return false;
        } else if self.side_of_account(&member.id).is_some() {
            return true;
        }
        let is_taken_for_good = |side: Side| match self.terms.opponent {
            Opponent::Local => self.account(side).or(self.account(!side)).is_some(),
            _ => self.account(side).is_some(),
        };
        let side = tokens.iter().find_map(|token| self.side_of(token).ok());
        let Some(side) = side.filter(|&side| !is_taken_for_good(side)) else { return false };
        self.give_to(side, member, rng);
        self.personal = false;
        true
    }

    /// Shows an account's seat under its new name. Without one the account has been deleted.
    pub fn rename(&mut self, account: &str, name: Option<&str>) {
        let Some(side) = self.side_of_account(account) else { return };
        let seat = &mut self.seats[side];
        seat.name = name.map(str::to_owned);
        if name.is_none() {
            seat.player_key = None;
        }
    }

    /// A cancelled game is in no account's list, so a deletion would not find the name in it.
    pub(super) fn drop_names_if_cancelled(&mut self) {
        for side in Side::ALL {
            if self.cancelled && self.account(side).is_some() {
                self.seats[side].name = None;
            }
        }
    }

    /// Ends the game for an account that can no longer play it.
    pub fn withdraw(&mut self, account: &str, now: Millis) -> ApiResult<()> {
        match self.side_of_account(account) {
            Some(side) if self.conclusion.is_none() => {
                self.cancel().or_else(|_| self.resign(side, now))
            }
            _ => Ok(()),
        }
    }

    /// The name of a guest who plays somebody at another screen.
    pub fn remote_guest(&self, side: Side) -> Option<&str> {
        let seat = &self.seats[side];
        seat.name.as_deref().filter(|_| self.terms.opponent.is_remote() && seat.account.is_none())
    }

    /// Says in a guest's name that it is a guest's.
    pub fn mark_as_guest(&mut self, side: Side) {
        super::guest::mark(&mut self.seats[side].name);
    }
}

impl Table {
    /// What the account may know of this game, if it has a seat.
    pub fn export_for(&self, account: &str, now: &Moment) -> Option<ExportedGame> {
        let side = self.state.side_of_account(account)?;
        Some(ExportedGame {
            summary: self.state.summary(&self.id, side, true, now),
            setup: self.state.seats[side].setup.clone(),
            record: self.record(None).ok().map(|record| record.to_string()),
        })
    }
}
