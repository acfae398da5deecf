//! Trains and measures the networks of the computer player. See docs/training.md.

mod corpus;
mod dice;
mod duel;
mod examples;
mod imitation;
mod league;
mod learning;
mod measure;
mod progress;
mod student;
mod train;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    /// Threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<usize>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Recipe),
    Measure(measure::Measure),
    Duel(duel::Duel),
}

fn run(cli: Cli) -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(cli.threads.unwrap_or(0)).build_global()?;
    match cli.command {
        Command::Train(recipe) => recipe.run(),
        Command::Measure(measure) => measure.run(),
        Command::Duel(duel) => duel.run(),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
