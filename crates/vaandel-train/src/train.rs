//! The whole recipe, from nothing or from earlier weights.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use vaandel_brain::Brain;
use vaandel_brain::net::Shape;

use crate::corpus::Corpus;
use crate::files::{read_brain, write_brain};
use crate::league::{self, Opposition};
use crate::run::Run;
use crate::student::Student;
use crate::{calibration, imitation};

/// Trains all four networks: first on human records, if any are given, then by self-play.
/// Run it again with the same folder to resume, or with more games to go on.
#[derive(clap::Args)]
pub struct Train {
    #[command(flatten)]
    run: Run,
    /// Human games (.vgn or .vgn.gz)
    #[arg(long, value_name = "FILE", num_args = 1..)]
    records: Vec<PathBuf>,
    /// Human setups, one a line (gzipped or not)
    #[arg(long, value_name = "FILE", num_args = 1..)]
    setups: Vec<PathBuf>,
    /// Setups of a strong player, to set up like and to expect
    #[arg(long, value_name = "FILE", num_args = 1..)]
    strong_setups: Vec<PathBuf>,
    /// Start from these weights instead of by imitation
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The games of self-play that those weights have had. Training goes on where theirs ended
    #[arg(long, value_name = "N", default_value_t = 0, requires = "from")]
    experience: u64,
    /// Make a network larger at the start: value=256x64 is its width and its hidden units
    #[arg(long, value_name = "NETWORK=WIDTHxHIDDEN", num_args = 1..)]
    grow: Vec<Growth>,
    /// Weights that join the league, such as the best responses that `exploit` makes
    #[arg(long, value_name = "FILE", num_args = 1..)]
    rivals: Vec<PathBuf>,
    /// Games of self-play in all
    #[arg(long, value_name = "N", default_value_t = 425_984)]
    games: u64,
}

#[derive(Clone)]
struct Growth {
    network: usize,
    width: usize,
    hidden: usize,
}

impl FromStr for Growth {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let (name, size) = text.split_once('=')?;
            let (width, hidden) = size.split_once('x')?;
            let network = Brain::NAMES.iter().position(|&it| it == name)?;
            Some(Self { network, width: width.parse().ok()?, hidden: hidden.parse().ok()? })
        };
        parse().context("write policy, value, belief or setup, and a size, as in value=256x64")
    }
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let corpus = Corpus::read(&self.records)?.with_setups(&self.setups, &self.strong_setups)?;
        let rivals = self.rivals.iter().map(|path| read_brain(path)).collect::<Result<_>>()?;
        let mut student = self.run.resume_or(self.experience, || self.found(&corpus))?;
        league::train(
            &mut student,
            self.games,
            Opposition::League { rivals },
            (&self.run, &corpus),
        )?;
        let mut brain = student.averaged();
        brain.calibration = calibration::fit(&brain, &corpus.training)?;
        write_brain(&self.run.weights(), &brain)?;
        println!("{}", self.run.weights().display());
        Ok(())
    }

    fn shapes(&self, brain: &Brain) -> Result<[Shape; 4]> {
        let mut shapes = brain.networks().map(|network| network.shape());
        for &Growth { network, width, hidden } in &self.grow {
            let (name, shape) = (Brain::NAMES[network], &mut shapes[network]);
            let is_larger = width >= shape.width() && hidden >= shape.hidden();
            ensure!(
                is_larger,
                "the {name} network is {}x{}, and cannot shrink",
                shape.width(),
                shape.hidden()
            );
            *shape = shape.resized(width, hidden).with_context(|| format!("the {name} network"))?;
        }
        Ok(shapes)
    }

    fn found(&self, corpus: &Corpus) -> Result<Brain> {
        let seed = self.run.seed;
        let mut student = match &self.from {
            Some(path) => {
                let brain = read_brain(path)?;
                Student::grown(&brain, self.shapes(&brain)?, seed)
            }
            None => {
                let mut student = Student::random(self.shapes(&Brain::zeroed())?, seed);
                imitation::imitate_people(&mut student, corpus, seed);
                student
            }
        };
        if self.experience == 0 {
            imitation::imitate_strong_setups(&mut student, corpus, seed);
        }
        Ok(student.brain)
    }
}
