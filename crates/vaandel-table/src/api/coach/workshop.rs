//! Checking, trying and reading setups.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use vaandel_coach as coach;

use crate::api::{Side, Variant};

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SetupCheck {
    pub setup: String,
    /// Says only how squares are named. Default red.
    pub side: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Weakness {
    #[schema(schema_with = super::weakness_code)]
    #[cfg_attr(test, ts(type = "WeaknessCode"))]
    pub code: String,
    #[schema(schema_with = super::severity)]
    #[cfg_attr(test, ts(type = "Severity"))]
    pub severity: String,
    pub squares: Vec<String>,
    /// The sentence in English.
    pub text: String,
}

impl From<coach::Weakness> for Weakness {
    fn from(weakness: coach::Weakness) -> Self {
        Self {
            code: weakness.code.name().to_owned(),
            severity: weakness.severity.name().to_owned(),
            squares: weakness.squares.map(|square| square.to_string()).collect(),
            text: weakness.to_string(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetupReport {
    pub variant: Variant,
    /// The worst first.
    pub weaknesses: Vec<Weakness>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TrialRequest {
    pub setup: String,
    /// 1 to 20, default 10.
    pub games: Option<u32>,
    /// The last reply, to add more games to it.
    pub so_far: Option<Tally>,
    pub seed: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trial {
    #[serde(flatten)]
    pub tally: Tally,
    pub games: u64,
    /// From 0 to 1. A suggested setup gets a half on average.
    pub score: f64,
    /// The standard error of the score.
    pub error: f64,
    /// The lower end of the 95% interval.
    pub low: f64,
    pub high: f64,
}

impl From<coach::Trial> for Trial {
    fn from(trial: coach::Trial) -> Self {
        let tally = Tally { wins: trial.wins, draws: trial.draws, losses: trial.losses };
        let [low, high] = trial.interval();
        Self { tally, games: trial.games(), score: trial.score(), error: trial.error(), low, high }
    }
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadSetup {
    pub setup: String,
    pub variant: Variant,
    /// The same with its rows in the other order, offered when the flag came out on the front row.
    pub turned_round: Option<String>,
}

/// The first 100 setups of a file, and how many it has.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadSetups {
    pub setups: Vec<ReadSetup>,
    pub total: usize,
}
