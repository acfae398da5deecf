//! Who did what.

use serde::{Deserialize, Serialize};
use vaandel_table::api::Side;
use vaandel_table::api::tournaments::{Attendance, BoardResult, LogAction, LogEntry};
use vaandel_table::{ApiResult, ErrorCode};

use super::context::{Actor, Context, People};
use super::state::Tournament;

/// The largest event has 25,000 results.
const MAX_ENTRIES: usize = 100_000;

/// An entry as it is stored, in the format of its tournament.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Stored beside the rest, so that a member's entries can be found.
    #[serde(skip)]
    pub number: usize,
    #[serde(skip)]
    pub account: Option<String>,
    at: i64,
    action: LogAction,
    automatic: bool,
    #[serde(flatten)]
    details: Details,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    pub players: Vec<usize>,
    pub round: Option<usize>,
    pub board: Option<usize>,
    pub result: Option<BoardResult>,
    pub previous: Option<BoardResult>,
    pub side: Option<Side>,
    pub seconds: Option<u32>,
    pub attendance: Option<Attendance>,
    pub settings: Vec<String>,
}

impl Details {
    pub fn of_players(players: impl IntoIterator<Item = usize>) -> Self {
        Self { players: players.into_iter().collect(), ..Self::default() }
    }

    pub fn of_round(round: usize) -> Self {
        Self { round: Some(round), ..Self::default() }
    }
}

impl Tournament {
    pub(super) fn note(&mut self, context: &Context, action: LogAction, details: Details) {
        self.log_length += 1;
        self.notes.push(Note {
            number: self.log_length,
            account: context.actor.account().map(str::to_owned),
            at: context.now,
            action,
            automatic: context.actor == Actor::Server,
            details,
        });
    }

    pub(super) fn board_details(&self, round: usize, board: usize) -> Details {
        let players = self.rounds[round - 1].boards[board - 1].players().collect();
        Details { players, board: Some(board), ..Details::of_round(round) }
    }

    /// Players are stopped at half the limit, so that none can stop the organisers.
    pub fn ensure_log_has_room(&self, context: &Context) -> ApiResult<()> {
        let most = match &context.actor {
            Actor::Server => usize::MAX,
            actor if self.is_organiser(actor.account()) => MAX_ENTRIES,
            _ => MAX_ENTRIES / 2,
        };
        if self.log_length <= most {
            return Ok(());
        }
        Err(ErrorCode::TooLarge.saying(format!("this event has had over {most} changes")))
    }

    /// `by` is the name of the note's account.
    pub fn describe_note(&self, note: Note, by: Option<String>, people: &People) -> LogEntry {
        let Note { number, at, action, automatic, details, .. } = note;
        // An announcement that was taken down is gone from the log too.
        let announcement = self.announcements.iter().find(|it| it.id == number);
        let renaming = details.players.first().and_then(|&it| self.player(it).renamed.as_ref());
        let former_name = renaming.filter(|it| it.0 == number).map(|it| &it.1);
        LogEntry {
            number: number as i64,
            at,
            action,
            by,
            automatic,
            players: details.players.iter().map(|&player| self.name_of(player, people)).collect(),
            round: details.round,
            board: details.board,
            result: details.result,
            previous: details.previous,
            side: details.side,
            seconds: details.seconds,
            attendance: details.attendance,
            settings: details.settings,
            text: announcement.map(|it| &it.text).or(former_name).cloned(),
        }
    }

    /// The number of the log's last entry.
    pub fn log_length(&self) -> usize {
        self.log_length
    }
}
