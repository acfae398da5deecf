//! A match for weights that are not built in yet.

use anyhow::Result;
use vaandel_arena::{Entrant, Match};
use vaandel_rules::{Rules, Variant};

/// Plays a match, as `vaandel match` does, without building the whole game.
#[derive(clap::Args)]
pub struct Duel {
    /// A player, as for `vaandel match`: level:4@runs/latest/weights.safetensors
    first: Entrant,
    /// The other player: level:4 plays by the built-in weights
    second: Entrant,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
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

impl Duel {
    pub fn run(&self) -> Result<()> {
        let contest = Match::new(self.first.clone(), self.second.clone()).games(self.games);
        report(contest.variant(self.variant).rules(self.rules).seed(self.seed))
    }
}

/// Plays `contest` on all threads, and prints the first player's score.
pub fn report(contest: Match) -> Result<()> {
    let summary = contest.jobs(rayon::current_num_threads()).run()?;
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
