//! What holds for every command: help, version, exit statuses.

use crate::support::vaandel;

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
