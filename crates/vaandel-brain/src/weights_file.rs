//! The safetensors file that holds a [`Brain`]. The tensors' shapes give those of the networks.

use std::collections::HashMap;

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError, SafeTensors};
use thiserror::Error;

use crate::net::{MOST_OUTPUTS, Network, Shape, ShapeError};
use crate::{Brain, Calibration};

const FORMAT_KEY: &str = "features";
const FORMAT: &str = "2";
/// Format 1 had one shape, and was always played with this calibration.
const FORMAT_1: (&str, Calibration) = ("1", Calibration { scale: 0.9, shift: -0.18 });
const CALIBRATION: &str = "calibration";

/// Why bytes are not weights that this version can use.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are no safetensors file, or a tensor is missing.
    #[error("not a weights file: {0}")]
    File(SafeTensorError),
    /// They are in a format that this version does not know.
    #[error("these weights are in format {0}, but this program reads formats 1 and {FORMAT}")]
    Version(String),
    /// A tensor has the wrong type or size, or holds what is no number.
    #[error("the tensor {0} has the wrong type or size, or holds what is no number")]
    Shape(String),
    /// A network has a size that cannot be run.
    #[error("the {0} network cannot be used: {1}")]
    Network(&'static str, ShapeError),
}

// `#[from]` would make the cause a source as well, and a chain of errors would print it twice.
impl From<SafeTensorError> for WeightsError {
    fn from(error: SafeTensorError) -> Self {
        Self::File(error)
    }
}

/// The places `(input, unit)` of the hidden layer's weights, in the order of the file.
fn hidden_order(shape: Shape) -> impl Iterator<Item = (usize, usize)> {
    (0..shape.width() / 2).flat_map(move |pair| {
        (0..shape.hidden()).flat_map(move |unit| [(2 * pair, unit), (2 * pair + 1, unit)])
    })
}

/// The cells of a table, row after row.
fn cells(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

struct Tensor {
    kind: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

impl Tensor {
    fn integers(shape: &[usize], values: impl Iterator<Item = i16>) -> Self {
        let bytes = values.flat_map(i16::to_le_bytes).collect();
        Self { kind: Dtype::I16, shape: shape.to_vec(), bytes }
    }

    fn floats(shape: &[usize], values: impl Iterator<Item = f32>) -> Self {
        let bytes = values.flat_map(f32::to_le_bytes).collect();
        Self { kind: Dtype::F32, shape: shape.to_vec(), bytes }
    }
}

fn tensors(network: &Network) -> [(&'static str, Tensor); 5] {
    let shape = network.shape();
    let (features, width, hidden) = (shape.features(), shape.width(), shape.hidden());
    let embedding = cells(features, width).map(|(row, unit)| network.embedding_weight(row, unit));
    let weights = hidden_order(shape).map(|(input, unit)| network.hidden_weight(input, unit));
    let output = cells(hidden, MOST_OUTPUTS).map(|(unit, to)| network.output_weight(unit, to));
    let bias = network.hidden_bias.iter().flatten().copied();
    [
        ("embedding", Tensor::integers(&[features, width], embedding)),
        ("hidden", Tensor::integers(&[width / 2, hidden, 2], weights)),
        ("hidden_bias", Tensor::floats(&[hidden], bias)),
        ("output", Tensor::floats(&[hidden, MOST_OUTPUTS], output)),
        ("output_bias", Tensor::floats(&[MOST_OUTPUTS], network.output_bias.into_iter())),
    ]
}

struct Reader<'a>(SafeTensors<'a>);

impl<'a> Reader<'a> {
    fn data(&self, name: &str, kind: Dtype, shape: &[usize]) -> Result<&'a [u8], WeightsError> {
        let tensor = self.0.tensor(name)?;
        let fits = tensor.dtype() == kind && tensor.shape() == shape;
        if fits { Ok(tensor.data()) } else { Err(WeightsError::Shape(name.to_owned())) }
    }

    fn integers(&self, name: &str, shape: &[usize]) -> Result<Vec<i16>, WeightsError> {
        let (values, _) = self.data(name, Dtype::I16, shape)?.as_chunks();
        Ok(values.iter().copied().map(i16::from_le_bytes).collect())
    }

    fn floats(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, WeightsError> {
        let (values, _) = self.data(name, Dtype::F32, shape)?.as_chunks();
        let values: Vec<f32> = values.iter().copied().map(f32::from_le_bytes).collect();
        let finite = values.iter().all(|value| value.is_finite());
        if finite { Ok(values) } else { Err(WeightsError::Shape(name.to_owned())) }
    }

    /// Features are only ever appended, and those that the file lacks get rows of zeros. So
    /// older weights play as they did.
    fn network(&self, name: &'static str, smallest: Shape) -> Result<Network, WeightsError> {
        let part = |part: &str| format!("{name}.{part}");
        let embedding = self.0.tensor(&part("embedding"))?;
        let bias = self.0.tensor(&part("hidden_bias"))?;
        let (&[features, width], &[hidden]) = (embedding.shape(), bias.shape()) else {
            return Err(WeightsError::Shape(part("embedding")));
        };
        let shape = smallest.holding(features).and_then(|shape| shape.resized(width, hidden));
        let shape = shape.map_err(|error| WeightsError::Network(name, error))?;

        let mut network = Network::zeroed(shape);
        let stored = self.integers(&part("embedding"), &[features, width])?;
        for (feature, row) in stored.chunks(width).enumerate() {
            for (tile, weights) in row.as_chunks().0.iter().enumerate() {
                network.embedding[shape.embedding_row(feature, tile)].0 = *weights;
            }
        }
        let stored = self.integers(&part("hidden"), &[width / 2, hidden, 2])?;
        for ((input, unit), weight) in hidden_order(shape).zip(stored) {
            *network.hidden_weight_mut(input, unit) = weight;
        }
        let stored = self.floats(&part("output"), &[hidden, MOST_OUTPUTS])?;
        for ((unit, output), weight) in cells(hidden, MOST_OUTPUTS).zip(stored) {
            *network.output_weight_mut(unit, output) = weight;
        }
        let bias = self.floats(&part("hidden_bias"), &[hidden])?;
        network.hidden_bias.as_flattened_mut().copy_from_slice(&bias);
        network.output_bias.copy_from_slice(&self.floats(&part("output_bias"), &[MOST_OUTPUTS])?);
        Ok(network)
    }
}

impl Brain {
    /// Writes a weights file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, WeightsError> {
        let Calibration { scale, shift } = self.calibration;
        let mut named =
            vec![(CALIBRATION.to_owned(), Tensor::floats(&[2], [scale, shift].into_iter()))];
        for (name, network) in Self::NAMES.iter().zip(self.networks()) {
            named.extend(tensors(network).map(|(part, it)| (format!("{name}.{part}"), it)));
        }
        let views = named
            .iter()
            .map(|(name, it)| Ok((name, TensorView::new(it.kind, it.shape.clone(), &it.bytes)?)))
            .collect::<Result<Vec<_>, SafeTensorError>>()?;
        let metadata = HashMap::from([(FORMAT_KEY.to_owned(), FORMAT.to_owned())]);
        Ok(safetensors::serialize(views, Some(metadata))?)
    }

    /// Reads a weights file of any format so far.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (_, header) = SafeTensors::read_metadata(bytes)?;
        let format = header.metadata().as_ref().and_then(|entries| entries.get(FORMAT_KEY));
        let file = Reader(SafeTensors::deserialize(bytes)?);
        let mut brain = Self::zeroed();
        brain.calibration = match format.map_or("none", String::as_str) {
            FORMAT => {
                let stored = file.floats(CALIBRATION, &[2])?;
                Calibration { scale: stored[0], shift: stored[1] }
            }
            format if format == FORMAT_1.0 => FORMAT_1.1,
            format => return Err(WeightsError::Version(format.to_owned())),
        };
        for (name, network) in Self::NAMES.into_iter().zip(brain.networks_mut()) {
            *network = file.network(name, network.shape())?;
        }
        Ok(brain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_and_calibration_travel_with_the_weights() {
        let mut brain = Brain::zeroed();
        brain.value = Network::zeroed(brain.value.shape().resized(256, 64).unwrap());
        brain.value.embedding.last_mut().unwrap().0[5] = -77;
        *brain.value.hidden_weight_mut(201, 33) = 9;
        *brain.value.output_weight_mut(63, 1) = 0.25;
        brain.calibration = Calibration { scale: 0.5, shift: 0.125 };
        assert!(Brain::from_bytes(&brain.to_bytes().unwrap()).unwrap() == brain);
    }

    #[test]
    fn other_files_are_refused_with_the_cause() {
        let refusal = |bytes: &[u8]| Brain::from_bytes(bytes).err().unwrap().to_string();
        let mut brain = Brain::zeroed();
        assert!(refusal(&brain.to_bytes().unwrap()[..999]).starts_with("not a weights file"));

        let metadata = HashMap::from([(FORMAT_KEY.to_owned(), "999".to_owned())]);
        let newer = safetensors::serialize::<&str, TensorView, _>([], Some(metadata)).unwrap();
        assert!(refusal(&newer).contains("format 999"));

        brain.setup.output_bias[0] = f32::NAN;
        assert!(refusal(&brain.to_bytes().unwrap()).contains("setup.output_bias"));

        brain.belief = Network::zeroed(Shape::smallest(brain.belief.shape().features() + 1, 1));
        assert!(refusal(&brain.to_bytes().unwrap()).contains("newer version"));
    }
}
