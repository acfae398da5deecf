//! `vaandel convert`

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use vaandel_records::vgn::Writer;

use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  vaandel convert classic-2015.2-349.xml
  vaandel convert gravon.zip logs/ --gzip > games.vgn.gz

Reads .vgn, Gravon XML, .gsn and UCC referee logs, plain, gzipped or zipped.
A game that does not replay is reported and left out, and makes the exit status 1.";

/// Write game records of any known format as .vgn
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files or folders; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Compress the output
    #[arg(long)]
    gzip: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let stdout = io::stdout().lock();
    ensure!(!(args.gzip && stdout.is_terminal()), "send gzipped output to a file: > games.vgn.gz");
    let mut writer = if args.gzip { Writer::gzipped(stdout) } else { Writer::new(stdout) };
    let (mut written, mut faulty) = (0, 0);
    input::for_each_game(&args.paths, |entry| {
        match (entry.check(None).error, entry.record) {
            (Some(error), _) | (None, Err(error)) => {
                output::error(input::describe(&entry.source, &error));
                faulty += 1;
            }
            (None, Ok(record)) => {
                writer.write(&record)?;
                written += 1;
            }
        }
        Ok(())
    })?;
    drop(writer.finish()?);
    if faulty == 0 {
        return Ok(ExitCode::SUCCESS);
    }
    if written > 0 {
        let games = output::count(written, "game", "games");
        output::note(format_args!("{games} written, {faulty} left out"));
    }
    Ok(ExitCode::FAILURE)
}
