//! A match for weights that are not built in yet.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use vaandel_ai::{Computer, Level, Weights};
use vaandel_arena::{Entrant, Match};
use vaandel_rules::{Rules, Variant};

/// Plays a match in which `level:N` and `search:MS` may be followed by `@WEIGHTS`.
#[derive(clap::Args)]
pub struct Duel {
    /// A player, as for `vaandel match`: level:4@runs/latest/weights.safetensors
    first: String,
    /// The other player: level:4 plays by the built-in weights
    second: String,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u32,
    /// The army
    #[arg(long, default_value_t)]
    variant: Variant,
    /// A preset and changes
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Seeds every game
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn read_weights(path: Option<&Path>) -> Result<Weights> {
    let Some(path) = path else { return Ok(Weights::built_in().clone()) };
    let read = || anyhow::Ok(Weights::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("reading {}", path.display()))
}

fn entrant(text: &str) -> Result<Entrant> {
    let Some((player, path)) = text.split_once('@').filter(|_| !text.starts_with("ucc:")) else {
        return Ok(text.parse()?);
    };
    let weights = read_weights(Some(&PathBuf::from(path)))?;
    if let Some(level) = player.strip_prefix("level:") {
        let level: Level = level.parse()?;
        return Ok(Entrant::new(text, move |seed| {
            Computer::level(level, seed).with_weights(&weights)
        }));
    }
    let time = player
        .strip_prefix("search:")
        .and_then(|time| time.parse().ok())
        .map(Duration::from_millis);
    let time =
        time.with_context(|| format!("{player} takes no weights; only level:N and search:MS do"))?;
    Ok(Entrant::new(text, move |seed| Computer::search(time, seed).with_weights(&weights)))
}

impl Duel {
    pub fn run(&self) -> Result<()> {
        let summary = Match::new(entrant(&self.first)?, entrant(&self.second)?)
            .games(self.games)
            .variant(self.variant)
            .rules(self.rules)
            .seed(self.seed)
            .jobs(rayon::current_num_threads())
            .run()?;
        let score = summary.score();
        let [low, high] = score.interval();
        println!(
            "+{} ={} -{}: {:.3} ({low:.3} to {high:.3}), forfeits {:?}, {:.0} plies a game, {:.1?} a move",
            score.wins(),
            score.draws(),
            score.losses(),
            score.share().unwrap_or(f64::NAN),
            summary.forfeits(),
            summary.mean_plies().unwrap_or_default(),
            summary.thinking()[0].mean(),
        );
        Ok(())
    }
}
