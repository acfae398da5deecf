//! The host's powers over accounts.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde::Serialize;
use thiserror::Error;
use vaandel_club::names;

use crate::config::Limits;
use crate::metrics::Metrics;
use crate::passwords::{hash_recovery_code, new_recovery_code};
use crate::services::accounts::new_account;
use crate::start_error::StartError;
use crate::store::{Account, Store, StoreError};

/// The members in a database. Servers that use it act on each change within about a second, and a
/// server that starts later does so then. A member is named in any case.
pub struct Roster {
    store: Store,
}

/// A member, as the host sees them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RosterEntry {
    /// As others see it.
    pub name: String,
    /// Whether the account is a program's.
    pub bot: bool,
    /// Whether the member's games are kept from others.
    pub private: bool,
    /// Whether the host has banned them.
    pub banned: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
    /// The last use of a session that has not ended, to within an hour.
    pub used_at: Option<i64>,
}

/// Why the roster was not read or not changed.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum RosterError {
    /// No member has this name.
    #[error("no member is called {0:?}")]
    NoSuchMember(String),
    /// No member may have the new name, for this reason.
    #[error("{0}")]
    BadName(String),
    /// The new name is another member's, or looks like it.
    #[error("a member is called {0:?}, or something that looks like it")]
    NameTaken(String),
    /// Reading or writing failed.
    #[error("the database failed: {0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl From<StoreError> for RosterError {
    fn from(error: StoreError) -> Self {
        Self::Failed(Box::new(error))
    }
}

/// Boxed, or the crate that awaits it would compile it all again.
type Outcome<'a, T> = BoxFuture<'a, Result<T, RosterError>>;

impl Roster {
    /// Opens the database at this URL, which must exist, and upgrades its tables as a server does.
    pub fn open(database: &str) -> BoxFuture<'_, Result<Self, StartError>> {
        Box::pin(async move {
            Ok(Self { store: Store::open_existing(database, Arc::new(Metrics::new())).await? })
        })
    }

    /// Every member, by name.
    pub fn list(&self) -> Outcome<'_, Vec<RosterEntry>> {
        let entry = |(Account { name, bot, private, banned, created_at, .. }, used_at)| {
            RosterEntry { name, bot, private, banned, created_at, used_at }
        };
        Box::pin(async move { Ok(self.store.roster().await?.into_iter().map(entry).collect()) })
    }

    /// Makes an account, and returns the recovery code with which its member chooses a password.
    pub fn add<'a>(&'a self, name: &'a str, bot: bool) -> Outcome<'a, String> {
        Box::pin(async move {
            let (account, code) = (new_account(checked(name)?, bot), new_recovery_code());
            let added = self.store.add_account(&account, None, &hash_recovery_code(&code)).await?;
            added.then_some(code).ok_or(RosterError::NameTaken(account.name))
        })
    }

    /// Voids a member's password, recovery code and sessions, and returns a new recovery code.
    pub fn reset<'a>(&'a self, name: &'a str) -> Outcome<'a, String> {
        Box::pin(async move {
            let (id, code) = (self.id_of(name).await?, new_recovery_code());
            self.store.reset_account(&id, &hash_recovery_code(&code)).await?;
            Ok(code)
        })
    }

    /// Gives a member another name, also in the games that they have played.
    pub fn rename<'a>(&'a self, name: &'a str, new_name: &'a str) -> Outcome<'a, ()> {
        Box::pin(async move {
            let (id, new_name) = (self.id_of(name).await?, checked(new_name)?);
            let renamed = self.store.rename_account(&id, &new_name).await?;
            renamed.then_some(()).ok_or(RosterError::NameTaken(new_name))
        })
    }

    /// Shuts a member out, which ends their running games and challenges, or lets them back in.
    pub fn set_banned<'a>(&'a self, name: &'a str, banned: bool) -> Outcome<'a, ()> {
        Box::pin(async move { Ok(self.store.set_banned(&self.id_of(name).await?, banned).await?) })
    }

    /// Closes the database.
    pub async fn close(self) {
        self.store.close().await;
    }

    async fn id_of(&self, name: &str) -> Result<String, RosterError> {
        let account = self.store.account_named(&names::key(name)).await?;
        Ok(account.ok_or_else(|| RosterError::NoSuchMember(name.to_owned()))?.id)
    }
}

fn checked(name: &str) -> Result<String, RosterError> {
    let name = names::checked(name, Limits::default().name_length);
    name.map_err(|error| RosterError::BadName(error.to_string()))
}
