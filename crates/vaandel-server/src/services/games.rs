//! The games in memory, as a cache over the database.
//!
//! Each game has a lock that is held from reading it until its change is on disk, so nobody ever
//! sees a move that is not stored. Between servers, compare-and-set on the version decides.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard, mpsc};
use vaandel_table::api::{Phase, Side, View};
use vaandel_table::routes::Caller;
use vaandel_table::{ApiError, ApiResult, ErrorCode, Millis, Moment, State, Table};

use super::entry::{Entry, Slot, Watch};
use crate::metrics::Metrics;
use crate::store::{Store, Uptime, Written};

/// Only a rival write can make an attempt fail, so a few are plenty.
const ATTEMPTS: usize = 10;

/// A game as it is stored, locked. Drop it before doing anything slow.
pub struct Held {
    table: OwnedMappedMutexGuard<Option<Box<Table>>, Table>,
    /// The caller's side; `None` for a spectator.
    pub side: Option<Side>,
    pub now: Moment,
    claim_after: Duration,
}

impl Held {
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The caller's view, without the first `since` moves.
    pub fn view(&self, since: usize) -> View {
        self.table.view(self.side, since, self.claim_after, &self.now)
    }
}

pub struct Games {
    pub store: Store,
    pub uptime: Uptime,
    pub(super) entries: Mutex<HashMap<String, Arc<Entry>>>,
    computer_calls: mpsc::UnboundedSender<Arc<Entry>>,
    metrics: Arc<Metrics>,
    claim_after: Duration,
}

/// The games in which the computer has something to do. Each is in here at most once.
pub struct ComputerCalls(pub(super) mpsc::UnboundedReceiver<Arc<Entry>>);

impl Games {
    pub fn new(
        store: Store,
        uptime: Uptime,
        metrics: Arc<Metrics>,
        claim_after: Duration,
    ) -> (Self, ComputerCalls) {
        let (computer_calls, calls) = mpsc::unbounded_channel();
        let entries = Mutex::default();
        (
            Self { store, uptime, entries, computer_calls, metrics, claim_after },
            ComputerCalls(calls),
        )
    }

    pub fn in_memory(&self) -> usize {
        self.entries.lock().len()
    }

    fn entry(&self, id: &str) -> Arc<Entry> {
        let mut entries = self.entries.lock();
        let entry = entries.entry(id.to_owned()).or_insert_with(|| Arc::new(Entry::new(id)));
        entry.mark_used();
        entry.clone()
    }

    /// Stores a new game, with `host` present. A game that exists already is left as it is.
    pub async fn insert(&self, table: Table, host: Option<Side>) -> ApiResult<()> {
        let mut table = Box::new(table);
        let entry = self.entry(&table.id);
        let mut slot = entry.lock().await;
        if let Some(host) = host {
            entry.note_request(host);
        }
        table.state.update_presence(entry.present(), &self.uptime.now());
        if self.commit(&entry, &mut table, None).await? {
            self.metrics.games_created.inc();
            tracing::info!(game = table.id, opponent = ?table.state.terms.opponent, "game created");
            *slot = Some(table);
        }
        Ok(())
    }

    /// The game as the database has it now. A wrong token is refused; no token is a spectator.
    pub async fn read(&self, caller: &Caller) -> ApiResult<Held> {
        match self.update(caller, |_, _, _| Ok(())).await {
            Ok(((), held)) => Ok(held),
            // A full database cannot take the caller's presence, but can still show the game.
            Err(error) if error.code == ErrorCode::Storage => self.peek(caller).await,
            Err(error) => Err(error),
        }
    }

    /// The latest version that this server has heard of, which mostly takes no query.
    pub async fn peek(&self, caller: &Caller) -> ApiResult<Held> {
        let mut entry = self.entry(&caller.id);
        for _ in 0..ATTEMPTS {
            let mut slot = entry.lock().await;
            let table = match slot.take_if(|table| table.version >= entry.latest()) {
                Some(table) => table,
                None => self.reload(&entry, &mut slot).await?,
            };
            let held = self.hold(slot, table);
            let Some(id) = &held.table.state.paired_into else {
                return Ok(Held { side: held.table.state.receiver(&caller.credentials)?, ..held });
            };
            entry = self.entry(id);
        }
        Err(ApiError::storage())
    }

    /// [`Games::update`] for a caller who must have a seat.
    pub async fn act<T>(
        &self,
        caller: &Caller,
        mut action: impl FnMut(&mut Table, Side, Millis) -> ApiResult<T>,
    ) -> ApiResult<(T, Held)> {
        let no_token = ApiError::token_required;
        self.update(caller, |table, side, now| action(table, side.ok_or_else(no_token)?, now)).await
    }

    /// Runs an action on the game, and returns once whatever it changed is stored.
    ///
    /// The action runs again if the game turns out to have changed on another server, so it must
    /// touch nothing but the table. If it fails, it must leave the table as it was.
    pub async fn update<T>(
        &self,
        caller: &Caller,
        mut action: impl FnMut(&mut Table, Option<Side>, Millis) -> ApiResult<T>,
    ) -> ApiResult<(T, Held)> {
        let mut entry = self.entry(&caller.id);
        let mut slot = entry.lock().await;
        let mut trust_cache = true;
        for _ in 0..ATTEMPTS {
            // Until it is put back, a failure or a panic empties the cache instead of spoiling it.
            let cached = slot.take_if(|table| trust_cache && table.version >= entry.latest());
            let is_fresh = cached.is_none();
            let mut table = match cached {
                Some(table) => table,
                None => self.reload(&entry, &mut slot).await?,
            };
            if let Some(id) = &table.state.paired_into {
                entry = self.entry(id);
                *slot = Some(table);
                drop(slot);
                slot = entry.lock().await;
                continue;
            }
            let stored = table.state.clone();
            let outcome = self.attempt(&entry, &mut table, caller, &mut action);

            if table.state != stored {
                if !self.commit(&entry, &mut table, Some(&stored)).await? {
                    continue;
                }
                if let (None, Some(ending)) = (stored.ending(), table.state.ending()) {
                    tracing::info!(game = table.id, ?ending, plies = table.state.ply, "game over");
                }
            } else if !is_fresh {
                // No write has proved the cache right, and a notice may be late or lost.
                (*slot, trust_cache) = (Some(table), false);
                continue;
            } else if table.state.is_due(self.uptime.now().time) {
                self.call_computer(&entry, &table);
            }
            let held = self.hold(slot, table);
            return outcome.map(|(value, side)| (value, Held { side, ..held }));
        }
        Err(ApiError::storage())
    }

    /// Changes who sits at a game, past the cache and without counting as activity in it. `None` if
    /// there is no such game. The edit runs again if the game has changed meanwhile.
    pub async fn amend<T>(
        &self,
        id: &str,
        mut edit: impl FnMut(&mut State) -> T,
    ) -> ApiResult<Option<T>> {
        for _ in 0..ATTEMPTS {
            let Some(stored) = self.store.game(id, 0).await? else { return Ok(None) };
            let mut table = Table::restore(id, &stored)?;
            let before = table.state.clone();
            let value = edit(&mut table.state);
            if table.state != before {
                match self.store.write(table.change_from(Some(&before))?).await {
                    Written::Stored => self.hear_of(id, table.version + 1),
                    Written::Conflict => continue,
                    Written::Failed => break,
                }
            }
            return Ok(Some(value));
        }
        Err(ApiError::storage())
    }

    /// Brings presence and deadlines up to date, and then lets the caller act.
    fn attempt<T>(
        &self,
        entry: &Entry,
        table: &mut Table,
        caller: &Caller,
        action: impl FnOnce(&mut Table, Option<Side>, Millis) -> ApiResult<T>,
    ) -> ApiResult<(T, Option<Side>)> {
        let now = self.uptime.now();
        let mut looking = entry.watching();
        if let Ok(Some(side)) = table.state.receiver(&caller.credentials)
            && (table.state.phase() != Phase::Over || table.state.offers.rematch == Some(side))
        {
            entry.note_request(side);
            looking[side] = true;
        }
        table.state.update_presence(entry.present(), &now);
        table.state.note_looking(looking, now.time);
        table.act(&caller.credentials, &now, action)
    }

    /// Stores the table's next version. False when another server was first.
    async fn commit(
        &self,
        entry: &Arc<Entry>,
        table: &mut Table,
        stored: Option<&State>,
    ) -> ApiResult<bool> {
        let change = table.change_from(stored)?;
        let moves = change.moves.len() as u64;
        match self.store.write(change).await {
            Written::Stored => {
                table.version += 1;
                self.metrics.moves.inc_by(moves);
                entry.announce(table.version);
                self.call_computer(entry, table);
                Ok(true)
            }
            Written::Conflict => Ok(false),
            Written::Failed => Err(ApiError::storage()),
        }
    }

    /// Takes the table out of its slot, brought up to date from the database.
    async fn reload(&self, entry: &Entry, slot: &mut Slot) -> ApiResult<Box<Table>> {
        let heard_of = entry.latest();
        let table = Box::pin(self.fetch(&entry.id, slot)).await?;
        let version = table.as_ref().map_or(0, |table| table.version);
        if version < heard_of {
            entry.fall_back(version);
        } else {
            entry.announce(version);
        }
        table.map(Box::new).ok_or_else(ApiError::game_not_found)
    }

    async fn fetch(&self, id: &str, slot: &mut Slot) -> ApiResult<Option<Table>> {
        let stored = self.store.game(id, slot.as_ref().map_or(0, |table| table.state.ply)).await?;
        let whole = match (slot.take(), stored) {
            (Some(cached), Some(stored)) => match cached.catch_up(&stored)? {
                None => self.store.game(id, 0).await?,
                current => return Ok(current),
            },
            (_, stored) => stored,
        };
        whole.map(|stored| Table::restore(id, &stored)).transpose()
    }

    fn hold(&self, slot: Slot, table: Box<Table>) -> Held {
        Held {
            table: OwnedMutexGuard::map(slot, |slot| slot.insert(table).as_mut()),
            side: None,
            now: self.uptime.now(),
            claim_after: self.claim_after,
        }
    }

    fn call_computer(&self, entry: &Arc<Entry>, table: &Table) {
        if table.state.awaits_computer().is_some() && entry.start_thinking() {
            // Fails only during shutdown, and the next server to start makes the move.
            let _ = self.computer_calls.send(entry.clone());
        }
    }

    /// Notes that some server has stored this version.
    pub(super) fn hear_of(&self, id: &str, version: i64) {
        if let Some(entry) = self.entries.lock().get(id) {
            entry.announce(version);
        }
    }

    /// Follows a game's changes. While the watch lasts, its side counts as connected.
    pub fn watch(&self, held: &Held) -> Watch {
        Watch::new(self.entry(&held.table.id), held.side)
    }

    /// Counts a side as present, as a request with its token would.
    pub fn note_arrival(&self, id: &str, side: Side) {
        self.entry(id).note_request(side);
    }
}
