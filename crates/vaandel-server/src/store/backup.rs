//! Backing up and restoring. A backup is a SQLite file with the tables of the database that it was
//! made of, whichever engine that had. Nothing is migrated, so an earlier release can go on with
//! what is restored.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use futures_util::future::BoxFuture;
use sqlx::AssertSqlSafe;
use thiserror::Error;

use super::address::Address;
use super::connect::{Engine, reach};
use super::connection::Connection;
use super::copy::{copy_rows, drop_tables, tables_at};
use super::migrate::{LATEST, migrator, version_of};
use super::pool::Pool;
use crate::start_error::StartError;

/// A server that has shown a sign of life within this many milliseconds is running.
const RUNNING_WITHIN: i64 = 5_000;

/// Why a backup was not made or not restored. Nothing has been changed.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The database could not be opened.
    #[error(transparent)]
    Open(#[from] StartError),
    /// No server has ever used the database.
    #[error("the database holds nothing of Vaandel's")]
    NothingToBackUp,
    /// A backup would overwrite a file that is not an earlier backup.
    #[error("the file exists, and is not an earlier backup")]
    WouldOverwrite,
    /// The file to restore is something else, or is damaged.
    #[error("the file is not a whole backup of Vaandel's: {0}")]
    NotABackup(String),
    /// A later release made the backup.
    #[error("the backup was made by a newer version of Vaandel; upgrade this one")]
    NewerBackup,
    /// The database holds games or members, and replacing them was not asked for.
    #[error("the database already holds games or members")]
    WouldReplace,
    /// A server is using the database that would be replaced.
    #[error("a server has used the database within the last 5 seconds; stop every server first")]
    InUse,
    /// Reading or writing failed on the way.
    #[error("{0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl BackupError {
    fn failed(error: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Failed(Box::new(error))
    }
}

/// Copies the database at this URL to a file, as it is at one moment, while servers go on using it.
/// An earlier backup of that name is replaced once the new one is whole. Returns how many games,
/// played and imported, it holds.
pub async fn back_up(database: &str, file: &Path) -> Result<u64, BackupError> {
    make_backup(database, file).await
}

/// Puts a backup in place of all that the database at this URL holds, in one transaction. Without
/// `replace`, that must hold no games or members. Returns how many games there are now.
pub async fn restore(file: &Path, database: &str, replace: bool) -> Result<u64, BackupError> {
    restore_backup(file, database, replace).await
}

/// Boxed, or the crate that awaits it would compile it all again.
type Copying<'a> = BoxFuture<'a, Result<u64, BackupError>>;

fn make_backup<'a>(database: &'a str, file: &'a Path) -> Copying<'a> {
    Box::pin(async move {
        let address = Address::parse(database)?;
        let address = address.path().map_or(address, |path| Address::file(&path, false));
        reach(&address).await?;
        if !may_overwrite(file, &address).await.map_err(BackupError::failed)? {
            return Err(BackupError::WouldOverwrite);
        }
        let folder = file.parent().unwrap_or(Path::new(""));
        let draft = tempfile::Builder::new().prefix(".vaandel-backup").tempfile_in(folder);
        let draft = draft.map_err(BackupError::failed)?.into_temp_path();
        let games = copy(&address, &Address::file(&draft, false), false).await?;
        draft.persist(file).map_err(BackupError::failed)?;
        Ok(games)
    })
}

fn restore_backup<'a>(file: &'a Path, database: &'a str, replace: bool) -> Copying<'a> {
    Box::pin(async move {
        let address = Address::parse(database)?;
        File::open(file).map_err(BackupError::failed)?;
        match checked_version(file).await.map_err(BackupError::NotABackup)? {
            0 => return Err(BackupError::NotABackup("it has none of our tables".into())),
            1..=LATEST => {}
            _ => return Err(BackupError::NewerBackup),
        }
        reach(&address).await?;
        copy(&Address::file(file, false), &address, replace).await
    })
}

async fn may_overwrite(file: &Path, database: &Address) -> io::Result<bool> {
    /// The byte of SQLite's header that is 2 in a file that a server has used, and otherwise 1.
    const WRITE_VERSION: usize = 18;
    let mut header = Vec::new();
    match File::open(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
        opened => opened?.take(100).read_to_end(&mut header)?,
    };
    let source = database.path().map(|path| path.canonicalize()).transpose()?;
    if source == Some(file.canonicalize()?) {
        return Ok(false);
    }
    Ok(header.is_empty()
        || header.get(WRITE_VERSION) == Some(&1)
            && checked_version(file).await.is_ok_and(|v| v > 0))
}

/// The version of the tables in a file, or what is wrong with it.
async fn checked_version(file: &Path) -> Result<i64, String> {
    let pool = Pool::unhurried(&Address::file(file, false));
    let checking = async {
        let mut connection = pool.acquire().await?;
        let check = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        let damage = Some(check.fetch_one(&mut connection).await?).filter(|found| found != "ok");
        Ok(damage.map_or(Ok(version_of(&mut connection).await?), Err))
    };
    let checked: sqlx::Result<_> = checking.await;
    pool.close().await;
    checked.map_err(|error| error.to_string())?
}

async fn copy(from: &Address, to: &Address, replace: bool) -> Result<u64, BackupError> {
    let pools = [from, to].map(Pool::unhurried);
    let copying = async {
        let (mut from, mut to) = (pools[0].acquire().await?, pools[1].acquire().await?);
        replace_all(&mut from, &mut to, replace).await
    };
    let copied = copying.await;
    for pool in pools {
        pool.close().await;
    }
    copied.map_err(BackupError::failed)?
}

/// The outer error is a failure, and the inner one a refusal.
async fn replace_all(
    from: &mut Connection,
    to: &mut Connection,
    replace: bool,
) -> sqlx::Result<Result<u64, BackupError>> {
    let snapshot = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    let reading = if from.is_postgres() { snapshot } else { "BEGIN" };
    let writing = if to.is_postgres() { "BEGIN" } else { "BEGIN IMMEDIATE" };
    let (mut from, mut to) = (from.begin_with(reading).await?, to.begin_with(writing).await?);
    let (version, replaced) = (version_of(&mut from).await?, version_of(&mut to).await?);
    if version == 0 {
        return Ok(Err(BackupError::NothingToBackUp));
    } else if version.max(replaced) > LATEST {
        return Ok(Err(StartError::NewerDatabase.into()));
    }
    if replaced > 0 {
        if is_in_use(&mut to).await? {
            return Ok(Err(BackupError::InUse));
        } else if !replace && has_content(&mut to, replaced).await? {
            return Ok(Err(BackupError::WouldReplace));
        }
        // Only our own tables: the database may be shared with something else.
        drop_tables(&tables_at(replaced).await?, &mut to).await?;
    }
    to.migrate(&migrator(version)).await?;
    copy_rows(&tables_at(version).await?, &mut from, &mut to).await?;
    // The servers of the original do not serve the copy.
    sqlx::query("DELETE FROM servers").execute(&mut *to).await?;
    let games = count_games(&mut to, version).await?;
    to.commit().await?;
    Ok(Ok(games))
}

async fn is_in_use(connection: &mut Connection) -> sqlx::Result<bool> {
    let engine = if connection.is_postgres() { Engine::Postgres } else { Engine::Sqlite };
    let now = engine.wall_clock();
    let running = format!("SELECT count(*) FROM servers, uptime WHERE abs({now} - beat_at) < $1");
    let running = sqlx::query_scalar::<_, i64>(AssertSqlSafe(running)).bind(RUNNING_WITHIN);
    Ok(running.fetch_one(connection).await? > 0)
}

/// Whether the database holds anything that somebody would miss.
async fn has_content(connection: &mut Connection, version: i64) -> sqlx::Result<bool> {
    const FIRST_WITH_ACCOUNTS: i64 = 5;
    let has_games = count_games(connection, version).await? > 0;
    if has_games || version < FIRST_WITH_ACCOUNTS {
        return Ok(has_games);
    }
    Ok(sqlx::query("SELECT 1 FROM accounts LIMIT 1").fetch_optional(connection).await?.is_some())
}

async fn count_games(connection: &mut Connection, version: i64) -> sqlx::Result<u64> {
    let count = match version {
        1 => "SELECT count(*) FROM games",
        _ => "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM imported_games)",
    };
    sqlx::query_scalar(count).fetch_one(connection).await.map(i64::unsigned_abs)
}
