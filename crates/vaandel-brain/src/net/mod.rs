//! The one shape that all four networks have.
//!
//! A node adds the embedding rows of its features to its parent's sum, so what moves or pieces
//! have in common is added once. Rectified sums then pass two small dense layers. The wide part
//! is in 16-bit integers, which halves its memory traffic and is exact on every processor.

mod inputs;
mod scalar;
mod simd;

pub use inputs::{Graph, Inputs, NO_PARENT, Node, Role};

/// Units in an embedding row.
pub const WIDTH: usize = 128;
/// Units in the hidden layer.
pub const HIDDEN: usize = 32;
/// Outputs for each output node. A network uses as many as it needs.
pub const OUTPUTS: usize = 16;
/// What 1.0 is in an embedding row.
pub const EMBEDDING_SCALE: f32 = 512.0;
/// What 1.0 is in the hidden layer's weights.
pub const HIDDEN_SCALE: f32 = 2048.0;
/// Pooled nodes are divided by two to this power, so that eighty of them fit in 16 bits.
pub const POOL_SHIFT: u32 = 2;

/// An embedding row, or a sum of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    /// All zeros.
    pub const ZERO: Self = Self([0; WIDTH]);
}

/// The weights of one network.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// One row for each feature.
    pub embedding: Vec<Row>,
    /// Laid out for multiplying in pairs; see [`Network::hidden_place`].
    pub hidden: Vec<Row>,
    /// Added before the hidden layer is rectified.
    pub hidden_bias: [f32; HIDDEN],
    /// From each hidden unit to each output.
    pub output: [[f32; OUTPUTS]; HIDDEN],
    /// Added to the outputs.
    pub output_bias: [f32; OUTPUTS],
}

/// What a forward pass leaves behind. Training reads all of it, and play only the outputs.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// For each node, before rectifying. If any node is pooled, the pool follows the last.
    pub sums: Vec<Row>,
    /// For each output, after rectifying.
    pub hidden: Vec<[f32; HIDDEN]>,
    /// One for each output node in their order, and then one for the pool if there is one.
    pub outputs: Vec<[f32; OUTPUTS]>,
}

/// How a forward pass is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// With the widest vectors that this processor has.
    Simd,
    /// By the plain reference that the other is tested against.
    Scalar,
}

impl Network {
    /// A network of zeros for `rows` features.
    pub fn zeroed(rows: usize) -> Self {
        Self {
            embedding: vec![Row::ZERO; rows],
            hidden: vec![Row::ZERO; HIDDEN],
            hidden_bias: [0.0; HIDDEN],
            output: [[0.0; OUTPUTS]; HIDDEN],
            output_bias: [0.0; OUTPUTS],
        }
    }

    /// The row and column in `hidden` of the weight from `input` to `unit`.
    pub const fn hidden_place(input: usize, unit: usize) -> (usize, usize) {
        let flat = input / 2 * (2 * HIDDEN) + unit * 2 + input % 2;
        (flat / WIDTH, flat % WIDTH)
    }

    /// Evaluates `graph` into `pass`.
    pub fn forward(&self, kernel: Kernel, graph: Graph<'_>, pass: &mut Pass) {
        pass.sums.clear();
        pass.hidden.clear();
        pass.outputs.clear();
        match kernel {
            Kernel::Simd => simd::forward(self, graph, pass),
            Kernel::Scalar => scalar::forward(self, graph, pass),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn simd_equals_the_scalar_reference() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut network = Network::zeroed(50);
        for row in network.embedding.iter_mut().chain(&mut network.hidden) {
            row.0.fill_with(|| dice.random_range(-400..400));
        }
        network.embedding[0].0[7] = i16::MAX;
        network.hidden_bias.fill_with(|| dice.random_range(-1.0..1.0));
        network.output.as_flattened_mut().fill_with(|| dice.random_range(-1.0..1.0));

        let mut inputs = Inputs::new();
        let mut parent = NO_PARENT;
        for role in [Role::Inner, Role::Output, Role::Ours, Role::Theirs].repeat(10) {
            (0..dice.random_range(0..9)).for_each(|_| inputs.add(dice.random_range(0..50)));
            let node = inputs.close(role, parent);
            parent = if role == Role::Inner { node } else { parent };
        }
        let (mut fast, mut plain) = (Pass::default(), Pass::default());
        network.forward(Kernel::Simd, inputs.graph(), &mut fast);
        network.forward(Kernel::Scalar, inputs.graph(), &mut plain);

        assert_eq!(fast.sums, plain.sums);
        assert_eq!((fast.outputs.len(), plain.outputs.len()), (11, 11));
        for (a, b) in fast.outputs.as_flattened().iter().zip(plain.outputs.as_flattened()) {
            assert!((a - b).abs() < 1e-3 && *a != 0.0, "{a} against {b}");
        }
    }
}
