//! Plain `vaandel`, started as a player starts it.

use std::net::TcpListener;

use serde_json::json;
use tempfile::TempDir;

use super::process::{Served, sqlite_in};
use crate::support::{command, vaandel};

fn launch(folder: &TempDir) -> Served {
    Served::start(command(&["--no-browser", "--database", &sqlite_in(folder)]))
}

#[test]
fn a_second_start_finds_the_first_and_one_after_a_crash_takes_over() {
    let folder = tempfile::tempdir().unwrap();
    let first = launch(&folder);
    assert!(first.url.starts_with("http://127.0.0.1:"), "{}", first.url);
    let game = first.local_game().unwrap();

    let second = vaandel(&["--no-browser", "--database", &sqlite_in(&folder)]).expect_status(0);
    assert_eq!(second.stdout.trim(), format!("Vaandel is at {}", first.url));
    assert!(second.stderr.contains("running already"), "{second:?}");
    let lan = vaandel(&["--no-browser", "--lan", "--database", &sqlite_in(&folder)]);
    assert!(lan.expect_status(1).stderr.contains("for this machine only"));

    drop(first);
    let (_, mine) = launch(&folder).call("POST", "/my-games", "", json!({"seats": []})).unwrap();
    assert_eq!(mine["games"][0]["id"], game.id);
}

#[test]
fn two_starts_at_once_give_one_server() {
    let folder = tempfile::tempdir().unwrap();
    let [one, other] = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| launch(&folder))).map(|start| start.join().unwrap())
    });
    assert_eq!(one.url, other.url);
}

#[test]
fn a_port_held_by_another_program_or_for_other_games_leads_to_the_next() {
    // If this fails, something else holds the port, which serves as well.
    let held = TcpListener::bind("127.0.0.1:1815");
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [one, other] = folders.each_ref().map(launch);
    assert_ne!(one.url, other.url);
    assert!(held.is_err() || !one.url.ends_with(":1815"), "{}", one.url);
    assert!(one.local_game().is_some() && other.local_game().is_some());
}

/// With stand-ins for the browser and the terminal. The window is a terminal of `script`'s.
#[cfg(target_os = "linux")]
mod on_a_desktop {
    use std::fs;
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use super::*;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_vaandel");

    /// A home folder whose programs only note how they were called.
    struct Desktop(TempDir);

    impl Desktop {
        fn new() -> Self {
            let home = tempfile::tempdir().unwrap();
            // Written by a shell: a file that this process had open could be too busy to run.
            let install = r#"for name in browser xdg-terminal-exec; do
                printf '#!/bin/sh\necho "$@" >>"$0.calls"\n' >$name && chmod +x $name; done"#;
            let installed = Command::new("sh").args(["-c", install]).current_dir(&home).status();
            assert!(installed.unwrap().success());
            Self(home)
        }

        fn run(&self, program: &str) -> Command {
            let (mut command, home) = (Command::new(program), self.0.path());
            command.env_clear().env("HOME", home).env("DISPLAY", ":none");
            command.env("PATH", format!("{}:/usr/bin:/bin", home.display()));
            command.env("BROWSER", home.join("browser"));
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            command
        }

        fn double_click(&self) {
            let status = self.run("setsid").args(["-w", PROGRAM]).stdout(Stdio::null()).status();
            assert!(status.unwrap().success());
        }

        fn calls(&self, program: &str, count: usize) -> Vec<String> {
            let (file, started) = (self.0.path().join(format!("{program}.calls")), Instant::now());
            loop {
                let calls = fs::read_to_string(&file).unwrap_or_default();
                if calls.lines().count() >= count {
                    return calls.lines().map(|line| line.trim_end_matches('/').into()).collect();
                }
                assert!(started.elapsed() < Duration::from_secs(90), "{program}: {calls}");
                std::thread::sleep(Duration::from_millis(50));
            }
        }
    }

    #[test]
    fn a_double_click_opens_a_window_and_the_browser_and_a_second_only_the_browser() {
        let desktop = Desktop::new();
        desktop.double_click();
        assert_eq!(desktop.calls("xdg-terminal-exec", 1), [format!("-- {PROGRAM}")]);

        let mut first = Served::start(desktop.run(PROGRAM));
        let mut notes = BufReader::new(first.child.stderr.take().unwrap()).lines();
        assert!(notes.nth(1).unwrap().unwrap().contains("close this window or press Ctrl+C"));
        desktop.double_click();
        assert_eq!(desktop.calls("browser", 2), [first.url.as_str(); 2]);
        assert_eq!(desktop.calls("xdg-terminal-exec", 1).len(), 1);
    }

    #[test]
    #[ignore = "needs util-linux's script"]
    fn an_error_stays_in_the_window_until_enter() {
        let desktop = Desktop::new();
        let mut script = desktop.run("script");
        script.args(["-qec", PROGRAM, "/dev/null"]).env("VAANDEL_DATABASE", "games.db");
        let mut window = script.spawn().unwrap();
        let mut lines = BufReader::new(window.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.next().unwrap().contains("the database must be"));
        assert!(lines.next().unwrap().contains("Press Enter"));
        assert!(window.try_wait().unwrap().is_none());
        window.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
        assert_eq!(window.wait().unwrap().code(), Some(1));
    }
}
