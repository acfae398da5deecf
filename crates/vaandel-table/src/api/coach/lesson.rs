//! The lines and answers of a turning point.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use vaandel_coach as coach;

use super::Remark;
use crate::api::{Fight, Rank, Side};
use crate::table::describe_fight;

/// One ply of a line that might have been played.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineStep {
    #[serde(rename = "move")]
    pub notation: String,
    pub side: Side,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub fight: Option<Fight>,
    /// The rank that it takes an unshown enemy to have, which need not be its real one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub supposed: Option<Rank>,
}

fn line(steps: &[coach::Step]) -> Vec<LineStep> {
    let step = |step: &coach::Step| LineStep {
        notation: step.ply.mv.to_string(),
        side: step.ply.side.into(),
        fight: step.ply.fight.map(|fight| describe_fight(fight, true)),
        supposed: step.supposed.map(Into::into),
    };
    steps.iter().map(step).collect()
}

/// What the coach says to one move of a player who tries again.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    /// Whether it is as good as the better move.
    pub good: bool,
    /// The player's winning chance after it.
    pub chance: f32,
    /// What is wrong with it. A move that is merely weaker has none.
    pub remark: Option<Remark>,
    /// The move, and what punishes it.
    pub line: Vec<LineStep>,
}

/// All but `hindsight` rests on what the turning point's side knew.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// The position that all lines begin on.
    pub position: usize,
    /// The played move, and what punishes it. Empty for bad luck.
    pub played: Vec<LineStep>,
    /// The better move, and what may follow. Empty for bad luck.
    pub better: Vec<LineStep>,
    /// How the better move would have failed as the pieces really stood. It names hidden ranks.
    pub hindsight: Option<Remark>,
    /// One for each legal move.
    pub answers: Vec<Answer>,
}

impl From<&coach::Lesson> for Lesson {
    fn from(lesson: &coach::Lesson) -> Self {
        let answer = |answer: &coach::Answer| Answer {
            good: answer.is_good,
            chance: answer.chance,
            remark: answer.remark.map(Into::into),
            line: line(&answer.line),
        };
        Self {
            position: lesson.position,
            played: line(&lesson.played),
            better: line(&lesson.better),
            hindsight: lesson.hindsight.map(Into::into),
            answers: lesson.answers.iter().map(answer).collect(),
        }
    }
}
