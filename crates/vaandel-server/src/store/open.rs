//! An open database. Its queries are in this folder's other files, by subject.

use std::sync::Arc;

use super::address::Address;
use super::connect::{Database, reach};
use super::notices;
use super::pool::Pool;
use super::writer::Writer;
use crate::metrics::Metrics;
use crate::start_error::StartError;

pub struct Store {
    pub(super) database: Database,
    pub(super) writer: Writer,
}

impl Store {
    /// Connects, and brings the tables up to date.
    pub async fn open(url: &str, metrics: Arc<Metrics>) -> Result<Self, StartError> {
        let database = Database::open(url).await?;
        Ok(Self { writer: Writer::start(database.clone(), metrics), database })
    }

    /// As [`Store::open`], but a missing file is an error.
    pub async fn open_existing(url: &str, metrics: Arc<Metrics>) -> Result<Self, StartError> {
        if let Some(file) = Address::parse(url)?.path() {
            reach(&Address::file(&file, false)).await?;
        }
        Self::open(url, metrics).await
    }

    /// Connections for queries that change nothing.
    pub(super) fn reads(&self) -> &Pool {
        &self.database.reads
    }

    /// Connections for queries that write. SQLite has only one, so hold it briefly.
    pub(super) fn writes(&self) -> &Pool {
        &self.database.writes
    }

    /// Reports the id and version of each game that any server stores, for as long as it is
    /// polled. On SQLite it returns at once.
    pub async fn follow_changes(&self, changed: impl Fn(&str, i64)) {
        notices::follow(&self.database, changed).await;
    }

    pub async fn close(&self) {
        self.reads().close().await;
        self.writes().close().await;
    }
}
