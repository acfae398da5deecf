//! `vaandel restore`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use vaandel_server::BackupError;

use super::database::{DatabaseArg, explain};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  vaandel restore backup.db --replace              Go back to the backup
  vaandel restore backup.db --database postgres://vaandel@db/vaandel
                                                   Move to a new PostgreSQL";

/// Put a backup in place, with every server stopped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file that `vaandel backup` made, of either kind of database
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
    /// Delete all that the database holds now: games, members, ratings and tournaments
    #[arg(long)]
    replace: bool,
}

pub fn run(Args { file, database, replace }: Args) -> anyhow::Result<ExitCode> {
    let (url, name) = (database.url()?, file.display());
    let restoring = vaandel_server::restore(&file, &url, replace);
    let games =
        tokio::runtime::Runtime::new()?.block_on(restoring).map_err(|error| match error {
            BackupError::Open(error) => explain(error, &url),
            BackupError::WouldReplace => {
                anyhow!("{error}; add --replace to put {name} in their place")
            }
            error => anyhow::Error::new(error).context(format!("cannot restore {name}")),
        })?;
    let games = output::count(games as usize, "game", "games");
    output::note(format_args!("Restored {games} from {name}."));
    Ok(ExitCode::SUCCESS)
}
