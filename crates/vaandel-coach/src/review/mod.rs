//! The review of a whole game.

mod attack;
mod evidence;
mod examination;
mod hindsight;
mod judge;
mod lesson;
mod opportunity;
mod reason;
mod reviewer;
mod summary;
#[cfg(test)]
mod tests;
mod threat;

use std::fmt;

pub use lesson::{Answer, Lesson, Step};
pub use reviewer::Reviewer;
pub use summary::{Summary, Theme};
use vaandel_records::Record;
use vaandel_rules::{Move, Side};

use crate::{Remark, coded};

coded! {
    /// What kind of turning point it was.
    Verdict {
        /// A mistake that cost a great deal.
        Blunder = "blunder",
        /// Another move was clearly better, by what the player knew.
        Mistake = "mistake",
        /// The player's move was sound, and a hidden rank fell badly.
        BadLuck = "bad-luck",
    }
}

/// A moment at which one side's winning chance fell. It displays as one line of English.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The ply, counted from 1.
    pub ply: usize,
    /// Whose mistake or bad luck it was.
    pub side: Side,
    /// The move of that ply. It is the other side's when a hidden enemy struck.
    pub mv: Move,
    /// Mistake or bad luck.
    pub verdict: Verdict,
    /// What to play instead. Bad luck has no better move.
    pub better: Option<Move>,
    /// How far the side's winning chance fell with this ply, from 0 to 1.
    pub cost: f32,
    /// What happened.
    pub remark: Remark,
}

impl fmt::Display for TurningPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.side == Side::Red { "Red" } else { "Blue" };
        match self.verdict {
            Verdict::Blunder => write!(f, "A blunder by {side}"),
            Verdict::Mistake => write!(f, "A mistake by {side}"),
            Verdict::BadLuck => write!(f, "Bad luck for {side}"),
        }?;
        match (self.cost * 100.0).round() as u8 {
            0 => f.write_str(", costing under a point"),
            1 => f.write_str(", costing 1 point"),
            points => write!(f, ", costing {points} points"),
        }?;
        write!(f, " of winning chance. {}", self.remark)?;
        self.better.map_or(Ok(()), |better| write!(f, " Better was {better}."))
    }
}

/// What the coach made of a game. A [`Reviewer`] makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    chances: [Vec<f32>; 2],
    best_moves: Vec<Move>,
    turning_points: Vec<TurningPoint>,
    lessons: Vec<Lesson>,
    summaries: [Summary; 2],
}

impl Review {
    /// The expected score of `side` by what it knew, at the start and after each ply. The two
    /// sides know different things, so their chances need not add up to 1.
    pub fn chances(&self, side: Side) -> &[f32] {
        &self.chances[side.index()]
    }

    /// For each ply, what the computer would have played in the mover's place.
    pub fn best_moves(&self) -> &[Move] {
        &self.best_moves
    }

    /// The few moments that mattered most, in the order of play.
    pub fn turning_points(&self) -> &[TurningPoint] {
        &self.turning_points
    }

    /// The lesson of each of the [turning points](Self::turning_points), in their order.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// How well `side` played, and what to work on.
    pub fn summary(&self, side: Side) -> &Summary {
        &self.summaries[side.index()]
    }

    /// Each turning point in English, with its [hindsight](Lesson::hindsight).
    pub fn comments(&self) -> impl Iterator<Item = String> {
        self.turning_points.iter().zip(&self.lessons).map(|(point, lesson)| {
            lesson.hindsight.map_or_else(
                || point.to_string(),
                |it| format!("{point} {it} By what could be known, it was still the better bet."),
            )
        })
    }

    /// Adds a comment after the move of each turning point, unless it is there already.
    pub fn annotate(&self, record: &mut Record) {
        for (point, text) in self.turning_points.iter().zip(self.comments()) {
            if !record.comments().any(|comment| comment == (point.ply, text.as_str())) {
                record.add_comment(point.ply, &text);
            }
        }
    }
}
