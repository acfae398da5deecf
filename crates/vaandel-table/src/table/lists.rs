//! A client's own games.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::State;
use crate::api::{MyGames, MyGamesQuery};
use crate::credentials::Credentials;
use crate::error::{ApiResult, ErrorCode};
use crate::moment::Moment;
use crate::secret::{self, SecretHash};

const MOST_SEATS: usize = 1000;

/// The tokens that a client sent, by game, and its account.
pub struct Keyring {
    pub tokens: HashMap<String, Vec<SecretHash>>,
    pub account: Option<String>,
}

impl Keyring {
    pub fn new(query: MyGamesQuery, account: Option<String>) -> ApiResult<Self> {
        if query.seats.len() > MOST_SEATS {
            let message = format!("ask for at most {MOST_SEATS} games at once");
            return Err(ErrorCode::TooLarge.saying(message));
        }
        let mut tokens: HashMap<String, Vec<SecretHash>> = HashMap::new();
        for seat in query.seats.into_iter().filter(|seat| secret::is_id(&seat.id)) {
            tokens.entry(seat.id).or_default().push(SecretHash::of(&seat.token));
        }
        Ok(Self { tokens, account })
    }

    pub fn ids(&self) -> Vec<String> {
        self.tokens.keys().cloned().collect()
    }

    /// Summarises the games `asked` for that a token or the account fits, and all `personal` ones.
    pub fn my_games(
        &self,
        asked: &[(String, State)],
        personal: &[(String, State)],
        now: &Moment,
    ) -> MyGames {
        let mut summaries = HashMap::new();
        for (id, state) in personal {
            summaries.insert(id, state.summary(id, state.owner_side(), false, now));
        }
        for (id, state) in asked {
            let side_for = |token: Option<&SecretHash>| {
                let caller = Credentials { token: token.cloned(), account: self.account.clone() };
                state.receiver(&caller).ok()?
            };
            let held = self.tokens.get(id).into_iter().flatten().map(Some).find_map(side_for);
            if let Some(side) = held.or_else(|| side_for(None)) {
                summaries.insert(id, state.summary(id, side, held.is_some(), now));
            }
        }
        let mut games: Vec<_> = summaries.into_values().collect();
        games.sort_by_key(|game| Reverse(game.updated_at));
        MyGames { games }
    }
}
