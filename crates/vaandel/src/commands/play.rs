//! `vaandel play`

mod arrange;
mod console;
mod narration;
mod request;
mod save;
mod session;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ColorChoice, ValueEnum};
use rand::rngs::StdRng;
use rand::{Rng, RngExt, SeedableRng};
use vaandel_ai::{Computer, Level, Player, Strength, suggest_setup};
use vaandel_records::{read_setups, read_starts};
use vaandel_rules::{Game, Rules, Side, Variant};
use vaandel_table::strength::label;

use crate::board::{Look, Numbering};
use crate::{input, output};
use console::Console;
use save::{SaveFile, Sitting};

const EXAMPLES: &str = "\
Examples:
  vaandel play
  vaandel play --level 1 --variant barrage --marshal 1
  vaandel play --side blue --rules tournament --setup mine.txt --save game.vgn
  vaandel play --start Fa1.Bb1.Xe4ms.3j2_1e7m.8a6m.Fj10_red
  vaandel play --resume game.vgn
  printf 'moves\\nresign\\n' | vaandel play --seed 1

Type a move as e4-e5, or help for everything else.";

/// Play against the computer in the terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// From 1, a child's first game, to 5, full strength
    #[arg(long, value_name = "N", default_value = "3")]
    level: Level,
    /// The same range in finer steps, from 1 to 20
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "resume"])]
    strength: Option<Strength>,
    /// Your colour; Red moves first [default: red, or the side to move in --start]
    #[arg(long, value_enum, ignore_case = true)]
    side: Option<Seat>,
    /// The army: classic, barrage or duel [default: classic, or that of --setup]
    #[arg(long)]
    variant: Option<Variant>,
    /// basic or tournament, then any changes, as in "tournament two-squares=5"
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Your setup, as text or a file [default: a suggestion]
    #[arg(long)]
    setup: Option<String>,
    /// Begin from this position, as text or a file
    #[arg(long, conflicts_with_all = ["variant", "setup"])]
    start: Option<String>,
    /// The marshal's number, as in the box that you know
    #[arg(long, value_enum, default_value_t = Numbering::Ten)]
    marshal: Numbering,
    /// Hide ranks again after a fight, and do not mark pieces that have moved
    #[arg(long)]
    no_aids: bool,
    /// Keep the game in this new .vgn file, after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a game that was kept with --save
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["level", "side", "variant", "rules", "setup", "start", "save"])]
    resume: Option<PathBuf>,
    /// Repeat the same setups and answers [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// When to use colour
    #[arg(long, alias = "colour", value_name = "WHEN", default_value_t)]
    color: ColorChoice,
}

impl Args {
    fn strength(&self) -> Strength {
        self.strength.unwrap_or(self.level.into())
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Seat {
    Red,
    Blue,
    Random,
}

impl Seat {
    fn side(self, rng: &mut StdRng) -> Side {
        match self {
            Self::Red => Side::Red,
            Self::Blue => Side::Blue,
            Self::Random => Side::ALL[rng.random_range(0..2)],
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut rng = StdRng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut console = Console::new(args.color);
    let look = Look { numbering: args.marshal, aids: !args.no_aids };
    let (sitting, file) = match &args.resume {
        Some(path) => SaveFile::resume(path).map(|(sitting, file)| (Some(sitting), Some(file)))?,
        None => {
            let file = args.save.as_deref().map(SaveFile::reserve).transpose()?;
            (new_game(&args, &mut console, look, &mut rng)?, file)
        }
    };
    if let Some(sitting) = sitting {
        session::play(sitting, file, &mut console, look, rng.next_u64())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` when the player leaves before the game starts.
fn new_game(
    args: &Args,
    console: &mut Console,
    look: Look,
    rng: &mut StdRng,
) -> anyhow::Result<Option<Sitting>> {
    if let Some(given) = &args.start {
        return game_from_start(args, given, console, rng).map(Some);
    }
    let side = args.side.map_or(Side::Red, |seat| seat.side(rng));
    let given = args.setup.as_deref().map(|it| input::read_file_or_text("setup", it, read_setups));
    let given = given.transpose()?.map(|all| arrange::accept(all[0], console)).transpose()?;
    let variant = args.variant.or(given.map(|setup| setup.variant())).unwrap_or_default();
    let proposal = given.unwrap_or_else(|| suggest_setup(variant, rng.next_u64()));
    proposal.check_variant(variant)?;
    let (strength, rules) = (args.strength(), args.rules);
    let theirs = Computer::strength(strength, rng.next_u64()).setup(variant);

    console.say(format_args!(
        "You are {side}, against {}: {variant}, {rules} rules.",
        label(strength)
    ))?;
    let Some(own) = arrange::arrange(proposal, (side, rules), console, look, rng)? else {
        return Ok(None);
    };
    let (red, blue) = if side == Side::Red { (own, theirs) } else { (theirs, own) };
    Ok(Some(Sitting { game: Game::new(rules, &red, &blue)?, side, strength, assisted: false }))
}

fn game_from_start(
    args: &Args,
    given: &str,
    console: &mut Console,
    rng: &mut StdRng,
) -> anyhow::Result<Sitting> {
    let starts = input::read_file_or_text("start", given, read_starts)?;
    if starts.len() > 1 {
        output::note(format_args!("note: playing the first of {} starts", starts.len()));
    }
    let (start, strength, rules) = (starts[0], args.strength(), args.rules);
    let side = args.side.map_or(start.turn(), |seat| seat.side(rng));
    console.say(format_args!(
        "You are {side}, against {}: a given start, {rules} rules.",
        label(strength)
    ))?;
    Ok(Sitting { game: Game::from_start(rules, &start), side, strength, assisted: false })
}
