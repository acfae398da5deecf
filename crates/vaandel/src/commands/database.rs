//! The `--database` option, which every command that opens the database shares.

use anyhow::Context;
use vaandel_server::StartError;

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// Where games are kept: sqlite://FILE or postgres://... [default: a file in your data folder]
    #[arg(long, value_name = "URL", env = "VAANDEL_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseArg {
    pub fn url(&self) -> anyhow::Result<String> {
        if let Some(url) = &self.database {
            return Ok(url.clone());
        }
        let folders = directories::ProjectDirs::from("", "", "vaandel")
            .context("you have no home folder to keep games in; use --database sqlite://FILE")?;
        let folder = folders.data_local_dir();
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(format!("sqlite://{}", folder.join("games.db").display()))
    }
}

/// Names the database in an error about it. A PostgreSQL URL may hold a password, so only a file
/// is ever named.
pub fn explain(error: StartError, url: &str) -> anyhow::Error {
    match (&error, url.strip_prefix("sqlite://")) {
        (StartError::Database(_) | StartError::NewerDatabase, Some(file)) => {
            anyhow::Error::new(error).context(file.to_owned())
        }
        _ => error.into(),
    }
}
