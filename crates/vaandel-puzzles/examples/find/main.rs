//! Finds puzzles in the computer's games against itself. docs/puzzles.md has the commands.

mod pick;
mod play;
mod spot;
mod spy;
mod theme;
mod vet;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use vaandel_puzzles::Puzzle;
use vaandel_rules::Variant;

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Flags,
    Spies,
}

#[derive(Parser)]
enum Command {
    /// Plays games, and prints the positions that may hold a puzzle
    Spot {
        #[arg(long)]
        variant: Variant,
        #[arg(long)]
        games: u64,
        /// The first game's seed; each later game takes the next
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Starts each side with only this many pieces that move, the spy and the marshal among them
        #[arg(long)]
        pieces: Option<usize>,
        /// Looks only for one of the rare kinds
        #[arg(long)]
        only: Option<Kind>,
    },
    /// Reads such positions from standard input, and prints those that are good puzzles
    Vet,
    /// Reads such puzzles from standard input, and adds the best new ones to a file of puzzles
    Pick {
        file: PathBuf,
        /// Fills each theme up to this many
        #[arg(long)]
        per_theme: usize,
    },
}

/// The puzzles on standard input, one a line.
fn read_finds() -> anyhow::Result<Vec<Puzzle>> {
    let read = |(number, line): (usize, std::io::Result<String>)| {
        line?.parse().map_err(|error| anyhow::anyhow!("line {number}: {error}"))
    };
    (1..).zip(std::io::stdin().lines()).map(read).collect()
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Spot { variant, games, seed, pieces, only } => {
            for seed in (seed..).take(games as usize) {
                let game = play::game(variant, pieces, seed);
                let drafts = match only {
                    Some(Kind::Spies) => spy::in_game(&game, variant),
                    _ => spot::in_game(&game, variant, only.is_some()),
                };
                drafts.iter().for_each(|draft| println!("{draft}"));
            }
        }
        Command::Vet => vet::all(read_finds()?),
        Command::Pick { file, per_theme } => pick::add(&file, read_finds()?, per_theme)?,
    }
    Ok(())
}
