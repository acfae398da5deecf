//! Where a database is, and what it means when it cannot be opened.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};

use crate::start_error::StartError;

/// SQLite's primary result codes.
pub const SQLITE_BUSY: u8 = 5;
const SQLITE_CORRUPT: u8 = 11;
const SQLITE_CANTOPEN: u8 = 14;
const SQLITE_NOTADB: u8 = 26;

/// How PostgreSQL since 14, earlier ones, PgBouncer and hosted ones refuse a plain connection.
const DEMANDS_FOR_TLS: [&str; 4] = ["no encryption", "SSL off", "SSL required", "sslmode=require"];
const HOW_TO_GET_TLS: &str = if cfg!(feature = "postgres-tls") {
    "add ?sslmode=require to the URL"
} else {
    "this build has none, so build Vaandel with --features vaandel-server/postgres-tls"
};

#[derive(Clone)]
pub enum Address {
    File(Box<SqliteConnectOptions>),
    Memory,
    Postgres(Box<PgConnectOptions>),
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, StartError> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let options: PgConnectOptions = url.parse().map_err(StartError::database)?;
            // PgBouncer refuses this setting, which no PostgreSQL since 12 needs.
            return Ok(Self::Postgres(Box::new(options.extra_float_digits(None))));
        }
        let rest = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:"));
        let (path, options) = split_options(rest.ok_or(StartError::DatabaseUrl)?);
        let mut may_create = true;
        for option in options.split_terminator('&') {
            match option {
                "mode=rwc" | "cache=private" | "cache=shared" => {}
                "mode=rw" => may_create = false,
                "mode=memory" => return Ok(Self::Memory),
                _ => {
                    let cause = format!("`{option}` is not supported; give only sqlite://FILE");
                    return Err(StartError::Database(cause.into()));
                }
            }
        }
        match path {
            "" => Err(StartError::DatabaseUrl),
            ":memory:" => Ok(Self::Memory),
            path => Ok(Self::file(Path::new(path), may_create)),
        }
    }

    pub fn file(path: &Path, may_create: bool) -> Self {
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(may_create);
        // With less, a power cut could take confirmed moves with it. On macOS a plain flush does
        // not reach the disk itself.
        Self::File(Box::new(options.synchronous(SqliteSynchronous::Full).pragma("fullfsync", "ON")))
    }

    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::File(options) => Some(options.get_filename().to_owned()),
            _ => None,
        }
    }

    /// A failure to open this database, in words that its host can act on.
    pub fn explain(&self, error: sqlx::Error) -> StartError {
        let advice = match self {
            Self::Postgres(options) => postgres_advice(options, &error),
            _ => sqlite_advice(&error).map(str::to_owned),
        };
        match advice {
            Some(advice) => StartError::Database(format!("{advice} ({error})").into()),
            None => StartError::database(error),
        }
    }
}

/// A path as typed, which may hold spaces, a drive letter or a `#`, and the options after it that
/// people add out of habit from other programs.
fn split_options(text: &str) -> (&str, &str) {
    // The first release took any other options as part of the name, and such a file may hold games.
    let name = text.strip_suffix("?mode=rwc").unwrap_or(text);
    if Path::new(name).exists() {
        return (name, "");
    }
    text.rsplit_once('?').filter(|(_, options)| options.contains('=')).unwrap_or((text, ""))
}

pub fn sqlite_code(error: &sqlx::Error) -> Option<u8> {
    let error = error.as_database_error()?;
    error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
    // An extended code has the primary one as its lowest byte.
    error.code()?.parse::<u32>().ok().map(|code| code as u8)
}

fn sqlite_advice(error: &sqlx::Error) -> Option<&'static str> {
    match sqlite_code(error)? {
        SQLITE_CORRUPT | SQLITE_NOTADB => Some(
            "the file is corrupt, or is no SQLite database; if it held your games, move it aside \
             with its -wal and -shm files, and `vaandel restore` a backup",
        ),
        SQLITE_CANTOPEN => Some("the file or its folder does not exist, or may not be used"),
        _ => None,
    }
}

fn postgres_advice(options: &PgConnectOptions, error: &sqlx::Error) -> Option<String> {
    let place = match options.get_socket() {
        Some(folder) => folder.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    match error {
        sqlx::Error::Io(cause)
            if matches!(cause.kind(), ErrorKind::ConnectionRefused | ErrorKind::NotFound) =>
        {
            Some(format!("PostgreSQL is not running at {place}"))
        }
        sqlx::Error::Io(_) => Some(format!("PostgreSQL cannot be reached at {place}")),
        sqlx::Error::Tls(_) if !cfg!(feature = "postgres-tls") => {
            Some(format!("the URL asks for TLS; {HOW_TO_GET_TLS}"))
        }
        sqlx::Error::Database(refusal)
            if DEMANDS_FOR_TLS.iter().any(|words| refusal.message().contains(words)) =>
        {
            Some(format!(
                "PostgreSQL at {place} does not let this user in without TLS; {HOW_TO_GET_TLS}"
            ))
        }
        // No database of that name.
        sqlx::Error::Database(refusal) if refusal.code().as_deref() == Some("3D000") => {
            Some(format!("PostgreSQL at {place} has no such database; make it with `createdb`"))
        }
        // Duplicate and unknown prepared statements: our session has changed hands.
        sqlx::Error::Database(refusal)
            if matches!(refusal.code().as_deref(), Some("42P05" | "26000")) =>
        {
            Some(format!("a pooler at {place} must be in session mode"))
        }
        _ => None,
    }
}
