//! The four networks under training, and the checkpoint that holds them.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use vaandel_brain::Brain;
use vaandel_brain::net::WIDTH;

use crate::dice::dice;
use crate::learning::{Learner, Parameters};

const CHECKPOINT_FORMAT: &str = "1";

pub struct Student {
    /// The rounded weights, which play.
    pub brain: Brain,
    pub policy: Learner,
    pub value: Learner,
    pub belief: Learner,
    pub setup: Learner,
    /// Games of self-play so far.
    pub games: u64,
}

/// Writes by way of another name, so that being killed halfway spoils nothing.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = std::fs::write(&partial, bytes).and_then(|()| std::fs::rename(&partial, path));
    written.with_context(|| format!("writing {}", path.display()))
}

pub fn read_brain(path: &Path) -> Result<Brain> {
    let read = || anyhow::Ok(Brain::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("reading {}", path.display()))
}

pub fn write_brain(path: &Path, brain: &Brain) -> Result<()> {
    write_whole(path, &brain.to_bytes()?)
}

impl Student {
    /// Goes on from trained weights.
    pub fn of(mut brain: Brain) -> Self {
        let [policy, value, belief, setup] =
            brain.networks().map(|network| Learner::new(Parameters::of(network)));
        Self { brain, policy, value, belief, setup, games: 0 }
    }

    /// Knows nothing yet.
    pub fn random(seed: u64) -> Self {
        let (mut brain, mut dice) = (Brain::zeroed(), dice(seed, 0, 0));
        for network in brain.networks() {
            Parameters::random(network.embedding.len(), &mut dice).round_all(network);
        }
        Self::of(brain)
    }

    fn learners(&mut self) -> impl Iterator<Item = (&'static str, &mut Learner)> {
        Brain::NAMES.into_iter().zip([
            &mut self.policy,
            &mut self.value,
            &mut self.belief,
            &mut self.setup,
        ])
    }

    pub fn save(&mut self, path: &Path) -> Result<()> {
        let mut metadata = HashMap::from([
            ("checkpoint".to_owned(), CHECKPOINT_FORMAT.to_owned()),
            ("games".to_owned(), self.games.to_string()),
        ]);
        let mut tensors = Vec::new();
        for (name, learner) in self.learners() {
            metadata.insert(format!("{name}.steps"), learner.steps.to_string());
            let parts = [&learner.weights, &learner.momentum, &learner.variance];
            let values = parts.into_iter().flat_map(|part| &part.rows).flat_map(|row| row.0);
            let bytes: Vec<u8> = values.flat_map(f32::to_le_bytes).collect();
            tensors.push((name, vec![parts.len(), learner.weights.rows.len(), WIDTH], bytes));
        }
        let views = tensors
            .iter()
            .map(|(name, shape, bytes)| {
                Ok((name, TensorView::new(Dtype::F32, shape.clone(), bytes)?))
            })
            .collect::<Result<Vec<_>>>()?;
        write_whole(path, &safetensors::serialize(views, Some(metadata))?)
    }

    pub fn load(path: &Path) -> Result<Self> {
        let load = || Self::from_checkpoint(&std::fs::read(path)?);
        load().with_context(|| format!("reading {}", path.display()))
    }

    fn from_checkpoint(bytes: &[u8]) -> Result<Self> {
        let metadata = SafeTensors::read_metadata(bytes)?.1.metadata().clone().unwrap_or_default();
        let entry =
            |key: &str| metadata.get(key).with_context(|| format!("the entry {key} is missing"));
        let format = entry("checkpoint")?;
        ensure!(
            format == CHECKPOINT_FORMAT,
            "checkpoint format {format} is newer than this trainer"
        );
        let file = SafeTensors::deserialize(bytes)?;
        let mut student = Self { games: entry("games")?.parse()?, ..Self::of(Brain::zeroed()) };
        for (name, learner) in student.learners() {
            learner.steps = entry(&format!("{name}.steps"))?.parse()?;
            let tensor = file.tensor(name)?;
            let fits = tensor.dtype() == Dtype::F32
                && tensor.shape() == [3, learner.weights.rows.len(), WIDTH];
            ensure!(fits, "the {name} network was trained on other features");
            let parts = [&mut learner.weights, &mut learner.momentum, &mut learner.variance];
            let values =
                parts.into_iter().flat_map(|part| &mut part.rows).flat_map(|row| &mut row.0);
            values
                .zip(tensor.data().as_chunks().0)
                .for_each(|(value, &bytes)| *value = f32::from_le_bytes(bytes));
        }
        let learners =
            [&mut student.policy, &mut student.value, &mut student.belief, &mut student.setup];
        for (learner, network) in learners.into_iter().zip(student.brain.networks()) {
            learner.weights.round_all(network);
        }
        Ok(student)
    }
}
