//! The whole recipe, from nothing to weights.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::corpus::Corpus;
use crate::student::{Student, read_brain, write_brain};
use crate::{imitation, league};

/// Trains all four networks: first on human records, if any are given, then by self-play.
/// Run it again with the same folder to resume.
#[derive(clap::Args)]
pub struct Recipe {
    /// The folder for checkpoints, curve.csv and weights.safetensors
    #[arg(long, value_name = "FOLDER", default_value = "runs/latest")]
    pub out: PathBuf,
    /// Human games (.vgn or .vgn.gz)
    #[arg(long, value_name = "FILE", num_args = 1..)]
    records: Vec<PathBuf>,
    /// Human setups, one a line (gzipped or not)
    #[arg(long, value_name = "FILE", num_args = 1..)]
    setups: Vec<PathBuf>,
    /// Start from these weights instead of by imitation
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Games of self-play
    #[arg(long, value_name = "N", default_value_t = 425_984)]
    pub games: u64,
    /// Games before the policy starts to change
    #[arg(long, value_name = "N", default_value_t = 6_000)]
    pub warm_up: u64,
    /// Games between checkpoints
    #[arg(long, value_name = "N", default_value_t = 8_192, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    pub checkpoint_every: u64,
    /// The same seed and number of threads give the same weights
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Recipe {
    /// The weights that self-play started from.
    pub fn founder(&self) -> PathBuf {
        self.out.join("founder.safetensors")
    }

    fn checkpoint(&self) -> PathBuf {
        self.out.join("checkpoint.safetensors")
    }

    pub fn save(&self, student: &mut Student) -> Result<()> {
        write_brain(&self.out.join("weights.safetensors"), &student.brain)?;
        student.save(&self.checkpoint())
    }

    pub fn run(&self) -> Result<()> {
        std::fs::create_dir_all(&self.out)
            .with_context(|| format!("making {}", self.out.display()))?;
        let corpus = Corpus::read(&self.records)?.with_setups(&self.setups)?;
        let mut student = if self.checkpoint().exists() {
            let student = Student::load(&self.checkpoint())?;
            eprintln!("resuming after {} games", student.games);
            student
        } else {
            self.found(&corpus)?
        };
        league::run(&mut student, self, &corpus)?;
        println!("{}", self.out.join("weights.safetensors").display());
        Ok(())
    }

    fn found(&self, corpus: &Corpus) -> Result<Student> {
        let brain = match &self.from {
            Some(path) => read_brain(path)?,
            None => {
                let mut student = Student::random(self.seed);
                if !corpus.setups.is_empty() {
                    imitation::imitate(&mut student, corpus, self.seed);
                }
                student.brain
            }
        };
        write_brain(&self.founder(), &brain)?;
        // Self-play has gradients of another size, so Adam starts afresh.
        let mut student = Student::of(brain);
        self.save(&mut student)?;
        Ok(student)
    }
}
