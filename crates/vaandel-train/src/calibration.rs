//! Winning chances against the results of games between people.

use std::ops::RangeInclusive;

use anyhow::Result;
use rayon::prelude::*;
use vaandel_ai::Weights;
use vaandel_brain::{Brain, Calibration};
use vaandel_rules::{Ending, Game};

use crate::corpus::sample_views;
use crate::files::playable;

/// As many games as it takes to fit two numbers.
const GAMES_TO_FIT: usize = 1500;

/// Predicted and real scores through one game, unless a clock or a lost connection decided it.
pub fn forecasts(weights: &Weights, game: &Game) -> Vec<(f32, f32)> {
    let played_out =
        |ending: Ending| !matches!(ending, Ending::Time | Ending::Abandoned | Ending::Forfeit);
    let Some(outcome) = game.outcome().filter(|outcome| played_out(outcome.ending)) else {
        return Vec::new();
    };
    sample_views(game, |view, _| {
        Some((weights.win_chance(view, view.position().ply() as u64), outcome.score(view.side())))
    })
}

/// What turns the scores of `brain`, which has no calibration yet, into those of `games`.
pub fn fit(brain: &Brain, games: &[Game]) -> Result<Calibration> {
    let weights = &playable(brain)?;
    let some = games.par_iter().step_by(games.len().div_ceil(GAMES_TO_FIT).max(1));
    let forecasts: Vec<_> = some.flat_map_iter(|game| forecasts(weights, game)).collect();
    Ok(if forecasts.is_empty() { Calibration::NONE } else { best_fit(&forecasts) })
}

/// The point of a grid that has the least cross-entropy.
fn best_fit(forecasts: &[(f32, f32)]) -> Calibration {
    let log_odds = |chance: f32| (chance.max(1e-6) / (1.0 - chance).max(1e-6)).ln();
    let forecasts: Vec<_> =
        forecasts.iter().map(|&(chance, real)| (log_odds(chance), real)).collect();
    let loss = |Calibration { scale, shift }| -> f64 {
        let cross_entropy = |&(predicted, real): &(f32, f32)| {
            let log_odds: f32 = scale * predicted + shift;
            f64::from(log_odds.exp().ln_1p() - real * log_odds)
        };
        forecasts.iter().map(cross_entropy).sum()
    };
    let steps = |range: RangeInclusive<i16>| range.map(|step| f32::from(step) / 50.0);
    let grid = steps(20..=75)
        .flat_map(|scale| steps(-25..=25).map(move |shift| Calibration { scale, shift }));
    let best = grid.map(|it| (loss(it), it)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Calibration::NONE, |(_, calibration)| calibration)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_recovers_a_known_calibration() {
        let truth = Calibration { scale: 0.7, shift: -0.2 };
        let chances = (1..20).map(|step| step as f32 / 20.0);
        let forecasts: Vec<_> = chances.map(|chance| (chance, truth.apply(chance))).collect();
        assert_eq!(best_fit(&forecasts), truth);
    }
}
