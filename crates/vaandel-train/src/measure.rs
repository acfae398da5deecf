//! How well weights predict the games and setups that were kept out of training.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use vaandel_ai::{Computer, Level, Player, Weights};
use vaandel_brain::is_sealed;
use vaandel_rules::{Game, Rank, Rules, Setup, Side, Variant, View};

use crate::calibration::forecasts;
use crate::corpus::{Corpus, is_held_out, read_setups, sample_views};
use crate::files::{playable, read_brain};

const SETUPS_TO_DRAW: usize = 1000;

/// Measures beliefs and winning chances on the human games that were kept out of training.
#[derive(clap::Args)]
pub struct Measure {
    /// Human games (.vgn or .vgn.gz)
    #[arg(required = true, value_name = "FILE")]
    records: Vec<PathBuf>,
    /// Also measure beliefs before the first move, on those of these setups that were kept out
    #[arg(long, value_name = "FILE", num_args = 1..)]
    setups: Vec<PathBuf>,
    /// Weights to measure [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Leave out the winning chances
    #[arg(long)]
    beliefs_only: bool,
}

/// Unshown pieces, and their total cross-entropy by the model and by counting alone.
fn cross_entropy(weights: &Weights, view: &View, game: &Game) -> [f64; 3] {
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

fn print_cross_entropy(subject: &str, terms: Vec<[f64; 3]>) -> Result<()> {
    let totals = terms.into_iter().reduce(|a, b| std::array::from_fn(|it| a[it] + b[it]));
    let [pieces, model, counting] =
        totals.with_context(|| format!("nothing to measure in {subject}"))?;
    println!("{subject}, {pieces} unshown pieces");
    println!(
        "cross-entropy {:.3} nats, counting alone {:.3}: {:.1}% lower\n",
        model / pieces,
        counting / pieces,
        100.0 * (1.0 - model / counting)
    );
    Ok(())
}

fn beliefs_in_games(weights: &Weights, games: &[Game]) -> Result<()> {
    let about_held_out = |game: &Game| {
        let held_out = Side::ALL.map(|side| is_held_out(game.setup(side)));
        sample_views(game, |view, then| {
            held_out[(!view.side()).index()].then(|| cross_entropy(weights, view, then))
        })
    };
    let terms = games.par_iter().flat_map_iter(about_held_out).collect();
    print_cross_entropy(&format!("{} games", games.len()), terms)
}

fn beliefs_in_setups(weights: &Weights, name: &str, setups: &[Setup]) -> Result<()> {
    let before_first_move = |setup: &Setup| {
        let game = Game::new(Rules::BASIC, setup, setup).expect("both are of one variant");
        cross_entropy(weights, &game.view(Side::Red), &game)
    };
    let terms: Vec<_> = setups.iter().filter(|it| is_held_out(it)).map(before_first_move).collect();
    print_cross_entropy(&format!("{} setups of {name} before the first move", terms.len()), terms)
}

fn own_setups(weights: &Weights) {
    let mut computer = Computer::level(Level::STRONGEST, 1).with_weights(weights);
    let setups = (0..SETUPS_TO_DRAW).map(|_| computer.setup(Variant::Classic));
    let sealed = setups.filter(is_sealed).count();
    println!("bombs seal the flag in {sealed} of {SETUPS_TO_DRAW} of its own Classic setups\n");
}

fn winning_chances(weights: &Weights, games: &[Game]) {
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
}

impl Measure {
    pub fn run(&self) -> Result<()> {
        let weights = &match &self.weights {
            Some(path) => playable(&read_brain(path)?)?,
            None => Weights::built_in().clone(),
        };
        let games = &Corpus::read(&self.records)?.held_out;
        ensure!(!games.is_empty(), "none of these games is kept out of training");
        beliefs_in_games(weights, games)?;
        for path in &self.setups {
            beliefs_in_setups(weights, &path.display().to_string(), &read_setups(path)?)?;
        }
        if !self.beliefs_only {
            own_setups(weights);
            winning_chances(weights, games);
        }
        Ok(())
    }
}
