//! The referee's end of the protocol: an outside bot as a seat in one of our games.

use vaandel_rules::{Ending, Move, Outcome, Ply, Position, Rank, Setup, Side, Variant, View};

use super::line::quote;
use super::process::Process;
use super::wire::{self, BadMove};
use crate::Fault;
use crate::seat::{Halt, Seat};

/// Stands where the original referee gives a player's path. Bots cannot take a name with spaces,
/// and should not play differently against one opponent anyway.
const ANONYMOUS: &str = "player";

pub(crate) struct Hosted {
    process: Process,
    /// Its latest move as it wrote it, which is how its report must begin.
    typed: String,
}

impl Hosted {
    pub fn new(process: Process) -> Self {
        Self { process, typed: String::new() }
    }
}

impl Seat for Hosted {
    fn setup(&mut self, side: Side, _variant: Variant) -> Result<Setup, Halt> {
        self.process.send(format!("{} {ANONYMOUS} 10 10\n", wire::colour(side)))?;
        let mut rows = [[Rank::Flag; 10]; wire::SETUP_ROWS];
        for row in &mut rows {
            let parsed = wire::parse_setup_row(&self.process.receive()?);
            *row = parsed.map_err(|why| Halt::fault(Fault::BadSetup, why))?;
        }
        Setup::new(wire::setup_cells(&rows, side)).map_err(|why| Halt::fault(Fault::BadSetup, why))
    }

    fn choose(&mut self, view: &View) -> Result<Option<Move>, Halt> {
        let report = match view.history().last() {
            Some(ply) => format!("{} {}", wire::write_move(ply.mv), wire::write_result(ply)),
            None => wire::START.to_owned(),
        };
        self.process.send(format!("{report}\n{}", wire::write_board(view)))?;
        self.typed = self.process.receive()?;
        if self.typed.trim() == wire::SURRENDER {
            return Ok(None);
        }
        wire::parse_move(&self.typed).map(Some).map_err(|why| {
            let (fault, what) = match why {
                BadMove::Unreadable => (Fault::Unreadable, "is not a move"),
                BadMove::OffBoard => (Fault::IllegalMove, "is off the board"),
            };
            Halt::fault(fault, format_args!("{} {what}", quote(&self.typed)))
        })
    }

    fn confirm(&mut self, ply: &Ply) -> Result<(), Halt> {
        self.process.send(format!("{} {}\n", self.typed, wire::write_result(ply)))
    }

    fn finish(&mut self, outcome: Outcome, position: Option<&Position>) {
        // The game is over, so it no longer matters whether the bot is listening.
        let _ = self.process.send(format!("{} {}\n", wire::QUIT, result_line(outcome, position)));
        self.process.dismiss();
    }
}

/// A player, its colour, what happened to it, the turn, and the strength that each side has left.
fn result_line(outcome: Outcome, position: Option<&Position>) -> String {
    let plies = position.map_or(0, Position::ply);
    let last_mover = Side::ALL[(plies + 1) % 2];
    // A move that was not played still had its turn.
    let (side, word, turn) = match (outcome.winner, outcome.ending) {
        (Some(winner), Ending::Resignation) => (!winner, wire::SURRENDER, plies / 2 + 1),
        (Some(winner), Ending::Forfeit) if position.is_none() => (!winner, "BAD_SETUP", 0),
        (Some(winner), Ending::Forfeit) => (!winner, "ILLEGAL", plies / 2 + 1),
        (Some(winner), _) => (winner, "VICTORY", plies.div_ceil(2)),
        (None, Ending::NoMoves) => (last_mover, "DRAW", plies.div_ceil(2)),
        (None, _) => (last_mover, "DRAW_DEFAULT", plies.div_ceil(2)),
    };
    let [red, blue] = Side::ALL.map(|side| position.map_or(0, |position| strength(position, side)));
    format!("{ANONYMOUS} {} {word} {turn} {red} {blue}", wire::colour(side))
}

/// From 1 for the spy to 10 for the marshal, summed over the pieces that can move.
fn strength(position: &Position, side: Side) -> usize {
    let movable = Rank::ALL.into_iter().filter(|rank| rank.is_movable());
    movable.map(|rank| rank.index() * position.remaining(side, rank)).sum()
}
