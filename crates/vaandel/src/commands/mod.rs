//! The commands, one module each, with an `Args` struct and a `run` function.
//!
//! An error from `run` exits with status 1, or with 2 when it is a [`clap::Error`].

mod bot;
mod completions;
mod r#match;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  vaandel                              Play in the browser
  vaandel play --level 2               Play in the terminal
  vaandel check games/                 Replay every record in a folder
  vaandel convert gravon.zip > my.vgn  Turn other people's files into records
  vaandel help COMMAND                 Options and examples for one command

Exit status: 0 fine, 1 bad input or a failed check, 2 bad usage.";

/// Vaandel: two hidden armies, one flag to find.
///
/// With no command, starts the game and opens it in your browser.
#[derive(Parser)]
#[command(name = "vaandel", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// Each command's help is the doc comment of its `Args`.
#[derive(Subcommand)]
enum Command {
    Match(r#match::Args),
    Bot(bot::Args),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            None => {
                Cli::command().print_help()?;
                Ok(ExitCode::SUCCESS)
            }
            Some(Command::Match(args)) => r#match::run(args),
            Some(Command::Bot(args)) => bot::run(args),
            Some(Command::Completions(args)) => completions::run(args),
        }
    }
}
