//! A network's numbers in full precision, all in rows of one width.

use rand::RngExt;
use vaandel_brain::net::{EMBEDDING_SCALE, HIDDEN_SCALE, MOST_OUTPUTS, Network, Shape, TILE};

use crate::rng::Prng;

/// The largest first weights of the embedding and output layers, and of the hidden layer.
const FIRST_WEIGHT: f32 = 0.07;
const FIRST_HIDDEN_WEIGHT: f32 = 0.2;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FloatRow(pub [f32; TILE]);

impl FloatRow {
    pub const ZERO: Self = Self([0.0; TILE]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.add_scaled(other, 1.0);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for unit in 0..TILE {
            self.0[unit] += other.0[unit] * factor;
        }
    }

    fn randomise(&mut self, largest: f32, rng: &mut Prng) {
        self.0.fill_with(|| rng.random_range(-largest..largest));
    }
}

/// The embedding's rows, then each hidden unit's, and then the output weights and the biases,
/// packed into rows. Checkpoints hold them in this order.
#[derive(Clone)]
pub struct Parameters {
    pub shape: Shape,
    pub rows: Vec<FloatRow>,
}

/// Rounds by adding 1.5 times 2 to the 23rd, so that the sum's lowest bits are the integer. Unlike
/// a cast, this becomes vector code.
#[inline(always)]
fn round(value: f32) -> i16 {
    (value.clamp(-32767.0, 32767.0) + 12_582_912.0).to_bits() as i16
}

impl Parameters {
    pub fn zeroed(shape: Shape) -> Self {
        let packed = (shape.hidden() + 1) * MOST_OUTPUTS + shape.hidden();
        let rows = (shape.features() + shape.hidden()) * shape.tiles() + packed.div_ceil(TILE);
        Self { shape, rows: vec![FloatRow::ZERO; rows] }
    }

    pub fn random(shape: Shape, rng: &mut Prng) -> Self {
        let mut parameters = Self::zeroed(shape);
        parameters.randomise_beyond(0, 0, rng);
        for unit in 0..shape.hidden() {
            parameters.output_mut(unit).fill_with(|| rng.random_range(-FIRST_WEIGHT..FIRST_WEIGHT));
        }
        parameters
    }

    /// The weights that round to `network`.
    pub fn of(network: &Network) -> Self {
        let shape = network.shape();
        let mut parameters = Self::zeroed(shape);
        for (floats, row) in parameters.rows.iter_mut().zip(&network.embedding) {
            floats.0 = row.0.map(|weight| f32::from(weight) / EMBEDDING_SCALE);
        }
        for unit in 0..shape.hidden() {
            for input in 0..shape.width() {
                let row = parameters.hidden_row(unit, input / TILE);
                parameters.rows[row].0[input % TILE] =
                    f32::from(network.hidden_weight(input, unit)) / HIDDEN_SCALE;
            }
            *parameters.output_mut(unit) =
                std::array::from_fn(|to| network.output_weight(unit, to));
            *parameters.hidden_bias_mut(unit) = network.hidden_bias.as_flattened()[unit];
        }
        *parameters.output_bias_mut() = network.output_bias;
        parameters
    }

    /// The same numbers in `shape`, which must be no smaller, with zeros for what is new.
    pub fn padded(mut self, shape: Shape) -> Self {
        let (old, mut padded) = (self.shape, Self::zeroed(shape));
        for tile in 0..old.tiles() {
            let rows = &self.rows[old.embedding_row(0, tile)..][..old.features()];
            padded.rows[shape.embedding_row(0, tile)..][..old.features()].copy_from_slice(rows);
        }
        for unit in 0..old.hidden() {
            for tile in 0..old.tiles() {
                let row = padded.hidden_row(unit, tile);
                padded.rows[row] = self.rows[self.hidden_row(unit, tile)];
            }
            *padded.output_mut(unit) = *self.output_mut(unit);
            *padded.hidden_bias_mut(unit) = *self.hidden_bias_mut(unit);
        }
        *padded.output_bias_mut() = *self.output_bias_mut();
        padded
    }

    /// A larger network that computes the same. New units start at random, but nothing that was
    /// there listens to them yet.
    pub fn grown(self, shape: Shape, rng: &mut Prng) -> Self {
        let old = self.shape;
        let mut grown = self.padded(shape);
        grown.randomise_beyond(old.tiles(), old.hidden(), rng);
        grown
    }

    fn randomise_beyond(&mut self, tiles: usize, units: usize, rng: &mut Prng) {
        let (first_new, end) = (self.shape.embedding_row(0, tiles), self.embedding_rows());
        self.rows[first_new..end].iter_mut().for_each(|row| row.randomise(FIRST_WEIGHT, rng));
        let largest = FIRST_HIDDEN_WEIGHT / self.shape.tiles() as f32;
        let (first_new, end) = (self.hidden_row(units, 0), self.hidden_row(self.shape.hidden(), 0));
        self.rows[first_new..end].iter_mut().for_each(|row| row.randomise(largest, rng));
    }

    #[inline(always)]
    pub fn embedding_rows(&self) -> usize {
        self.shape.features() * self.shape.tiles()
    }

    /// The row of the weights from `tile` to hidden `unit`.
    #[inline(always)]
    pub fn hidden_row(&self, unit: usize, tile: usize) -> usize {
        self.embedding_rows() + unit * self.shape.tiles() + tile
    }

    /// The packed numbers, in groups as long as the outputs.
    #[inline(always)]
    fn group_mut(&mut self, group: usize) -> &mut [f32; MOST_OUTPUTS] {
        const PER_ROW: usize = TILE / MOST_OUTPUTS;
        let row = self.hidden_row(self.shape.hidden(), 0) + group / PER_ROW;
        &mut self.rows[row].0.as_chunks_mut().0[group % PER_ROW]
    }

    /// The weights from hidden `unit` to the outputs.
    #[inline(always)]
    pub fn output_mut(&mut self, unit: usize) -> &mut [f32; MOST_OUTPUTS] {
        self.group_mut(unit)
    }

    #[inline(always)]
    pub fn hidden_bias_mut(&mut self, unit: usize) -> &mut f32 {
        &mut self.group_mut(self.shape.hidden() + unit / MOST_OUTPUTS)[unit % MOST_OUTPUTS]
    }

    #[inline(always)]
    pub fn output_bias_mut(&mut self) -> &mut [f32; MOST_OUTPUTS] {
        self.group_mut(self.shape.hidden() + self.shape.hidden() / MOST_OUTPUTS)
    }

    #[inline(always)]
    pub fn round_embedding_row(&self, row: usize, network: &mut Network) {
        let (rounded, floats) = (&mut network.embedding[row].0, &self.rows[row].0);
        for unit in 0..TILE {
            rounded[unit] = round(floats[unit] * EMBEDDING_SCALE);
        }
    }

    pub fn round_layers(&mut self, network: &mut Network) {
        for unit in 0..self.shape.hidden() {
            for tile in 0..self.shape.tiles() {
                for (input, weight) in self.rows[self.hidden_row(unit, tile)].0.iter().enumerate() {
                    *network.hidden_weight_mut(tile * TILE + input, unit) =
                        round(weight * HIDDEN_SCALE);
                }
            }
            for (to, &weight) in self.output_mut(unit).iter().enumerate() {
                *network.output_weight_mut(unit, to) = weight;
            }
            network.hidden_bias.as_flattened_mut()[unit] = *self.hidden_bias_mut(unit);
        }
        network.output_bias = *self.output_bias_mut();
    }

    /// The network that these round to.
    pub fn rounded(&mut self) -> Network {
        let mut network = Network::zeroed(self.shape);
        (0..self.embedding_rows()).for_each(|row| self.round_embedding_row(row, &mut network));
        self.round_layers(&mut network);
        network
    }
}

#[cfg(test)]
mod tests {
    use vaandel_brain::net::{Activations, Inputs, Kernel, NO_PARENT, Role};

    use super::*;
    use crate::rng::{Phase, stream};

    #[test]
    fn a_grown_network_computes_the_same() {
        let rng = &mut stream(1, Phase::Initialising, 0);
        let mut small = Parameters::random(Shape::smallest(4, 3), rng);
        *small.hidden_bias_mut(17) = 0.5;
        small.output_bias_mut()[2] = 0.25;
        let larger = Shape::smallest(6, 3).resized(256, 64).unwrap();
        let mut grown = Parameters::of(&small.rounded()).grown(larger, rng);
        let mut inputs = Inputs::new();
        for (feature, role) in [(0, Role::Output), (2, Role::Ours), (3, Role::Theirs)] {
            inputs.add(feature);
            inputs.close(role, NO_PARENT);
        }
        let [before, after] = [small.rounded(), grown.rounded()].map(|network| {
            let mut activations = Activations::default();
            network.forward(Kernel::Simd, inputs.graph(), &mut activations);
            activations
        });
        assert_eq!(before.outputs, after.outputs);
        assert!(after.hidden[1].iter().any(|&unit| unit > 0.0), "the new units are alive");
    }
}
