//! The learning curve: one line of figures for each stretch of games.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::game::Report;
use super::opponents::Kind;

const HEADER: &str = "games,seconds,classic_plies,draws,against_founder,against_snapshots,entropy,value_error,belief_loss,sealed,against_rivals,setup_entropy,against_adversarial,predictability";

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

    pub fn get(self) -> Option<f32> {
        (self.count > 0).then(|| self.total / self.count as f32)
    }

    fn cell(self, decimals: usize) -> String {
        self.get().map_or(String::new(), |mean| format!("{mean:.decimals$}"))
    }
}

impl Extend<f32> for Mean {
    fn extend<I: IntoIterator<Item = f32>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.add(value));
    }
}

impl FromIterator<f32> for Mean {
    fn from_iter<I: IntoIterator<Item = f32>>(values: I) -> Self {
        let mut mean = Self::default();
        mean.extend(values);
        mean
    }
}

#[derive(Default)]
pub struct Stretch {
    classic_plies: Mean,
    draws: Mean,
    against_founder: Mean,
    against_snapshots: Mean,
    against_rivals: Mean,
    against_adversarial: Mean,
    pub sealed: Mean,
    entropy: Mean,
    pub value_error: Mean,
    pub belief_loss: Mean,
    pub setup_entropy: Mean,
    pub predictability: Mean,
}

impl Stretch {
    pub fn add(&mut self, report: &Report) {
        self.entropy.extend(report.entropy);
        match report.opponent {
            Kind::Itself if report.is_adversarial => self.against_adversarial.add(report.score),
            Kind::Itself if report.is_classic => {
                self.classic_plies.add(report.plies as f32);
                self.draws.add(f32::from(report.score == 0.5));
            }
            Kind::Founder => self.against_founder.add(report.score),
            Kind::Snapshot => self.against_snapshots.add(report.score),
            Kind::Rival => self.against_rivals.add(report.score),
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
            self.against_snapshots.cell(3),
            self.entropy.cell(3),
            self.value_error.cell(4),
            self.belief_loss.cell(3),
            self.sealed.cell(3),
            self.against_rivals.cell(3),
            self.setup_entropy.cell(3),
            self.against_adversarial.cell(3),
            self.predictability.cell(1),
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
