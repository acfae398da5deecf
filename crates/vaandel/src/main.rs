//! The `vaandel` command line.
//!
//! Results go to standard output and messages to standard error. The exit status is 0 when all is
//! well, 1 for bad input or a failed check, and 2 for bad usage.

mod board;
mod commands;
mod double_click;
mod input;
mod new_file;
mod output;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;

fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(status) => status,
        // Whoever read our output has seen enough, as with `vaandel ... | head`.
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => match error.downcast::<clap::Error>() {
            Ok(usage) => usage.exit(),
            Err(error) => {
                output::error(format_args!("{error:#}"));
                double_click::keep_window_open();
                ExitCode::FAILURE
            }
        },
    }
}
