//! The commands, one module each, with an `Args` struct and a `run` function.
//!
//! An error from `run` exits with status 1, or with 2 when it is a [`clap::Error`].

mod analyse;
mod backup;
mod bench;
mod bot;
mod check;
mod completions;
mod convert;
mod database;
mod launch;
mod r#match;
mod members;
mod play;
mod restore;
mod serve;
mod setup;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  vaandel                              Play in the browser
  vaandel --lan                        Play with others on the home network
  vaandel play --level 2               Play in the terminal
  vaandel analyse game.vgn             Find the turning points of a game
  vaandel check games/                 Replay every record in a folder
  vaandel convert gravon.zip > my.vgn  Turn other people's files into records
  vaandel help COMMAND                 Options and examples for one command

Exit status: 0 fine, 1 bad input or a failed check, 2 bad usage.";

/// Vaandel: two hidden armies, one flag to find.
///
/// With no command, starts the game and opens it in your browser.
#[derive(Parser)]
#[command(name = "vaandel", bin_name = "vaandel", version, after_help = EXAMPLES)]
#[command(max_term_width = 100, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    launch: launch::Args,
}

// Each command's help is the doc comment of its `Args`.
#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Analyse(analyse::Args),
    Check(check::Args),
    Convert(convert::Args),
    Setup(setup::Args),
    Match(r#match::Args),
    Bot(bot::Args),
    Bench(bench::Args),
    Members(members::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            None => launch::run(self.launch),
            Some(Command::Serve(args)) => serve::run(args),
            Some(Command::Play(args)) => play::run(args),
            Some(Command::Analyse(args)) => analyse::run(args),
            Some(Command::Check(args)) => check::run(args),
            Some(Command::Convert(args)) => convert::run(args),
            Some(Command::Setup(args)) => setup::run(args),
            Some(Command::Match(args)) => r#match::run(args),
            Some(Command::Bot(args)) => bot::run(args),
            Some(Command::Bench(args)) => bench::run(args),
            Some(Command::Members(args)) => members::run(args),
            Some(Command::Backup(args)) => backup::run(args),
            Some(Command::Restore(args)) => restore::run(args),
            Some(Command::Completions(args)) => completions::run(args),
        }
    }
}
