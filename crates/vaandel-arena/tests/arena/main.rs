//! The arena, through its public interface.

mod bot;
#[cfg(unix)]
mod hosting;
mod matches;
mod statistics;

use vaandel_arena::{Error, Match, PlayedGame, Summary};

fn between(first: &str, second: &str) -> Match {
    Match::new(first.parse().unwrap(), second.parse().unwrap())
}

fn play(contest: Match) -> (Summary, Vec<PlayedGame>) {
    let mut games = Vec::new();
    let summary = contest.run_with(|game, _| {
        games.push(game.clone());
        Ok::<(), Error>(())
    });
    (summary.unwrap(), games)
}

/// Plays a given setup and given moves, and then resigns.
struct Puppet(&'static str, std::str::SplitWhitespace<'static>);

impl Puppet {
    fn new(setup: &'static str, moves: &'static str) -> Self {
        Self(setup, moves.split_whitespace())
    }
}

impl vaandel_ai::Player for Puppet {
    fn setup(&mut self, _: vaandel_rules::Variant) -> vaandel_rules::Setup {
        self.0.parse().unwrap()
    }

    fn choose(&mut self, _: &vaandel_rules::View) -> Option<vaandel_rules::Move> {
        self.1.next().map(|mv| mv.parse().unwrap())
    }
}

/// A short game as the original referee conducts it.
mod example {
    pub const RED_SETUP: &str = "222255B452/7423237945/836666X8BB/3B247B13BF";
    pub const BLUE_SETUP: &str = "224X621722/5862267356/73B8359B32/3BFB54B4B4";
    pub const RED_MOVES: &str = "j4-j6 j6-j7";
    pub const BLUE_MOVES: &str = "i7-i5 i5-i4";
    pub const FROM_RED: &str =
        "FB8sB479B8\nBB31555583\n6724898974\n967B669999\n0 3 DOWN 2\n0 5 DOWN\nSURRENDER\n";

    pub fn to_red() -> String {
        let board = |middle: &str| {
            let rows =
                format!("FB8sB479B8 BB31555583 6724898974 {middle} {}", "########## ".repeat(3));
            rows.replace(' ', "\n")
        };
        [
            "RED player 10 10\nSTART\n",
            &board("967B669999 ..++..++.. ..++..++.. ##########"),
            "0 3 DOWN 2 OK\n1 6 UP 2 OK\n",
            &board(".67B669999 .#++..++.. 9.++..++.. #.########"),
            "0 5 DOWN BOTHDIE 9 9\n1 4 UP DIES 9 6\n",
            &board(".67B669999 ..++..++.. ..++..++.. ..########"),
            "QUIT player RED SURRENDER 3 146 144\n",
        ]
        .concat()
    }
}
