//! What holds for every command: help, version, exit statuses.

use std::io::Write;

use crate::support::{command, exposed_game, vaandel};

#[test]
fn version_is_the_package_version() {
    let run = vaandel(&["--version"]).expect_status(0);
    assert_eq!(run.stdout.trim(), concat!("vaandel ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_exits_with_two_and_prints_no_result() {
    for args in [&["conquer"][..], &["--loud"], &["completions"], &["completions", "cmd"]] {
        let run = vaandel(args).expect_status(2);
        assert_eq!(run.stdout, "");
        assert!(run.stderr.contains("--help"), "{run:?}");
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(vaandel(&["completions", shell]).expect_status(0).stdout.contains("completions"));
    }
}

#[test]
fn every_command_has_help_with_examples() {
    let help = vaandel(&["--help"]).expect_status(0).stdout;
    let listing = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listing =
        listing.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<&str> = listing.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"check"), "{help}");
    for name in names.into_iter().filter(|name| *name != "help") {
        let help = vaandel(&[name, "--help"]).expect_status(0).stdout;
        let (_, examples) = help.split_once("Examples:").unwrap_or_else(|| panic!("{name}"));
        assert!(examples.contains(&format!("vaandel {name}")), "{help}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let endless = ["setup", "new", "--count", "999999999"];
    let commands = [
        &["check", "-", "--json"][..],
        &["convert", "-"],
        &["play"],
        &endless,
        &["completions", "zsh"],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(args).stdout(writer).spawn().unwrap();
        // The program may be gone before it has read this.
        child.stdin.take().unwrap().write_all(exposed_game("").as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args:?}");
    }
}
