//! How well weights predict the human games that were kept out of training.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use vaandel_ai::Weights;
use vaandel_rules::{Ending, Game, Rank, Side, View};

use crate::corpus::{Corpus, is_held_out};
use crate::duel::read_weights;

/// Neighbouring positions are much alike. An odd number lets both sides have their turn.
const SPACING: usize = 21;
/// As many training games as it takes to fit two numbers.
const GAMES_TO_FIT: usize = 1500;

/// Measures beliefs and winning chances on the human games that were kept out of training.
#[derive(clap::Args)]
pub struct Measure {
    /// Human games (.vgn or .vgn.gz)
    #[arg(required = true, value_name = "FILE")]
    records: Vec<PathBuf>,
    /// Weights to measure [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Leave out the winning chances
    #[arg(long)]
    beliefs_only: bool,
}

/// Calls `visit` with the mover's view, and the game then, every few plies.
fn sample<T>(game: &Game, mut visit: impl FnMut(&View, &Game) -> Option<T>) -> Vec<T> {
    let (mut replay, mut samples) = (game.rewound(0), Vec::new());
    for (index, ply) in game.history().iter().enumerate() {
        if index % SPACING == game.history().len() % SPACING {
            samples.extend(visit(&replay.view(ply.side), &replay));
        }
        replay.try_play(ply.mv).expect("the game was replayed before");
    }
    samples
}

/// Unshown pieces, and their total cross-entropy by the model and by counting alone.
fn surprise(weights: &Weights, view: &View, game: &Game) -> [f64; 3] {
    let (position, mut totals) = (view.position(), [0.0; 3]);
    let counts = position.hidden_counts(!view.side());
    for belief in weights.beliefs(view) {
        let truth = game.world().rank_at(belief.square()).expect("beliefs are about pieces");
        let moved = position.moved().contains(belief.square());
        let possible = Rank::ALL.into_iter().filter(|rank| rank.is_movable() || !moved);
        let total: usize = possible.map(|rank| counts[rank.index()]).sum();
        totals[0] += 1.0;
        totals[1] -= f64::from(belief.chance(truth)).ln();
        totals[2] -= (counts[truth.index()] as f64 / total as f64).ln();
    }
    totals
}

/// Predicted and real scores through one game, unless a clock or a lost connection decided it.
fn forecasts(weights: &Weights, game: &Game) -> Vec<(f32, f32)> {
    let played_out =
        |ending: Ending| !matches!(ending, Ending::Time | Ending::Abandoned | Ending::Forfeit);
    let Some(outcome) = game.outcome().filter(|outcome| played_out(outcome.ending)) else {
        return Vec::new();
    };
    sample(game, |view, _| {
        Some((weights.win_chance(view, view.position().ply() as u64), outcome.score(view.side())))
    })
}

/// The factor on the predicted log-odds, and the term to add then, that fit the results best.
fn best_correction(forecasts: &[(f32, f32)]) -> (f32, f32) {
    let loss = |(scale, shift): (f32, f32)| -> f64 {
        let surprise = |&(predicted, real): &(f32, f32)| {
            let log_odds = scale * (predicted.max(1e-6) / (1.0 - predicted).max(1e-6)).ln() + shift;
            f64::from(log_odds.exp().ln_1p() - real * log_odds)
        };
        forecasts.iter().map(surprise).sum()
    };
    let steps = |range: RangeInclusive<i16>| range.map(|step| f32::from(step) / 50.0);
    let grid = steps(20..=75).flat_map(|scale| steps(-25..=25).map(move |shift| (scale, shift)));
    grid.map(|it| (loss(it), it)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or((1.0, 0.0), |it| it.1)
}

impl Measure {
    pub fn run(&self) -> Result<()> {
        let weights = &read_weights(self.weights.as_deref())?;
        let corpus = Corpus::read(&self.records)?;
        let games = &corpus.held_out;
        ensure!(!games.is_empty(), "none of these games is kept out of training");

        let about_held_out = |game: &Game| {
            let held_out = Side::ALL.map(|side| is_held_out(game.setup(side)));
            sample(game, |view, then| {
                held_out[(!view.side()).index()].then(|| surprise(weights, view, then))
            })
        };
        let surprises: Vec<[f64; 3]> = games.par_iter().flat_map_iter(about_held_out).collect();
        let totals = surprises.into_iter().reduce(|a, b| std::array::from_fn(|it| a[it] + b[it]));
        let [pieces, model, counting] = totals.context("these games are too short to measure")?;
        println!("{} games, {pieces} unshown pieces", games.len());
        println!(
            "cross-entropy {:.3} nats, counting alone {:.3}: {:.1}% lower\n",
            model / pieces,
            counting / pieces,
            100.0 * (1.0 - model / counting)
        );

        if self.beliefs_only {
            return Ok(());
        }

        let by_game: Vec<_> = games.par_iter().map(|game| forecasts(weights, game)).collect();
        println!("| Tenth | Games | Positions | Predicted | Real |\n|---|---|---|---|---|");
        for tenth in 0..10 {
            let inside = |forecast: &&(f32, f32)| ((forecast.0 * 10.0) as usize).min(9) == tenth;
            let games = by_game.iter().filter(|game| game.iter().any(|it| inside(&it))).count();
            let (predicted, real): (Vec<f32>, Vec<f32>) =
                by_game.iter().flatten().filter(inside).copied().unzip();
            let percent =
                |scores: &[f32]| 100.0 * scores.iter().sum::<f32>() / scores.len().max(1) as f32;
            let (low, positions) = (tenth * 10, real.len());
            println!(
                "| {low}-{}% | {games} | {positions} | {:.1}% | {:.1}% |",
                low + 10,
                percent(&predicted),
                percent(&real)
            );
        }

        let stride = corpus.training.len().div_ceil(GAMES_TO_FIT).max(1);
        let fitted: Vec<_> = corpus
            .training
            .par_iter()
            .step_by(stride)
            .flat_map_iter(|game| forecasts(weights, game))
            .collect();
        let (scale, shift) = best_correction(&fitted);
        println!("\non training games, the log-odds fit best as {scale:.2} x log-odds {shift:+.2}");
        Ok(())
    }
}
