//! `vaandel setup new` and `vaandel setup read`

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use vaandel_ai::suggest_setup;
use vaandel_records::{TypedSetup, read_setups};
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
The numbers of pieces tell whether the marshal is 10 or 1.
A game record or a whole board gives Red's setup and then Blue's.";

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
        /// Text, CSV, .xlsx, .ods, .stg or a game record; - is standard input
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
        Action::Read { file, turn_round } => {
            print(&input::read_file(&file, read_setups)?, turn_round)?
        }
    }
    Ok(ExitCode::SUCCESS)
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
