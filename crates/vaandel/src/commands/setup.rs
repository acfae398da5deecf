//! `vaandel setup new` and `vaandel setup read`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use vaandel_ai::suggest_setup;
use vaandel_records::{MAX_SETUP_BYTES, TypedSetup, read_setups};
use vaandel_rules::Variant;

use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  vaandel setup new --count 5
  vaandel setup read my-setup.csv

A setup is written as four rows of ten joined by /, front row first, as its owner sees it:
X marshal, 9 to 2 general to scout, 1 spy, B bomb, F flag, . an empty square.";

const NEW_EXAMPLES: &str = "\
Examples:
  vaandel setup new
  vaandel setup new --variant barrage --count 10 --seed 7";

const READ_EXAMPLES: &str = "\
Examples:
  vaandel setup read my-setup.csv
  vaandel setup read saved.stg
  echo 262m749426 582426s285 b57b65b723 33bvb34b23 | vaandel setup read -

Separators, frames, titles, case and encoding do not matter.
The numbers of pieces tell whether the marshal is 10 or 1.";

/// Suggest setups, or read your own
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Suggest setups, one a line
    #[command(after_help = NEW_EXAMPLES)]
    New {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
        /// The army: classic, barrage or duel
        #[arg(long, default_value_t)]
        variant: Variant,
        /// Repeat the same suggestions [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Read typed or saved setups and print them in our notation, one a line
    #[command(after_help = READ_EXAMPLES)]
    Read {
        /// Text, CSV or .stg; - is standard input
        file: PathBuf,
        /// The file has the back row first, not the front row
        #[arg(long)]
        turn_round: bool,
    },
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.action {
        Action::New { count, variant, seed } => {
            let mut seeds = StdRng::seed_from_u64(seed.unwrap_or_else(rand::random));
            (0..count).try_for_each(|_| output::line(suggest_setup(variant, seeds.next_u64())))?;
        }
        Action::Read { file, turn_round } => print(&read_file(&file)?, turn_round)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The setups in a file or on standard input; at least one.
pub fn read_file(path: &Path) -> anyhow::Result<Vec<TypedSetup>> {
    let is_stdin = input::is_stdin(path);
    let read = || -> anyhow::Result<_> {
        let file: Box<dyn Read> =
            if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        file.take(MAX_SETUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(read_setups(&bytes)?)
    };
    read().with_context(
        || if is_stdin { "standard input".into() } else { path.display().to_string() },
    )
}

fn print(setups: &[TypedSetup], turn_round: bool) -> io::Result<()> {
    for typed in setups {
        output::line(if turn_round { typed.turned_round() } else { typed.setup() })?;
    }
    let doubtful = setups.iter().filter(|typed| typed.flag_in_front()).count();
    if doubtful > 0 && !turn_round {
        let among = match setups.len() {
            1 => String::new(),
            all => format!(" in {doubtful} of {all} setups"),
        };
        output::note(format_args!(
            "note: the flag stands on the front row{among}. \
             If the back row was written first, add --turn-round."
        ));
    }
    Ok(())
}
