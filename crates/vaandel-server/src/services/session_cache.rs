//! The sessions in use, so that a move need not read its player's from the database.
//!
//! Every change to an account has a number. A server follows that number, and forgets the sessions
//! of the accounts that changed, whichever server or command changed them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::watch;
use vaandel_table::secret::SecretHash;

use crate::store::{Account, Store, StoreResult};

/// A server that has not followed the changes for this long trusts nothing that it remembers.
const TRUST_FOR: Duration = Duration::from_secs(10);
/// After more changes than this, it is cheaper to forget everything.
const MOST_CHANGES: i64 = 10_000;

#[derive(Default)]
struct Known {
    sessions: HashMap<SecretHash, (Arc<Account>, Instant)>,
    listeners: HashMap<String, watch::Sender<()>>,
    /// The number of the last change that has been followed, and when that was checked.
    followed: Option<(i64, Instant)>,
}

impl Known {
    fn change(&self) -> Option<i64> {
        self.followed.map(|(change, _)| change)
    }
}

#[derive(Default)]
pub struct SessionCache {
    known: Mutex<Known>,
    following: tokio::sync::Mutex<()>,
}

/// Taken before a session is read, to tell whether a change has overtaken the reading.
pub struct Mark(Option<i64>);

impl SessionCache {
    pub fn get(&self, token: &SecretHash) -> Option<Arc<Account>> {
        let known = self.known.lock();
        let is_trusted = known.followed.is_some_and(|(_, checked)| checked.elapsed() < TRUST_FOR);
        let (account, until) = known.sessions.get(token)?;
        (is_trusted && Instant::now() < *until).then(|| account.clone())
    }

    pub fn mark(&self) -> Mark {
        Mark(self.known.lock().change())
    }

    pub fn keep(&self, mark: Mark, token: &SecretHash, account: Arc<Account>, time: Duration) {
        let mut known = self.known.lock();
        if known.change() == mark.0 {
            known.sessions.insert(token.clone(), (account, Instant::now() + time));
        }
    }

    /// Is woken whenever the account may have changed.
    pub fn listen(&self, account: &str) -> watch::Receiver<()> {
        self.known.lock().listeners.entry(account.to_owned()).or_default().subscribe()
    }

    /// Takes in every change that was stored before this call.
    pub async fn follow(&self, store: &Store) -> StoreResult<()> {
        let _alone = self.following.lock().await;
        let followed = {
            let known = self.known.lock();
            if known.sessions.is_empty() && known.listeners.is_empty() && known.followed.is_none() {
                return Ok(());
            }
            known.change()
        };
        let (checked, latest) = (Instant::now(), store.latest_account_change().await?);
        // The number goes back when a backup is restored.
        let changed: Option<HashSet<_>> = match followed {
            Some(followed) if followed == latest => Some(HashSet::new()),
            Some(followed) if (0..MOST_CHANGES).contains(&(latest - followed)) => {
                Some(store.accounts_changed_since(followed).await?.into_iter().collect())
            }
            _ => None,
        };
        let has_changed = |id: &String| changed.as_ref().is_none_or(|ids| ids.contains(id));
        let mut known = self.known.lock();
        known.followed = Some((latest, checked));
        if followed != Some(latest) {
            known.sessions.retain(|_, (account, _)| !has_changed(&account.id));
            let listeners = known.listeners.iter().filter(|(id, _)| has_changed(id));
            listeners.for_each(|(_, listener)| listener.send_replace(()));
        }
        Ok(())
    }

    /// Lets go of what is no longer used. With nothing left there is nothing to follow.
    pub fn prune(&self) {
        let (mut known, now) = (self.known.lock(), Instant::now());
        known.sessions.retain(|_, (_, until)| *until > now);
        known.listeners.retain(|_, listener| !listener.is_closed());
        if known.sessions.is_empty() && known.listeners.is_empty() {
            known.followed = None;
        }
    }
}
