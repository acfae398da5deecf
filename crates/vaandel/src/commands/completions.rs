//! `vaandel completions`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  vaandel completions bash > ~/.local/share/bash-completion/completions/vaandel
  vaandel completions zsh > ~/.zfunc/_vaandel
  vaandel completions fish > ~/.config/fish/completions/vaandel.fish
  vaandel completions powershell >> $PROFILE";

/// Print a script that lets your shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The generator panics on a failed write, so it must not meet a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "vaandel", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
