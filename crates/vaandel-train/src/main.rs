//! Trains and measures the networks of the computer player. See docs/training.md.

mod calibration;
mod corpus;
mod duel;
mod exploit;
mod files;
mod imitation;
mod league;
mod learning;
mod measure;
mod progress;
mod rng;
mod run;
mod samples;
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
    Train(train::Train),
    Exploit(exploit::Exploit),
    Measure(measure::Measure),
    Duel(duel::Duel),
}

fn run(cli: Cli) -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(cli.threads.unwrap_or(0)).build_global()?;
    match cli.command {
        Command::Train(train) => train.run(),
        Command::Exploit(exploit) => exploit.run(),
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
