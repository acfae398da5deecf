//! The four networks together, and the safetensors file that holds them.

use std::collections::HashMap;

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError, SafeTensors};
use thiserror::Error;

use crate::features::{VERSION, belief, policy, value};
use crate::net::{HIDDEN, Network, OUTPUTS, Row, WIDTH};
use crate::setups;

const VERSION_KEY: &str = "features";

/// All that the computer has learned.
#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    /// Scores moves, from one player's view.
    pub policy: Network,
    /// Scores a position in which both armies are filled in.
    pub value: Network,
    /// Guesses hidden ranks from the public history.
    pub belief: Network,
    /// Fills a setup square by square.
    pub setup: Network,
}

/// Why bytes are not weights that this version can use.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are no safetensors file, or a tensor is missing.
    #[error("not a weights file: {0}")]
    File(#[from] SafeTensorError),
    /// They were trained on other features.
    #[error("these weights are for features version {0}, but this program has version {VERSION}")]
    Version(String),
    /// A tensor has the wrong type or size.
    #[error("the tensor {0} has the wrong type or size")]
    Shape(String),
}

fn row_bytes(rows: &[Row]) -> Vec<u8> {
    rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
}

fn float_bytes(values: &[f32]) -> Vec<u8> {
    values.iter().copied().flat_map(f32::to_le_bytes).collect()
}

impl Brain {
    /// The names of the networks, in the order of [`Brain::networks`].
    pub const NAMES: [&str; 4] = ["policy", "value", "belief", "setup"];

    /// Networks of the right sizes, all zero.
    pub fn zeroed() -> Self {
        let [policy, value, belief, setup] =
            [policy::ROWS, value::ROWS, belief::ROWS, setups::ROWS].map(Network::zeroed);
        Self { policy, value, belief, setup }
    }

    /// The four networks.
    pub fn networks(&mut self) -> [&mut Network; 4] {
        [&mut self.policy, &mut self.value, &mut self.belief, &mut self.setup]
    }

    /// Writes a weights file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, WeightsError> {
        let mut tensors = Vec::new();
        for (name, net) in
            Self::NAMES.iter().zip([&self.policy, &self.value, &self.belief, &self.setup])
        {
            let mut add = |part: &str, kind: Dtype, shape: &[usize], bytes: Vec<u8>| {
                tensors.push((format!("{name}.{part}"), kind, shape.to_vec(), bytes));
            };
            add("embedding", Dtype::I16, &[net.embedding.len(), WIDTH], row_bytes(&net.embedding));
            add("hidden", Dtype::I16, &[WIDTH / 2, HIDDEN, 2], row_bytes(&net.hidden));
            add("hidden_bias", Dtype::F32, &[HIDDEN], float_bytes(&net.hidden_bias));
            add("output", Dtype::F32, &[HIDDEN, OUTPUTS], float_bytes(net.output.as_flattened()));
            add("output_bias", Dtype::F32, &[OUTPUTS], float_bytes(&net.output_bias));
        }
        let views = tensors
            .iter()
            .map(|(name, kind, shape, bytes)| {
                Ok((name, TensorView::new(*kind, shape.clone(), bytes)?))
            })
            .collect::<Result<Vec<_>, SafeTensorError>>()?;
        let metadata = HashMap::from([(VERSION_KEY.to_owned(), VERSION.to_owned())]);
        Ok(safetensors::serialize(views, Some(metadata))?)
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (_, header) = SafeTensors::read_metadata(bytes)?;
        let version = header.metadata().as_ref().and_then(|entries| entries.get(VERSION_KEY));
        if version.is_none_or(|version| version != VERSION) {
            return Err(WeightsError::Version(version.cloned().unwrap_or_else(|| "none".into())));
        }
        let file = SafeTensors::deserialize(bytes)?;
        let mut brain = Self::zeroed();
        for (name, net) in Self::NAMES.iter().zip(brain.networks()) {
            let data = |part: &str, kind: Dtype, len: usize| {
                let name = format!("{name}.{part}");
                let tensor = file.tensor(&name)?;
                let fits =
                    tensor.dtype() == kind && tensor.shape().iter().product::<usize>() == len;
                if fits { Ok(tensor.data()) } else { Err(WeightsError::Shape(name)) }
            };
            for (part, rows) in [("embedding", &mut net.embedding), ("hidden", &mut net.hidden)] {
                let (stored, _) = data(part, Dtype::I16, rows.len() * WIDTH)?.as_chunks();
                let values = rows.iter_mut().flat_map(|row| &mut row.0);
                values.zip(stored).for_each(|(value, &bytes)| *value = i16::from_le_bytes(bytes));
            }
            for (part, values) in [
                ("hidden_bias", &mut net.hidden_bias[..]),
                ("output", net.output.as_flattened_mut()),
                ("output_bias", &mut net.output_bias[..]),
            ] {
                let (stored, _) = data(part, Dtype::F32, values.len())?.as_chunks();
                values
                    .iter_mut()
                    .zip(stored)
                    .for_each(|(value, &bytes)| *value = f32::from_le_bytes(bytes));
            }
        }
        Ok(brain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_round_trip_and_other_files_are_refused() {
        let mut brain = Brain::zeroed();
        brain.belief.embedding[3].0[5] = -77;
        brain.setup.output[31][2] = 0.25;
        let bytes = brain.to_bytes().unwrap();
        assert!(Brain::from_bytes(&bytes).unwrap() == brain);
        assert!(matches!(Brain::from_bytes(&bytes[..999]), Err(WeightsError::File(_))));

        let metadata = HashMap::from([(VERSION_KEY.to_owned(), "999".to_owned())]);
        let newer = safetensors::serialize::<&str, TensorView, _>([], Some(metadata)).unwrap();
        assert!(matches!(Brain::from_bytes(&newer), Err(WeightsError::Version(_))));
    }
}
