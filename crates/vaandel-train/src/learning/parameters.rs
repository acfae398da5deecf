//! A network's numbers in full precision, all in rows of one width.

use rand::RngExt;
use vaandel_brain::net::{EMBEDDING_SCALE, HIDDEN, HIDDEN_SCALE, Network, OUTPUTS, WIDTH};

use crate::dice::Dice;

const OUTPUT_ROWS: usize = HIDDEN * OUTPUTS / WIDTH;
const LAYER_ROWS: usize = HIDDEN + OUTPUT_ROWS + 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Wide(pub [f32; WIDTH]);

impl Wide {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.add_scaled(other, 1.0);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for unit in 0..WIDTH {
            self.0[unit] += other.0[unit] * factor;
        }
    }
}

/// A row for each feature, one for each hidden unit, the output weights, and the biases.
#[derive(Clone)]
pub struct Parameters {
    pub rows: Vec<Wide>,
}

/// Rounds by adding a number so large that the sum's lowest bits are the integer. Unlike a cast,
/// this becomes vector code.
#[inline(always)]
fn round(value: f32) -> i16 {
    (value.clamp(-32767.0, 32767.0) + 12_582_912.0).to_bits() as i16
}

impl Parameters {
    pub fn zeroed(features: usize) -> Self {
        Self { rows: vec![Wide::ZERO; features + LAYER_ROWS] }
    }

    pub fn random(features: usize, dice: &mut Dice) -> Self {
        let mut parameters = Self::zeroed(features);
        for (index, row) in parameters.rows[..features + LAYER_ROWS - 1].iter_mut().enumerate() {
            let reach = if (features..features + HIDDEN).contains(&index) { 0.2 } else { 0.07 };
            row.0.fill_with(|| dice.random_range(-reach..reach));
        }
        parameters
    }

    /// The weights that round to `network`.
    pub fn of(network: &Network) -> Self {
        let features = network.embedding.len();
        let mut parameters = Self::zeroed(features);
        for (wide, row) in parameters.rows.iter_mut().zip(&network.embedding) {
            wide.0 = row.0.map(|weight| f32::from(weight) / EMBEDDING_SCALE);
        }
        for unit in 0..HIDDEN {
            parameters.rows[features + unit].0 = std::array::from_fn(|input| {
                let (row, column) = Network::hidden_place(input, unit);
                f32::from(network.hidden[row].0[column]) / HIDDEN_SCALE
            });
            *parameters.output_mut(unit) = network.output[unit];
        }
        let (hidden_bias, output_bias) = parameters.biases_mut();
        hidden_bias.copy_from_slice(&network.hidden_bias);
        output_bias.copy_from_slice(&network.output_bias);
        parameters
    }

    #[inline(always)]
    pub fn features(&self) -> usize {
        self.rows.len() - LAYER_ROWS
    }

    /// The weights from hidden `unit` to the outputs.
    #[inline(always)]
    pub fn output_mut(&mut self, unit: usize) -> &mut [f32; OUTPUTS] {
        let row = self.features() + HIDDEN + unit * OUTPUTS / WIDTH;
        &mut self.rows[row].0.as_chunks_mut().0[unit % (WIDTH / OUTPUTS)]
    }

    /// Those of the hidden layer, and those of the outputs.
    #[inline(always)]
    pub fn biases_mut(&mut self) -> (&mut [f32], &mut [f32]) {
        let last = self.rows.len() - 1;
        self.rows[last].0[..HIDDEN + OUTPUTS].split_at_mut(HIDDEN)
    }

    #[inline(always)]
    pub fn round_feature(&self, feature: usize, network: &mut Network) {
        let (row, wide) = (&mut network.embedding[feature].0, &self.rows[feature].0);
        for unit in 0..WIDTH {
            row[unit] = round(wide[unit] * EMBEDDING_SCALE);
        }
    }

    pub fn round_layers(&mut self, network: &mut Network) {
        for unit in 0..HIDDEN {
            for (input, weight) in self.rows[self.features() + unit].0.iter().enumerate() {
                let (row, column) = Network::hidden_place(input, unit);
                network.hidden[row].0[column] = round(weight * HIDDEN_SCALE);
            }
            network.output[unit] = *self.output_mut(unit);
        }
        let (hidden_bias, output_bias) = self.biases_mut();
        network.hidden_bias.copy_from_slice(hidden_bias);
        network.output_bias.copy_from_slice(output_bias);
    }

    pub fn round_all(&mut self, network: &mut Network) {
        (0..self.features()).for_each(|feature| self.round_feature(feature, network));
        self.round_layers(network);
    }
}
