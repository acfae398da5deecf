//! The games in the browser's storage. None is kept in memory, since any worker of any tab may
//! change one: compare-and-set on the version decides, as it does between servers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use vaandel_table::api::{MyGames, Side, View};
use vaandel_table::computer::Question;
use vaandel_table::routes::Caller;
use vaandel_table::{ApiError, ApiResult, Keyring, Limits, Millis, State, StoredGame, Table};
use web_time::Instant;

use crate::outside::{Failure, Outcome, Outside, from_json, now, to_json};

/// Only a rival write can make an attempt fail, so a few are plenty.
const ATTEMPTS: usize = 10;
/// Longer than a server's, since the search is slower here and nobody else is waiting.
const THINKING_TIME: Duration = Duration::from_millis(1200);

#[derive(Serialize, Deserialize)]
struct Row {
    id: String,
    version: i64,
    state: String,
    moves: String,
}

pub struct Games(pub Outside);

/// A game as it is stored, and the caller's side in it.
pub struct Seen {
    pub table: Table,
    side: Option<Side>,
}

impl Seen {
    pub fn view(&self, since: usize) -> View {
        self.table.view(self.side, since, Limits::USUAL.claim_after, &now())
    }
}

impl Games {
    async fn fetch(&self, id: &str) -> Outcome<Table> {
        let row = from_json(&self.0.game(id).await?)?;
        let Row { version, state, moves, .. } = row.ok_or_else(ApiError::game_not_found)?;
        Ok(Table::restore(id, &StoredGame { version, state, moves })?)
    }

    /// Stores the table's next version. False when another worker was first.
    pub async fn commit(&self, table: &mut Table) -> Outcome<bool> {
        let change = table.next_version(0)?;
        let moves: Vec<String> = change.moves.into_iter().map(|(_, notation)| notation).collect();
        let moves = moves.join(" ");
        let row = Row { id: change.id, version: change.version, state: change.state, moves };
        let is_stored = self.0.put_game(&to_json(&row)?, table.state.cancelled).await?.is_truthy();
        if is_stored {
            table.version = row.version;
            self.call_computer(table);
        }
        Ok(is_stored)
    }

    fn call_computer(&self, table: &Table) {
        if table.state.awaits_computer().is_some() {
            self.0.call_computer(&table.id);
        }
    }

    /// Runs an action on the game, and returns once whatever it changed is stored.
    pub async fn update<T>(
        &self,
        caller: &Caller,
        mut action: impl FnMut(&mut Table, Option<Side>, Millis) -> ApiResult<T>,
    ) -> Outcome<(T, Seen)> {
        for _ in 0..ATTEMPTS {
            let mut table = self.fetch(&caller.id).await?;
            let stored = table.state.clone();
            let outcome = table.act(&caller.credentials, &now(), &mut action);
            if table.state == stored {
                // The tab in which it was thinking may have been closed.
                self.call_computer(&table);
            } else if !self.commit(&mut table).await? {
                continue;
            }
            let (value, side) = outcome?;
            return Ok((value, Seen { table, side }));
        }
        Err(ApiError::storage().into())
    }

    /// The game, with its clock applied.
    pub async fn read(&self, caller: &Caller) -> Outcome<Seen> {
        match self.update(caller, |_, _, _| Ok(())).await {
            // Storage that is too full to take a loss on time can still show the game.
            Err(Failure::Thrown(_)) => {
                let table = self.fetch(&caller.id).await?;
                Ok(Seen { side: table.state.receiver(&caller.credentials)?, table })
            }
            outcome => Ok(outcome?.1),
        }
    }

    /// All games here are the player's own, with or without their tokens.
    pub async fn list(&self, keyring: &Keyring) -> Outcome<MyGames> {
        let stored: Vec<(String, String)> = from_json(&self.0.states().await?)?.unwrap_or_default();
        // One that is damaged must not hide the others.
        let decode =
            |(id, json): (String, String)| Some((id.clone(), State::decode(&id, &json).ok()?));
        let all: Vec<_> = stored.into_iter().filter_map(decode).collect();
        Ok(keyring.my_games(&all, &all, &now()))
    }

    /// Makes the computer's move, or gives its answer to an offer.
    pub async fn attend(&self, id: &str, has_panicked: bool) -> Outcome<()> {
        let table = self.fetch(id).await?;
        let Some(side) = table.state.awaits_computer() else { return Ok(()) };
        let question = Question::new(&table, side, now().time)?.at_most(THINKING_TIME);
        let (asked, started) = (question.asked(), Instant::now());
        let answer = if has_panicked { question.fallback() } else { question.answer() };
        let (thought, max_plies) = (started.elapsed(), Limits::USUAL.game_plies);
        let take =
            |table: &mut Table, _, now| table.take_answer(asked, answer, thought, max_plies, now);
        self.update(&Caller::anonymous(id), take).await.map(drop)
    }
}
