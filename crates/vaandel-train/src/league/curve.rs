//! The learning curve: one line of figures for each stretch of games.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use vaandel_rules::Variant;

use super::game::Report;
use super::pairing::Rival;

const HEADER: &str = "games,seconds,classic_plies,draws,against_founder,against_elders,entropy,value_error,belief_loss";

#[derive(Clone, Copy, Default)]
pub struct Mean {
    total: f32,
    count: u32,
}

impl Mean {
    pub fn add(&mut self, value: f32) {
        self.total += value;
        self.count += 1;
    }

    fn cell(self, decimals: usize) -> String {
        if self.count == 0 {
            String::new()
        } else {
            format!("{:.decimals$}", self.total / self.count as f32)
        }
    }
}

#[derive(Default)]
pub struct Stretch {
    classic_plies: Mean,
    draws: Mean,
    against_founder: Mean,
    against_elders: Mean,
    pub entropy: Mean,
    pub value_error: Mean,
    pub belief_loss: Mean,
}

impl Stretch {
    pub fn add(&mut self, report: &Report) {
        match report.rival {
            Rival::Itself if report.variant == Variant::Classic => {
                self.classic_plies.add(report.plies as f32);
                self.draws.add(f32::from(report.score == 0.5));
            }
            Rival::Founder => self.against_founder.add(report.score),
            Rival::Elder => self.against_elders.add(report.score),
            _ => {}
        }
    }

    /// Adds a line to the file at `path`, and returns the same figures as a sentence.
    pub fn write(&self, path: &Path, games: u64, seconds: f32) -> Result<String> {
        let cells = [
            games.to_string(),
            format!("{seconds:.0}"),
            self.classic_plies.cell(0),
            self.draws.cell(3),
            self.against_founder.cell(3),
            self.against_elders.cell(3),
            self.entropy.cell(3),
            self.value_error.cell(4),
            self.belief_loss.cell(3),
        ];
        let append = || {
            let mut file = OpenOptions::new().create(true).append(true).open(path)?;
            if file.metadata()?.len() == 0 {
                writeln!(file, "{HEADER}")?;
            }
            writeln!(file, "{}", cells.join(","))
        };
        append().with_context(|| format!("writing {}", path.display()))?;
        let named = HEADER.split(',').zip(&cells).filter(|(_, cell)| !cell.is_empty());
        Ok(named.map(|(name, cell)| format!("{name} {cell}")).collect::<Vec<_>>().join(", "))
    }
}
