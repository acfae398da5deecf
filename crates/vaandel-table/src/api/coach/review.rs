//! Reviews, beliefs and hints. A [`Review`] is also stored in this shape.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use vaandel_coach as coach;
use vaandel_rules as rules;

use super::Lesson;
use crate::api::{BySide, Rank, Side};

/// What the computer makes of the enemy's unshown pieces, knowing only what `side` knew.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Beliefs {
    pub ply: usize,
    pub side: Side,
    /// Square to rank to chance. Each square's chances add up to 1.
    #[cfg_attr(test, ts(type = "Record<string, Record<Rank, number>>"))]
    pub beliefs: BTreeMap<String, BTreeMap<String, f32>>,
    /// Square to the chance that the flag stands there. Together they add up to 1.
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub flag: BTreeMap<String, f32>,
}

impl Beliefs {
    pub fn of(view: &rules::View) -> Self {
        let beliefs = vaandel_ai::beliefs(view).into_iter().map(|belief| {
            let chances = rules::Rank::ALL.map(|rank| (rank.to_string(), belief.chance(rank)));
            (belief.square().to_string(), chances.into())
        });
        let flag = coach::flag_map(view).into_iter().map(|(at, chance)| (at.to_string(), chance));
        let (ply, side) = (view.history().len(), view.side().into());
        Self { ply, side, beliefs: beliefs.collect(), flag: flag.collect() }
    }
}

/// One sentence, to be translated by its `code`. A field that the sentence does not use is null.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    #[schema(schema_with = super::remark_code)]
    #[cfg_attr(test, ts(type = "RemarkCode"))]
    pub code: String,
    /// The player's own piece.
    pub piece: Rank,
    pub enemy: Option<Rank>,
    pub square: String,
    /// A whole number from 0 to 100.
    pub percent: Option<u8>,
    /// Where the player's own piece stands, if the sentence says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub at: Option<String>,
    /// The sentence in English.
    pub text: String,
}

impl From<coach::Remark> for Remark {
    fn from(remark: coach::Remark) -> Self {
        Self {
            code: remark.code.name().to_owned(),
            piece: remark.piece.into(),
            enemy: remark.enemy.map(Into::into),
            square: remark.square.to_string(),
            percent: remark.percent,
            at: remark.at.map(|at| at.to_string()),
            text: remark.to_string(),
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurningPoint {
    /// Counted from 1. Draw `move` and `better` on position `ply - 1`.
    pub ply: usize,
    /// Whose mistake or bad luck it was.
    pub side: Side,
    /// The other side's move after `unlucky-ambush` and `unlucky-flag`.
    #[serde(rename = "move")]
    pub notation: String,
    #[schema(schema_with = super::verdict)]
    #[cfg_attr(test, ts(type = "Verdict"))]
    pub verdict: String,
    /// Null for bad luck, where nothing was clearly better.
    pub better: Option<String>,
    /// How far the winning chance of `side` fell with this ply, from 0 to 1.
    pub cost: f32,
    pub remark: Remark,
    /// All of this in English, as it stands in an annotated record.
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub lesson: Option<Lesson>,
}

impl TurningPoint {
    fn new(point: &coach::TurningPoint, lesson: &coach::Lesson, text: String) -> Self {
        Self {
            ply: point.ply,
            side: point.side.into(),
            notation: point.mv.to_string(),
            verdict: point.verdict.name().to_owned(),
            better: point.better.map(|mv| mv.to_string()),
            cost: point.cost,
            remark: point.remark.into(),
            text,
            lesson: Some(lesson.into()),
        }
    }
}

/// How one side played.
#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlaySummary {
    /// From 0 to 1. Null for a side that made no move.
    pub accuracy: Option<f32>,
    /// What to work on: at most two, the costliest first.
    #[schema(schema_with = super::themes)]
    #[cfg_attr(test, ts(type = "Theme[]"))]
    pub themes: Vec<String>,
}

impl From<&coach::Summary> for PlaySummary {
    fn from(summary: &coach::Summary) -> Self {
        let themes = summary.themes.iter().map(|theme| theme.name().to_owned()).collect();
        Self { accuracy: summary.accuracy, themes }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// Each side's winning chance by what it knew, from position 0 on. They need not add up to 1.
    pub chances: BySide<Vec<f32>>,
    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub summary: Option<BySide<PlaySummary>>,
}

impl From<&coach::Review> for Review {
    fn from(review: &coach::Review) -> Self {
        let points = review.turning_points().iter().zip(review.lessons()).zip(review.comments());
        Self {
            chances: BySide::from_fn(|side| review.chances(side.into()).to_vec()),
            turning_points: points
                .map(|((point, lesson), text)| TurningPoint::new(point, lesson, text))
                .collect(),
            summary: Some(BySide::from_fn(|side| review.summary(side.into()).into())),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ReviewState {
    Absent,
    Running,
    Done,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStatus {
    pub state: ReviewState,
    /// From 0 to 1.
    pub progress: f32,
    /// There once the state is `done`.
    pub review: Option<Review>,
}

impl ReviewStatus {
    pub const ABSENT: Self = Self { state: ReviewState::Absent, progress: 0.0, review: None };

    pub fn running(progress: f32) -> Self {
        Self { state: ReviewState::Running, progress, review: None }
    }

    pub fn done(review: Review) -> Self {
        Self { state: ReviewState::Done, progress: 1.0, review: Some(review) }
    }
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintRequest {
    /// How many plies the sender has seen.
    pub ply: usize,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub ply: usize,
    #[serde(rename = "move")]
    pub notation: String,
    pub win_chance: f32,
    pub remark: Remark,
}
