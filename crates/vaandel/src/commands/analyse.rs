//! `vaandel analyse`: the coach's review of recorded games.

mod annotated;
mod json;
mod report;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use vaandel_coach::{Review, Reviewer};
use vaandel_records::{Entry, Error, Record, Source};
use vaandel_rules::{Game, Ply, View};

use crate::board::{Look, Numbering};
use crate::{input, output};
use annotated::Annotated;

const EXAMPLES: &str = "\
Examples:
  vaandel analyse game.vgn                       Winning chances and turning points
  vaandel analyse game.xml --annotate notes.vgn  The same, also saved as comments
  vaandel analyse game.vgn --ply 61              What the mover could know before ply 61
  vaandel analyse games/ --beliefs-only --json   Beliefs for every ply, quickly";

/// Review games: winning chances, turning points and better moves
///
/// Each move is judged by what its player could know then. Reads .vgn, Gravon XML, .gsn and UCC
/// referee logs, plain or packed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files or folders; - is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Skip the search, and give only what the hidden pieces were thought to be
    #[arg(long)]
    beliefs_only: bool,

    /// Print one JSON object for each ply
    #[arg(long)]
    json: bool,

    /// Show only this ply, counted from 1: the board, the beliefs and a hint
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "annotate"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    ply: Option<u32>,

    /// Write the games as .vgn with the turning points as comments; - prints them instead of the
    /// report
    #[arg(long, value_name = "FILE", conflicts_with = "beliefs_only")]
    annotate: Option<PathBuf>,

    /// Let --annotate replace a file that exists
    #[arg(long, requires = "annotate")]
    force: bool,

    /// Search this many times as long, from 0.01 to 100; more can prove smaller mistakes
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = parse_effort)]
    effort: f32,

    /// The marshal's number on the boards, as in the box that you know
    #[arg(long, value_enum, default_value_t = Numbering::Ten)]
    marshal: Numbering,

    /// The dice of the search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn parse_effort(text: &str) -> Result<f32, &'static str> {
    let effort = text.parse().ok().filter(|effort| (0.01..=100.0).contains(effort));
    effort.ok_or("expected a number from 0.01 to 100")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let annotated =
        args.annotate.as_deref().map(|path| Annotated::new(path, &args.paths, args.force));
    let mut annotated = annotated.transpose()?;
    if args.json && annotated.as_ref().is_some_and(Annotated::is_printed) {
        let message = "--json and --annotate - cannot share standard output\n";
        return Err(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).into());
    }
    let mut status = ExitCode::SUCCESS;
    input::for_each_game(&args.paths, |entry| {
        match open(&entry, args.ply) {
            Ok((record, game)) => analyse(&args, &entry.source, record, &game, annotated.as_mut())?,
            Err(fault) => {
                output::error(fault);
                status = ExitCode::FAILURE;
            }
        }
        Ok(())
    })?;
    annotated.map(Annotated::finish).transpose()?;
    Ok(status)
}

fn open(entry: &Entry, ply: Option<u32>) -> Result<(&Record, Game), String> {
    let describe = |error: &Error| input::describe(&entry.source, error);
    let record = entry.record.as_ref().map_err(describe)?;
    let (game, plies) = (record.replay().map_err(|error| describe(&error))?, record.moves().len());
    if ply.is_some_and(|ply| ply as usize > plies) {
        let plies = output::count(plies, "ply", "plies");
        return Err(format!("{}: the game has only {plies}", entry.source));
    }
    Ok((record, game))
}

fn analyse(
    args: &Args,
    source: &Source,
    record: &Record,
    game: &Game,
    annotated: Option<&mut Annotated>,
) -> anyhow::Result<()> {
    let look = Look { numbering: args.marshal, aids: true };
    if let Some(ply) = args.ply {
        let seed = (!args.beliefs_only).then_some(args.seed);
        return Ok(report::one_ply(look, source, game, ply as usize, seed)?);
    }
    let review = (!args.beliefs_only).then(|| review(args, source, game));
    match &review {
        _ if args.json => json::print(source, game, review.as_ref())?,
        _ if annotated.as_deref().is_some_and(Annotated::is_printed) => {}
        Some(review) => report::review(look, source, record, game, review)?,
        None => report::flag_hunt(source, record, game)?,
    }
    if let Some((annotated, review)) = annotated.zip(review) {
        let mut record = record.clone();
        review.annotate(&mut record);
        annotated.write(&record).context("cannot write the annotated record")?;
    }
    Ok(())
}

fn review(args: &Args, source: &Source, game: &Game) -> Review {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {wide_msg}");
    let bar = ProgressBar::new(1000)
        .with_style(style.expect("the template is valid"))
        .with_message(source.to_string())
        .with_finish(ProgressFinish::AndClear);
    let mut reviewer = Reviewer::new(game, args.seed).with_effort(args.effort);
    while reviewer.step() {
        let (before, now) = (bar.position(), (reviewer.progress() * 1000.0) as u64);
        // Without a terminal there is no bar, so a line marks each quarter.
        if bar.is_hidden() && now / 250 > before / 250 {
            output::note(format_args!("{source}: {}%", now / 10));
        }
        bar.set_position(now);
    }
    reviewer.finish()
}

/// Each ply of a game, counted from 1, with what its mover saw before making it.
fn turns(game: &Game) -> impl Iterator<Item = (usize, &Ply, View)> {
    let mut replay = game.rewound(0);
    game.history().iter().enumerate().map(move |(index, ply)| {
        let view = replay.view(ply.side);
        replay.try_play(ply.mv).expect("this move was played in this game");
        (index + 1, ply, view)
    })
}
