//! The folder of one training, from which it can be resumed.

use std::path::PathBuf;

use anyhow::{Context, Result};
use vaandel_brain::Brain;

use crate::files::{read_checkpoint, write_brain, write_checkpoint};
use crate::student::Student;

#[derive(clap::Args)]
pub struct Run {
    /// The folder for checkpoints, curve.csv and weights.safetensors
    #[arg(long, value_name = "FOLDER", default_value = "runs/latest")]
    out: PathBuf,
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

impl Run {
    /// The weights that self-play started from.
    pub fn founder(&self) -> PathBuf {
        self.out.join("founder.safetensors")
    }

    pub fn snapshot(&self, games: u64) -> PathBuf {
        self.out.join(format!("after-{games}.safetensors"))
    }

    pub fn weights(&self) -> PathBuf {
        self.out.join("weights.safetensors")
    }

    pub fn curve(&self) -> PathBuf {
        self.out.join("curve.csv")
    }

    fn checkpoint(&self) -> PathBuf {
        self.out.join("checkpoint.safetensors")
    }

    pub fn save(&self, student: &mut Student) -> Result<()> {
        write_brain(&self.weights(), &student.averaged())?;
        write_checkpoint(&self.checkpoint(), student)
    }

    /// The student of the latest checkpoint, or else a new one with the weights that `found` makes,
    /// which have had `experience` games.
    pub fn resume_or(
        &self,
        experience: u64,
        found: impl FnOnce() -> Result<Brain>,
    ) -> Result<Student> {
        if self.checkpoint().exists() {
            let student = read_checkpoint(&self.checkpoint())?;
            eprintln!("resuming after {} games", student.games);
            return Ok(student);
        }
        let founder = found()?;
        std::fs::create_dir_all(&self.out)
            .with_context(|| format!("making {}", self.out.display()))?;
        write_brain(&self.founder(), &founder)?;
        // Self-play has gradients of another size than imitation, so Adam starts afresh.
        let mut student = Student::of(&founder);
        student.games = experience;
        self.save(&mut student)?;
        Ok(student)
    }
}
