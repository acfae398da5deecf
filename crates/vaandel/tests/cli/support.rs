//! Starting the program and reading what it did.

#[path = "../../../vaandel-rules/tests/rules/outside.rs"]
mod outside;

use std::io::Write;
use std::process::{Command, Stdio};

pub use outside::outside_data;

/// A finished run of the program.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output as one JSON value a line.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub fn expect_status(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }
}

/// The program, not yet started, with all three streams piped.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vaandel"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program with nothing on standard input.
pub fn vaandel(args: &[&str]) -> Run {
    vaandel_with_input(args, "")
}

pub fn vaandel_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("ended by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A Barrage setup with a scout on a4 and the flag on j4, so that `a4-a7` takes the flag of a Blue
/// player who has it too.
pub const EXPOSED: &str = "2...X....F/........9./....1...../B.3......2";

/// The record of a game between two [`EXPOSED`] armies, with these further tags and moves.
pub fn exposed_game(rest: &str) -> String {
    format!("[RedSetup \"{EXPOSED}\"]\n[BlueSetup \"{EXPOSED}\"]\n{rest}\n")
}
