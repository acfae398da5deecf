//! `vaandel bot`: the computer as a player under someone else's referee.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::value_parser;
use vaandel_ai::{Computer, Level, Strength};
use vaandel_arena::{read_weights, ucc};
use vaandel_rules::Rules;

/// Keeps a level inside the original referee's two seconds, even on a busy machine.
const SAFE_TIME: Duration = Duration::from_millis(1500);

const EXAMPLES: &str = "\
Examples:
  vaandel bot                              Full strength
  vaandel bot --move-time 100 --threads 2  Full strength, a tenth of a second a move
  vaandel match greedy 'ucc:vaandel bot --level 2' --games 10

The original referee passes no arguments: give it a script that does `exec vaandel bot ...`.";

/// Play one game as a UCC bot, on standard input and output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How well to play, from 1 to 5 [default: 5]
    #[arg(long, value_name = "N")]
    level: Option<Level>,

    /// The same range in finer steps, from 1 to 20
    #[arg(long, value_name = "N", conflicts_with = "level")]
    strength: Option<Strength>,

    /// Play by the weights in this file [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,

    /// Think this many milliseconds a move; with --level or --strength, at most this many
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=3_600_000))]
    move_time: Option<u64>,

    /// Think on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=64))]
    threads: u16,

    /// The rules that the referee applies, which the protocol does not tell
    #[arg(long, value_name = "R", default_value = "basic")]
    rules: Rules,

    /// Repeat the same setup and choices [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(rand::random);
    let strength = args.strength.or(args.level.map(Strength::from));
    let computer = match (strength, args.move_time.map(Duration::from_millis)) {
        (None, Some(time)) => Computer::search(time, seed),
        (strength, time) => Computer::strength(strength.unwrap_or(Strength::STRONGEST), seed)
            .with_deadline(time.unwrap_or(SAFE_TIME)),
    };
    let mut computer = computer.with_threads(args.threads.into());
    if let Some(path) = &args.weights {
        computer = computer.with_weights(&read_weights(path)?);
    }
    ucc::play(&mut computer, args.rules, io::stdin().lock(), io::stdout())?;
    Ok(ExitCode::SUCCESS)
}
