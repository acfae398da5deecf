//! `vaandel match`: a series of games between two players.

mod progress;
mod report;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::error::ErrorKind;
use clap::value_parser;
use vaandel_arena::{Entrant, Error, Match, PlayedGame, Sprt, Stop};
use vaandel_records::read_starts;
use vaandel_rules::{Rules, Start, Variant};

use crate::{input, new_file, output};
use progress::Progress;
use report::Report;

/// The status that shells give a program ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

const EXAMPLES: &str = "\
Players:
  random, greedy, waiter, rusher, bluffer  Scripted players that never change
  level:N                                  The computer at level 1 to 5
  strength:N                               The same range in finer steps, 1 to 20
  search:MS                                Full strength on one thread, MS milliseconds a move
  ucc:COMMAND                              An outside bot; {seed} in it becomes the game's seed
level:N@FILE, strength:N@FILE and search:MS@FILE play by the weights in that file.

Examples:
  vaandel match greedy random --games 200
  vaandel match level:3 level:2 --games 2000 --sprt 0,50 --jobs 4
  vaandel match level:4 level:3 --starts endgames.txt
  vaandel match search:100 'ucc:python3 -u bot.py' --games 60 --save games.vgn --json";

/// Play two players against each other, and give the score with its error
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player whose score is given; Red in odd games
    a: Entrant,

    /// The opponent
    b: Entrant,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = Match::GAMES, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// A preset and its changes, as in "tournament quiet-limit=off"
    #[arg(long, value_name = "R", default_value = "basic")]
    rules: Rules,

    /// The army: classic, barrage or duel
    #[arg(long, value_name = "V", default_value = "classic")]
    variant: Variant,

    /// Begin from the starts, records or pairs of setups in this file, each played from both sides
    #[arg(long, visible_alias = "setups", value_name = "FILE", conflicts_with = "variant")]
    starts: Option<String>,

    /// How many games to play at once; keep it within your cores for players that go by the clock
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,

    /// Repeat an earlier match [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Draw a game after this many plies
    #[arg(long, value_name = "PLIES", default_value_t = Match::MOVE_LIMIT as u32, value_parser = value_parser!(u32).range(1..=100_000))]
    move_limit: u32,

    /// Stop once it is clear whether A is LOW or HIGH Elo points stronger
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// An outside bot forfeits when a line takes it more milliseconds than this
    #[arg(long, value_name = "MS", default_value_t = Match::BOT_TIMEOUT.as_millis() as u64, value_parser = value_parser!(u64).range(1..))]
    bot_timeout: u64,

    /// Add each game to the end of this .vgn or .vgn.gz file
    #[arg(long, value_name = "FILE", value_parser = named_file)]
    save: Option<PathBuf>,

    /// Print a JSON object for each game, and one for the match
    #[arg(long)]
    json: bool,

    /// Put thinking times in the JSON too, which then differs from run to run
    #[arg(long, requires = "json")]
    times: bool,
}

fn named_file(text: &str) -> Result<PathBuf, &'static str> {
    if text == "-" {
        Err("standard output is for the results; name a file")
    } else {
        Ok(text.into())
    }
}

pub fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    let starts = match args.starts.as_deref() {
        None => Vec::new(),
        Some("-") => input::read_file(Path::new("-"), read_starts)?,
        Some(value) => input::read_file_or_text("starts", value, read_starts)?,
    };
    let largest_army = starts.iter().map(Start::variant).max_by_key(|it| it.pieces().count());
    args.variant = largest_army.unwrap_or(args.variant);
    // Small enough to type again, and for any reader of JSON to keep exact.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let stop = Stop::new();
    let on_signal = stop.clone();
    // Bots have process groups of their own, so the terminal's Ctrl-C does not reach them.
    ctrlc::set_handler(move || on_signal.request()).context("cannot listen for Ctrl-C")?;

    let mut contest = Match::new(args.a.clone(), args.b.clone())
        .games(args.games)
        .rules(args.rules)
        .variant(args.variant)
        .starts(starts.iter().copied())
        .jobs(args.jobs.into())
        .seed(seed)
        .move_limit(args.move_limit as usize)
        .bot_timeout(Duration::from_millis(args.bot_timeout))
        .stop_on(stop.clone());
    if let Some(sprt) = args.sprt {
        contest = contest.sprt(sprt);
    }

    let archive = args.save.as_deref().map(Archive::open).transpose()?;
    let progress = Progress::new(args.games);
    let played = contest.run_with(|game, summary| -> anyhow::Result<()> {
        if let Some(archive) = &archive {
            archive.add(game)?;
        }
        if args.json {
            progress.aside(|| output::json(&report::game_json(game)))?;
        }
        progress.show(game, summary);
        Ok(())
    });
    drop(progress);
    let summary = played.map_err(blame_usage)?;

    let interrupted = summary.games() < args.games && summary.verdict().is_none();
    let report = Report { args: &args, seed, starts: starts.len(), summary: &summary, interrupted };
    report.thinking().into_iter().for_each(output::note);
    if args.json { output::json(&report.json()) } else { output::line(&report) }?;
    Ok(if interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

/// Arguments that do not go together are bad usage.
fn blame_usage(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Error::UccVariant(_) | Error::UccStart) => {
            clap::Error::raw(ErrorKind::ArgumentConflict, format!("{error}\n")).into()
        }
        _ => error,
    }
}

/// The file that games are saved in.
struct Archive<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> Archive<'a> {
    fn open(path: &'a Path) -> anyhow::Result<Self> {
        let file = File::options().create(true).append(true).open(path);
        Ok(Self { path, file: file.with_context(|| format!("cannot open {}", path.display()))? })
    }

    /// Finishes the writing after each game, so that the file is whole whenever the match ends.
    fn add(&self, game: &PlayedGame) -> anyhow::Result<()> {
        let Some(record) = game.record() else { return Ok(()) };
        let mut writer = new_file::record_writer(self.path, &self.file);
        let saved = writer.write(&record).and_then(|()| writer.finish().map(drop));
        saved.with_context(|| format!("cannot save to {}", self.path.display()))
    }
}
