//! Outside bots, played by small shell scripts.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use vaandel_arena::{Entrant, Error, Fault, Match, PlayedGame, Stop};
use vaandel_rules::{Ending, Outcome, Side, Variant};

use crate::example::*;
use crate::{Puppet, between, play};

const SET_UP: &str = "printf '%s\\n' FB8sB479B8 BB31555583 6724898974 967B669999";
/// So long that only a test that waits for it can reach it.
const PATIENT: Duration = Duration::from_secs(600);

/// One game of a script, as Red, against the example's Blue.
fn against(script: &str) -> Match {
    let blue = Entrant::new("blue", |_| Puppet::new(BLUE_SETUP, BLUE_MOVES));
    Match::new(Entrant::ucc("script", "sh", ["-c", script]), blue).games(1).bot_timeout(PATIENT)
}

fn only_game(contest: Match) -> PlayedGame {
    play(contest).1.pop().unwrap()
}

#[track_caller]
fn assert_forfeits(contest: Match, fault: Fault, detail: &str) {
    let (summary, games) = play(contest);
    let forfeit = games[0].forfeit().expect("a forfeit");
    assert_eq!((forfeit.side, forfeit.fault), (Side::Red, fault), "{forfeit}");
    assert!(forfeit.detail.contains(detail), "{forfeit}");
    assert_eq!(games[0].outcome(), Outcome::new(Some(Side::Blue), Ending::Forfeit));
    assert_eq!((summary.forfeits(), summary.score().games()), ([1, 0], 0));
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| holds() || (thread::sleep(Duration::from_millis(20)), false).1);
    assert!(held, "{what}");
}

/// A script that starts a grandchild, writes down both process ids, and goes on with `rest`.
fn with_grandchild(ids: &Path, rest: &str) -> String {
    format!("sleep 900 >/dev/null 2>&1 & echo $$ $! > '{}'; {rest}", ids.display())
}

fn assert_all_gone(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    assert_eq!(ids.split_whitespace().count(), 2);
    for id in ids.split_whitespace() {
        eventually("a process is left", || {
            // Reaping an orphan is up to init, so a zombie counts as gone.
            let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
            let probe = Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap();
            stat.contains(") Z ") || !probe.status.success()
        });
    }
}

#[test]
fn a_bot_is_told_exactly_what_the_original_referee_tells_it() {
    let heard = tempfile::NamedTempFile::new().unwrap();
    let script = format!(
        "hear() {{ for _ in $(seq $1); do IFS= read -r line; echo \"$line\" >> '{}'; done; }}
         hear 1; {SET_UP}; hear 11; echo 0 3 DOWN 2; hear 12; echo 0 5 DOWN 1; hear 12
         echo SURRENDER; hear 1",
        heard.path().display()
    );
    // A bot has only a moment to write down QUIT, which a busy machine may not give it.
    let expected = to_red().replace("5 DOWN BOTHDIE", "5 DOWN 1 BOTHDIE");
    eventually("QUIT never came", || {
        fs::write(&heard, "").unwrap();
        let played = only_game(against(&script));
        assert_eq!(played.game().unwrap().setup(Side::Red).to_string(), RED_SETUP);
        assert_eq!(played.plies(), 4);
        let heard = fs::read_to_string(&heard).unwrap();
        assert!(expected.starts_with(&heard), "{heard}");
        heard == expected
    });
}

#[test]
fn surrendering_and_leaving_at_once_is_a_resignation() {
    let (summary, games) = play(against(&format!("{SET_UP}; echo 0 3 DOWN; echo SURRENDER")));
    assert_eq!(games[0].outcome(), Outcome::new(Some(Side::Blue), Ending::Resignation));
    assert_eq!((summary.forfeits(), summary.score().losses()), ([0, 0], 1));
}

#[test]
fn a_crash_forfeits_with_its_status_and_last_words() {
    assert_forfeits(against("exit 3"), Fault::Crash, "exit status: 3");
    assert_forfeits(against(&format!("{SET_UP}; kill -9 $$")), Fault::Crash, "signal: 9");
    // More than a pipe holds, so that it would block if nobody drained it.
    let script = "yes noise | head -n 50000 >&2; echo out of ideas >&2";
    eventually("its last words were lost", || {
        only_game(against(script)).forfeit().unwrap().detail.ends_with("\"out of ideas\"")
    });
}

#[test]
fn silence_and_an_unfinished_line_are_stalls() {
    for script in ["sleep 900", "printf FB8; sleep 900", "yes >&2"] {
        let contest = against(script).bot_timeout(Duration::from_millis(100));
        assert_forfeits(contest, Fault::Stall, "no answer within 100ms");
    }
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_referee() {
    let script = format!("{SET_UP}; yes '0 3 DOWN\n0 4 UP'");
    let shuffle: &str = "a7-a6 a6-a7 ".repeat(5000).leak();
    let blue = Entrant::new("blue", |_| Puppet::new(BLUE_SETUP, shuffle));
    let contest = Match::new(Entrant::ucc("deaf", "sh", ["-c", &script]), blue);
    let contest = contest.games(1).move_limit(20_000).bot_timeout(PATIENT);
    assert_forfeits(contest, Fault::Stall, "does not read");
}

#[test]
fn floods_forfeit() {
    assert_forfeits(against("cat /dev/zero"), Fault::Flood, "longer than");
    assert_forfeits(against("yes"), Fault::BadSetup, "\"y\"");
    assert_forfeits(against(&format!("{SET_UP}; yes ''")), Fault::Unreadable, "not a move");
}

#[test]
fn bad_setups_forfeit() {
    assert_forfeits(against(&SET_UP.replace("FB8", "FF8")), Fault::BadSetup, "one flag too many");
    assert_forfeits(against(&SET_UP.replace("FB8", "F.8")), Fault::BadSetup, "ten pieces");
    assert_forfeits(against("printf '\\377\\033[2J\\n'"), Fault::BadSetup, "\\u{1b}");
}

#[test]
fn bad_moves_forfeit_and_say_why() {
    let cases = [
        ("2 3 DOWN", Fault::IllegalMove, "lake"),
        ("1 3 DOWN 2", Fault::IllegalMove, "only a scout"),
        ("0 6 UP", Fault::IllegalMove, "other side"),
        ("0 3 LEFT", Fault::IllegalMove, "off the board"),
        ("0 3 DOWN 0", Fault::Unreadable, "not a move"),
        ("0 3 DOWN far", Fault::Unreadable, "not a move"),
        ("0 3 DOWN 99999999999999999999", Fault::Unreadable, "not a move"),
        ("NO_MOVE", Fault::Unreadable, "NO_MOVE"),
    ];
    for (line, fault, detail) in cases {
        assert_forfeits(against(&format!("{SET_UP}; echo {line}")), fault, detail);
    }
}

#[test]
fn no_process_outlives_its_game() {
    for rest in [format!("{SET_UP}; echo SURRENDER; wait"), "exit 1".into(), "yes".into()] {
        let ids = tempfile::NamedTempFile::new().unwrap();
        only_game(against(&with_grandchild(ids.path(), &format!("trap '' TERM PIPE; {rest}"))));
        assert_all_gone(ids.path());
    }
}

#[test]
fn stopping_a_match_kills_a_bot_in_mid_thought() {
    let (ids, stop) = (tempfile::NamedTempFile::new().unwrap(), Stop::new());
    let contest = against(&with_grandchild(ids.path(), "wait")).stop_on(stop.clone());
    let running = thread::spawn(move || contest.run());
    eventually("the bot never started", || fs::read_to_string(&ids).unwrap().ends_with('\n'));
    stop.request();
    assert_eq!(running.join().unwrap().unwrap().games(), 0);
    assert_all_gone(ids.path());
}

#[test]
fn a_command_is_split_like_a_shell_does_and_gets_a_seed_for_each_game() {
    let details = || -> Vec<String> {
        let contest = between("ucc:printf '%s\\n' 'seed {seed}'", "random").bot_timeout(PATIENT);
        let games = play(contest.games(2)).1;
        games.iter().map(|game| game.forfeit().unwrap().detail.clone()).collect()
    };
    let first = details();
    assert!(first[0].starts_with("\"seed ") && !first[0].contains('{'), "{first:?}");
    assert_ne!(first[0], first[1]);
    assert_eq!(first, details());
}

#[test]
fn a_bot_that_cannot_play_at_all_is_an_error() {
    let error = between("greedy", "ucc:./no-such-bot").run().unwrap_err();
    assert_eq!(error.to_string(), "cannot start \"./no-such-bot\"");
    let error = against("true").variant(Variant::Barrage).run().unwrap_err();
    assert!(matches!(error, Error::UccVariant(Variant::Barrage)));
}
