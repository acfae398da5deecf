//! Storing a tournament's next version, with all that follows from it.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;
use vaandel_club::tournament::{Filing, Note, Tournament};
use vaandel_table::api::BySide;
use vaandel_table::api::tournaments::TournamentPhase;
use vaandel_table::{ApiError, ApiResult};

use super::connection::Connection;
use super::error::{StoreError, StoreResult};
use super::open::Store;
use super::ratings;
use super::sql::tuples;
use super::tournaments::Event;
use super::uptime::wall_clock;

const ROWS_PER_STATEMENT: usize = 200;

/// A table that lists something of each tournament, with one flag.
struct Index {
    table: &'static str,
    key: &'static str,
    flag: &'static str,
    rows: fn(&Tournament) -> BTreeMap<&str, bool>,
}

const INDEXES: [Index; 2] = [
    Index {
        table: "tournament_members",
        key: "account_id",
        flag: "takes_part",
        rows: |tournament| tournament.accounts(),
    },
    Index {
        table: "tournament_games",
        key: "game_id",
        flag: "due",
        rows: |tournament| tournament.open_games().collect(),
    },
];

impl Store {
    /// Stores the version after `before`, or the first. False if somebody else already has.
    pub async fn write_event(&self, before: Option<&Tournament>, event: &Event) -> ApiResult<bool> {
        let state = event.tournament.encode()?;
        let entries = event.tournament.notes.iter().map(serde_json::to_string);
        let entries: Vec<_> = entries.collect::<Result<_, _>>().map_err(ApiError::internal)?;
        let mut connection = self.writes().acquire().await.map_err(StoreError::from)?;
        let written = write(&mut connection, before, event, state, entries).await;
        if written.is_err() {
            connection.close_on_drop();
        }
        Ok(written.map_err(StoreError::from)?)
    }

    /// False if it has changed since this version.
    pub async fn delete_tournament(&self, id: &str, version: i64) -> StoreResult<bool> {
        let mut transaction = self.writes().begin().await?;
        let lock = "UPDATE tournaments SET version = version WHERE id = $1 AND version = $2";
        let locked = sqlx::query(lock).bind(id).bind(version).execute(&mut *transaction).await?;
        if locked.rows_affected() == 0 {
            return Ok(false);
        }
        for sql in [
            "DELETE FROM tournament_members WHERE tournament_id = $1",
            "DELETE FROM tournament_games WHERE tournament_id = $1",
            "DELETE FROM tournament_log WHERE tournament_id = $1",
            "DELETE FROM season_tournaments WHERE tournament_id = $1",
            "DELETE FROM tournaments WHERE id = $1",
        ] {
            sqlx::query(sql).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }
}

async fn write(
    connection: &mut Connection,
    before: Option<&Tournament>,
    Event { version, tournament, people, .. }: &Event,
    state: String,
    entries: Vec<String>,
) -> sqlx::Result<bool> {
    let query = sqlx::query(match before {
        Some(_) => {
            "UPDATE tournaments SET version = $2, finished = $3, updated_at = $4, state = $5
             WHERE id = $1 AND version = $2 - 1"
        }
        None => {
            "INSERT INTO tournaments
                 (id, version, finished, updated_at, state, created_by, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
        }
    });
    let is_finished = tournament.phase(people) == TournamentPhase::Finished;
    let mut query = query.bind(&tournament.id).bind(version).bind(i64::from(is_finished));
    query = query.bind(wall_clock()).bind(state);
    if before.is_none() {
        query = query.bind(tournament.creator()).bind(tournament.created_at);
    }
    let mut transaction = connection.begin().await?;
    if query.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(false);
    }
    for index in &INDEXES {
        index.update(&mut transaction, before, tournament).await?;
    }
    let notes: Vec<_> = tournament.notes.iter().zip(entries).collect();
    for notes in notes.chunks(ROWS_PER_STATEMENT) {
        append_log(&mut transaction, &tournament.id, notes).await?;
    }
    for filing in &tournament.filings {
        match filing {
            Filing::Game { id, result } => {
                ratings::correct_result(&mut transaction, id, *result).await?;
            }
            Filing::Board { id, variant, accounts, result } => {
                let accounts = BySide::from_fn(|side| accounts[side].as_str());
                let now = wall_clock();
                ratings::enter_board_result(&mut transaction, id, *variant, accounts, *result, now)
                    .await?;
            }
        }
    }
    transaction.commit().await?;
    Ok(true)
}

async fn append_log(
    transaction: &mut Connection,
    tournament: &str,
    notes: &[(&Note, String)],
) -> sqlx::Result<()> {
    let query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO tournament_log (tournament_id, number, account_id, entry) VALUES {}",
        tuples(notes.len(), 4)
    )));
    let query = notes.iter().fold(query, |query, (note, entry)| {
        query.bind(tournament).bind(note.number as i64).bind(note.account.as_deref()).bind(entry)
    });
    query.execute(transaction).await.map(drop)
}

impl Index {
    async fn update(
        &self,
        transaction: &mut Connection,
        before: Option<&Tournament>,
        after: &Tournament,
    ) -> sqlx::Result<()> {
        let Self { table, key, flag, rows } = self;
        let (old, new) = (before.map(rows).unwrap_or_default(), rows(after));
        for &gone in old.keys().filter(|&key| !new.contains_key(key)) {
            let sql = format!("DELETE FROM {table} WHERE tournament_id = $1 AND {key} = $2");
            let query = sqlx::query(AssertSqlSafe(sql)).bind(&after.id).bind(gone);
            query.execute(&mut *transaction).await?;
        }
        let changed: Vec<_> =
            new.into_iter().filter(|(key, it)| old.get(key) != Some(it)).collect();
        for rows in changed.chunks(ROWS_PER_STATEMENT) {
            let query = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO {table} (tournament_id, {key}, {flag}) VALUES {}
                 ON CONFLICT (tournament_id, {key}) DO UPDATE SET {flag} = excluded.{flag}",
                tuples(rows.len(), 3)
            )));
            let query = rows.iter().fold(query, |query, &(key, flag)| {
                query.bind(&after.id).bind(key).bind(i64::from(flag))
            });
            query.execute(&mut *transaction).await?;
        }
        Ok(())
    }
}
