//! The lines of `analyse --json`.

use std::io;

use serde::{Serialize, Serializer};
use vaandel_ai::{Belief, beliefs};
use vaandel_coach::{Review, TurningPoint};
use vaandel_records::Source;
use vaandel_rules::{Game, Rank};

use crate::output;

#[derive(Serialize)]
struct Line<'a> {
    source: &'a str,
    ply: usize,
    side: &'static str,
    #[serde(rename = "move")]
    mv: String,
    #[serde(serialize_with = "by_square")]
    beliefs: Vec<Belief>,
    #[serde(flatten)]
    judgement: Option<Judgement>,
}

#[derive(Serialize)]
struct Judgement {
    win_chance: f32,
    best: String,
    turning_points: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    side: &'static str,
    verdict: &'static str,
    cost: f32,
    code: &'static str,
    text: String,
}

impl From<&TurningPoint> for Finding {
    fn from(point: &TurningPoint) -> Self {
        Self {
            side: point.side.name(),
            verdict: point.verdict.name(),
            cost: point.cost,
            code: point.remark.code.name(),
            text: point.remark.to_string(),
        }
    }
}

struct ByLetter<'a>(&'a Belief);

impl Serialize for ByLetter<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rank::ALL.map(|rank| (rank.letter(), self.0.chance(rank))))
    }
}

fn by_square<S: Serializer>(beliefs: &[Belief], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(beliefs.iter().map(|it| (it.square().to_string(), ByLetter(it))))
}

pub fn print(source: &Source, game: &Game, review: Option<&Review>) -> io::Result<()> {
    let source = &source.to_string();
    super::turns(game).try_for_each(|(ply, played, view)| {
        let judgement = review.map(|review| Judgement {
            win_chance: review.chances(played.side)[ply - 1],
            best: review.best_moves()[ply - 1].to_string(),
            turning_points: (review.turning_points().iter())
                .filter(|point| point.ply == ply)
                .map(Finding::from)
                .collect(),
        });
        let (side, mv, beliefs) = (played.side.name(), played.mv.to_string(), beliefs(&view));
        output::json(&Line { source, ply, side, mv, beliefs, judgement })
    })
}
