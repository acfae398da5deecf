//! Weights and checkpoints on disk.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use vaandel_ai::Weights;
use vaandel_brain::Brain;
use vaandel_brain::net::{Shape, TILE};

use crate::learning::{Learner, Parameters};
use crate::student::Student;

const CHECKPOINT_FORMAT: &str = "2";

/// Writes by way of another name, so that being killed halfway spoils nothing.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = std::fs::write(&partial, bytes).and_then(|()| std::fs::rename(&partial, path));
    written.with_context(|| format!("writing {}", path.display()))
}

fn read_with<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let read = || parse(&std::fs::read(path)?);
    read().with_context(|| format!("reading {}", path.display()))
}

pub fn read_brain(path: &Path) -> Result<Brain> {
    read_with(path, |bytes| Ok(Brain::from_bytes(bytes)?))
}

pub fn write_brain(path: &Path, brain: &Brain) -> Result<()> {
    write_whole(path, &brain.to_bytes()?)
}

/// `brain` as the computer player takes it.
pub fn playable(brain: &Brain) -> Result<Weights> {
    Ok(Weights::from_bytes(&brain.to_bytes()?)?)
}

/// For each network, one tensor of its weights, Adam's two moments, and the averaged weights.
pub fn write_checkpoint(path: &Path, student: &mut Student) -> Result<()> {
    let mut metadata = HashMap::from([
        ("checkpoint".to_owned(), CHECKPOINT_FORMAT.to_owned()),
        ("games".to_owned(), student.games.to_string()),
    ]);
    let mut tensors = Vec::new();
    for (name, learner) in Brain::NAMES.into_iter().zip(student.learners()) {
        let shape = learner.weights.shape;
        for (key, value) in [
            ("steps", learner.steps as usize),
            ("features", shape.features()),
            ("width", shape.width()),
            ("hidden", shape.hidden()),
        ] {
            metadata.insert(format!("{name}.{key}"), value.to_string());
        }
        let parts = [&learner.weights, &learner.momentum, &learner.variance, &learner.average];
        let values = parts.into_iter().flat_map(|part| &part.rows).flat_map(|row| row.0);
        let bytes: Vec<u8> = values.flat_map(f32::to_le_bytes).collect();
        tensors.push((name, vec![parts.len(), learner.weights.rows.len(), TILE], bytes));
    }
    let views = tensors
        .iter()
        .map(|(name, shape, bytes)| Ok((name, TensorView::new(Dtype::F32, shape.clone(), bytes)?)))
        .collect::<Result<Vec<_>>>()?;
    write_whole(path, &safetensors::serialize(views, Some(metadata))?)
}

pub fn read_checkpoint(path: &Path) -> Result<Student> {
    read_with(path, |bytes| {
        let metadata = SafeTensors::read_metadata(bytes)?.1.metadata().clone().unwrap_or_default();
        let checkpoint = Checkpoint { metadata, file: SafeTensors::deserialize(bytes)? };
        let shapes = Brain::zeroed().networks().map(|network| network.shape());
        let [policy, value, belief, setup] =
            std::array::from_fn(|index| checkpoint.learner(Brain::NAMES[index], shapes[index]));
        Ok(Student::new([policy?, value?, belief?, setup?], checkpoint.number("games")? as u64))
    })
}

struct Checkpoint<'a> {
    metadata: HashMap<String, String>,
    file: SafeTensors<'a>,
}

impl Checkpoint<'_> {
    fn number(&self, key: &str) -> Result<usize> {
        let number = self.metadata.get(key).and_then(|entry| entry.parse().ok());
        number.with_context(|| format!("the entry {key} is missing, or is no number"))
    }

    /// Features that the checkpoint lacks start at zero.
    fn learner(&self, name: &str, smallest: Shape) -> Result<Learner> {
        let number = |key: &str| self.number(&format!("{name}.{key}"));
        let format = self.number("checkpoint")?;
        let tensor = self.file.tensor(name)?;
        let (features, shape, count) = match (format, tensor.shape()) {
            // Format 1 had one shape, and no average.
            (1, &[_, rows, _]) => {
                let layers = Parameters::zeroed(Shape::smallest(0, 0)).rows.len();
                (rows.saturating_sub(layers), smallest, 3)
            }
            (1 | 2, _) => {
                (number("features")?, smallest.resized(number("width")?, number("hidden")?)?, 4)
            }
            _ => bail!("checkpoint format {format} is newer than this trainer"),
        };
        shape.holding(features).with_context(|| format!("the {name} network cannot be used"))?;
        let stored =
            Shape::smallest(features, shape.outputs()).resized(shape.width(), shape.hidden())?;
        let blank = Parameters::zeroed(stored);
        ensure!(
            tensor.dtype() == Dtype::F32 && tensor.shape() == [count, blank.rows.len(), TILE],
            "the tensor {name} has the wrong type or size"
        );
        let mut parts = tensor.data().chunks(tensor.data().len() / count).map(|bytes| {
            let mut part = blank.clone();
            let values = part.rows.iter_mut().flat_map(|row| &mut row.0);
            values
                .zip(bytes.as_chunks().0)
                .for_each(|(it, &bytes)| *it = f32::from_le_bytes(bytes));
            part.padded(shape)
        });
        let mut learner = Learner::new(parts.next().expect("the count was checked"));
        let Learner { momentum, variance, average, .. } = &mut learner;
        [momentum, variance, average].into_iter().zip(parts).for_each(|(it, part)| *it = part);
        learner.steps = number("steps")?.try_into()?;
        Ok(learner)
    }
}
