//! `vaandel check`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use vaandel_records::{Error, Report, Source};
use vaandel_rules::{Move, Rules};

use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  vaandel check game.vgn
  vaandel check games/ gravon.zip --json
  vaandel check referee.log --rules \"tournament quiet-limit=off\"

Reads .vgn, Gravon XML, .gsn and UCC referee logs, plain, gzipped or zipped.
One bad game does not stop the others, but it makes the exit status 1.";

/// Replay game records and report every fault
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files or folders; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Replay under these rules instead of each record's own
    #[arg(long)]
    rules: Option<Rules>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (mut sound, mut faulty, mut plies) = (0, 0, 0);
    let checked = input::for_each_game(&args.paths, |entry| {
        let report = entry.check(args.rules);
        plies += report.plies;
        *(if report.error.is_none() { &mut sound } else { &mut faulty }) += 1;
        if args.json {
            output::json(&GameJson::new(&entry.source, &report))?;
        } else if let Some(error) = &report.error {
            output::error(input::describe(&entry.source, error));
        } else {
            output::line(format_args!("{}: ok, {}", entry.source, verdict(&report)))?;
        }
        Ok(())
    });
    // A reader who leaves early does not make a fault go away.
    if faulty > 0 && checked.as_ref().is_err_and(output::is_closed_pipe) {
        return Ok(ExitCode::FAILURE);
    }
    checked?;
    if !args.json {
        let (games, plies) = (output::count(sound, "game", "games"), plies_in_words(plies));
        output::note(format_args!("{games} ok, {faulty} faulty; {plies} replayed"));
    }
    Ok(if faulty == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn plies_in_words(plies: usize) -> String {
    output::count(plies, "ply", "plies")
}

fn verdict(report: &Report) -> String {
    let plies = plies_in_words(report.plies);
    match report.outcome.map(|outcome| (outcome.winner, outcome.ending)) {
        Some((Some(winner), ending)) => format!("{plies}, {winner} won ({ending})"),
        Some((None, ending)) => format!("{plies}, draw ({ending})"),
        None => format!("{plies}, unfinished"),
    }
}

#[derive(Serialize)]
struct GameJson<'a> {
    source: String,
    ok: bool,
    plies: usize,
    result: Option<&'static str>,
    ending: Option<&'static str>,
    legal: Vec<String>,
    error: Option<ErrorJson<'a>>,
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    ply: Option<usize>,
    r#move: Option<&'a str>,
    code: &'static str,
    message: &'a str,
    line: Option<u64>,
    params: BTreeMap<&'static str, &'a str>,
}

impl<'a> GameJson<'a> {
    fn new(source: &Source, report: &'a Report) -> Self {
        let mut legal: Vec<String> = report.legal.iter().map(Move::to_string).collect();
        legal.sort();
        Self {
            source: source.to_string(),
            ok: report.error.is_none(),
            plies: report.plies,
            result: report.outcome.map(|outcome| outcome.result()),
            ending: report.outcome.map(|outcome| outcome.ending.name()),
            legal,
            error: report.error.as_ref().map(ErrorJson::new),
        }
    }
}

impl<'a> ErrorJson<'a> {
    fn new(error: &'a Error) -> Self {
        Self {
            ply: error.ply(),
            r#move: error.move_text(),
            code: error.code(),
            message: error.message(),
            line: error.line(),
            params: error.params().collect(),
        }
    }
}
