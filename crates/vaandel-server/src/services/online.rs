//! The members whom this server has lately heard from.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::store::{Store, StoreResult};

/// Longer than any request waits for news.
const ONLINE_FOR: Duration = Duration::from_secs(40);

struct Visit {
    at: Instant,
    played_at: Option<Instant>,
}

#[derive(Default)]
pub struct Online {
    visits: Mutex<HashMap<String, Visit>>,
    /// What the database has of them, and whether each is playing. `None` when that is in doubt.
    published: tokio::sync::Mutex<Option<HashMap<String, bool>>>,
}

impl Online {
    pub fn note(&self, account: &str) {
        let (mut visits, at) = (self.visits.lock(), Instant::now());
        match visits.get_mut(account) {
            Some(visit) => visit.at = at,
            None => drop(visits.insert(account.to_owned(), Visit { at, played_at: None })),
        }
    }

    /// For a member who has been noted.
    pub fn note_playing(&self, account: &str, is_playing: bool) {
        if let Some(visit) = self.visits.lock().get_mut(account) {
            visit.played_at = is_playing.then(Instant::now);
        }
    }

    /// For a member who signs out. Their next request, from any other device, notes them again.
    pub fn forget(&self, account: &str) {
        self.visits.lock().remove(account);
    }

    /// Stores who has come and gone, for all servers to see.
    pub async fn publish(&self, store: &Store, server: &str) -> StoreResult<()> {
        let mut published = self.published.lock().await;
        let stored = match published.take() {
            Some(stored) => stored,
            None => store.online_at(server).await?.into_iter().collect(),
        };
        let here = self.here();
        let gone: Vec<_> = stored.keys().filter(|id| !here.contains_key(*id)).collect();
        let come: Vec<_> = here.iter().filter(|&(id, now)| stored.get(id) != Some(now)).collect();
        store.update_online(server, &come, &gone).await?;
        *published = Some(here);
        Ok(())
    }

    fn here(&self) -> HashMap<String, bool> {
        let (mut visits, now) = (self.visits.lock(), Instant::now());
        let is_recent = |time: Instant| now - time < ONLINE_FOR;
        visits.retain(|_, visit| is_recent(visit.at));
        visits
            .iter()
            .map(|(id, visit)| (id.clone(), visit.played_at.is_some_and(is_recent)))
            .collect()
    }

    /// Drops the rows of dead servers. Another may have done so with ours, if we were silent.
    pub async fn purge(&self, store: &Store) -> StoreResult<()> {
        *self.published.lock().await = None;
        store.purge_online().await
    }
}
