//! A client's own games.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::State;
use crate::api::{MyGames, MyGamesQuery};
use crate::error::{ApiResult, ErrorCode};
use crate::moment::Moment;
use crate::secret::{self, SecretHash};

const MOST_SEATS: usize = 1000;

/// The tokens that a client sent, by game.
pub struct Keyring(HashMap<String, Vec<SecretHash>>);

impl Keyring {
    pub fn new(query: MyGamesQuery) -> ApiResult<Self> {
        if query.seats.len() > MOST_SEATS {
            let message = format!("ask for at most {MOST_SEATS} games at once");
            return Err(ErrorCode::TooLarge.saying(message));
        }
        let mut tokens: HashMap<String, Vec<SecretHash>> = HashMap::new();
        for seat in query.seats.into_iter().filter(|seat| secret::is_id(&seat.id)) {
            tokens.entry(seat.id).or_default().push(SecretHash::of(&seat.token));
        }
        Ok(Self(tokens))
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// Summarises the games `asked` for that a token fits, and all `personal` ones.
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
            let mut tokens = self.0.get(id).into_iter().flatten();
            if let Some(side) = tokens.find_map(|token| state.receiver(Some(token)).ok()?) {
                summaries.insert(id, state.summary(id, side, true, now));
            }
        }
        let mut games: Vec<_> = summaries.into_values().collect();
        games.sort_by_key(|game| Reverse(game.updated_at));
        MyGames { games }
    }
}
