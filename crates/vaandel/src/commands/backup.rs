//! `vaandel backup`.

use std::path::PathBuf;
use std::process::ExitCode;

use vaandel_server::BackupError;

use super::database::{DatabaseArg, explain};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  vaandel backup backup.db                         The games in your data folder
  vaandel backup backup.db --database postgres://vaandel@db/vaandel";

/// Copy all stored games and members to a file, while the server may go on running
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write. An earlier backup of this name is replaced
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

pub fn run(Args { file, database }: Args) -> anyhow::Result<ExitCode> {
    anyhow::ensure!(file.as_os_str() != "-", "a backup goes to a file, not to standard output");
    let (url, name) = (database.url()?, file.display());
    let copied = tokio::runtime::Runtime::new()?.block_on(vaandel_server::back_up(&url, &file));
    let games = copied.map_err(|error| match error {
        BackupError::Open(error) => explain(error, &url),
        error => anyhow::Error::new(error).context(format!("cannot back up to {name}")),
    })?;
    let games = output::count(games as usize, "game", "games");
    output::note(format_args!("Backed up {games} to {name}."));
    Ok(ExitCode::SUCCESS)
}
