//! Why a server could not start.

use std::io;

use thiserror::Error;

/// Why a server could not start.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum StartError {
    /// [`Config::database`](crate::Config::database) names neither SQLite nor PostgreSQL.
    #[error("the database must be sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME")]
    DatabaseUrl,
    /// The database could not be opened or migrated.
    #[error("cannot open the database: {0}")]
    Database(Box<dyn std::error::Error + Send + Sync>),
    /// A later release has migrated the database.
    #[error("the database was written by a newer version of Vaandel; upgrade this one")]
    NewerDatabase,
    /// [`Config::public_url`](crate::Config::public_url) is not a bare web address.
    #[error("the public URL must be like https://example.org, without a path")]
    PublicUrl,
    /// The listener is unusable.
    #[error("cannot listen: {0}")]
    Listen(io::Error),
}

impl StartError {
    pub(crate) fn database(error: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Database(Box::new(error))
    }
}
