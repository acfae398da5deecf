//! The one architecture that all four networks have.
//!
//! A node adds the embedding rows of its features to its parent's sum, so what moves or pieces
//! have in common is added once. Rectified sums then pass two small dense layers. The wide part
//! is in 16-bit integers, which halves its memory traffic and is exact on every processor.

mod inputs;
mod scalar;
mod shape;
mod simd;

pub use inputs::{Graph, Inputs, NO_PARENT, Node, Role};
pub use shape::{Shape, ShapeError};

/// The embedding units that are summed at once, in registers. A width is a multiple of this.
pub const TILE: usize = 128;
/// The hidden units that are computed at once. A hidden layer is a multiple of this.
pub const BLOCK: usize = 32;
/// Room for the outputs of one node. A network uses as many as it needs.
pub const MOST_OUTPUTS: usize = 16;
/// What 1.0 is in an embedding row.
pub const EMBEDDING_SCALE: f32 = 512.0;
/// What 1.0 is in the hidden layer's weights.
pub const HIDDEN_SCALE: f32 = 2048.0;
/// Pooled nodes are divided by two to this power, so that eighty of them fit in 16 bits.
pub const POOL_SHIFT: u32 = 2;

/// The outputs of one node.
pub type Outputs = [f32; MOST_OUTPUTS];

/// One tile of an embedding row, or a sum of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i16; TILE]);

impl Row {
    /// All zeros.
    pub const ZERO: Self = Self([0; TILE]);
}

/// The weights of one network.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    shape: Shape,
    /// By [`Shape::embedding_row`].
    pub embedding: Vec<Row>,
    /// For each block, the weights from each tile; see [`Network::hidden_place`].
    hidden: Vec<[Row; BLOCK]>,
    /// For each block, what is added before it is rectified.
    pub hidden_bias: Vec<[f32; BLOCK]>,
    /// For each block, its weights to each output.
    output: Vec<[[f32; BLOCK]; MOST_OUTPUTS]>,
    /// Added to the outputs.
    pub output_bias: Outputs,
}

/// What a forward pass leaves behind. Training reads all of it, and play only the outputs.
#[derive(Clone, Debug, Default)]
pub struct Activations {
    /// Tile after tile: each node's sum before rectifying, and then the pool. It only grows, so
    /// what lies beyond is left from earlier passes.
    sums: Vec<Row>,
    sums_per_tile: usize,
    /// For each of `outputs`, its blocks after rectifying.
    pub hidden: Vec<[f32; BLOCK]>,
    /// One for each output node in their order, and then one for the pool if there is one.
    pub outputs: Vec<Outputs>,
}

impl Activations {
    /// One tile of a node's sum. The pool counts as the node after the last.
    #[inline(always)]
    pub fn sum(&self, node: usize, tile: usize) -> &Row {
        &self.sums[tile * self.sums_per_tile + node]
    }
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
    /// A network of zeros.
    pub fn zeroed(shape: Shape) -> Self {
        Self {
            shape,
            embedding: vec![Row::ZERO; shape.features() * shape.tiles()],
            hidden: vec![[Row::ZERO; BLOCK]; shape.blocks() * shape.tiles()],
            hidden_bias: vec![[0.0; BLOCK]; shape.blocks()],
            output: vec![[[0.0; BLOCK]; MOST_OUTPUTS]; shape.blocks()],
            output_bias: [0.0; MOST_OUTPUTS],
        }
    }

    /// Its size.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// What `feature` adds to `unit` of the embedding.
    pub fn embedding_weight(&self, feature: usize, unit: usize) -> i16 {
        self.embedding[self.shape.embedding_row(feature, unit / TILE)].0[unit % TILE]
    }

    /// Where the weight from `input` to hidden `unit` is kept. Processors multiply 16-bit numbers
    /// in pairs, so the weights from two neighbouring inputs to one unit lie side by side.
    const fn hidden_place(&self, input: usize, unit: usize) -> (usize, usize, usize) {
        let flat = input % TILE / 2 * (2 * BLOCK) + unit % BLOCK * 2 + input % 2;
        (unit / BLOCK * self.shape.tiles() + input / TILE, flat / TILE, flat % TILE)
    }

    /// The weight from `input` to hidden `unit`.
    pub fn hidden_weight(&self, input: usize, unit: usize) -> i16 {
        let (matrix, row, column) = self.hidden_place(input, unit);
        self.hidden[matrix][row].0[column]
    }

    /// [`Network::hidden_weight`], to change.
    #[inline]
    pub fn hidden_weight_mut(&mut self, input: usize, unit: usize) -> &mut i16 {
        let (matrix, row, column) = self.hidden_place(input, unit);
        &mut self.hidden[matrix][row].0[column]
    }

    /// The weight from hidden `unit` to `output`.
    #[inline]
    pub fn output_weight(&self, unit: usize, output: usize) -> f32 {
        self.output[unit / BLOCK][output][unit % BLOCK]
    }

    /// [`Network::output_weight`], to change.
    #[inline]
    pub fn output_weight_mut(&mut self, unit: usize, output: usize) -> &mut f32 {
        &mut self.output[unit / BLOCK][output][unit % BLOCK]
    }

    /// The additions and multiply-adds that `graph` takes.
    pub fn multiply_adds(&self, graph: Graph<'_>) -> usize {
        let (width, hidden) = (self.shape.width(), self.shape.hidden());
        let head = width * hidden + hidden * self.shape.outputs();
        graph.features.len() * width + graph.output_nodes().count() * head
    }

    /// Evaluates `graph` into `activations`.
    pub fn forward(&self, kernel: Kernel, graph: Graph<'_>, activations: &mut Activations) {
        activations.sums_per_tile = graph.nodes.len() + 1;
        let sums = activations.sums.len().max(activations.sums_per_tile * self.shape.tiles());
        activations.sums.resize(sums, Row::ZERO);
        activations.hidden.clear();
        activations.outputs.clear();
        match kernel {
            Kernel::Simd => simd::forward(self, graph, activations),
            Kernel::Scalar => scalar::forward(self, graph, activations),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn simd_equals_the_scalar_reference_at_every_shape() {
        for (width, hidden) in [(128, 32), (256, 96)] {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            let shape = Shape::smallest(50, MOST_OUTPUTS).resized(width, hidden).unwrap();
            let mut network = Network::zeroed(shape);
            for row in network.embedding.iter_mut().chain(network.hidden.as_flattened_mut()) {
                row.0.fill_with(|| rng.random_range(-400..400));
            }
            network.embedding[0].0[7] = i16::MAX;
            network.hidden_bias.as_flattened_mut().fill_with(|| rng.random_range(-1.0..1.0));
            let output = network.output.as_flattened_mut().as_flattened_mut();
            output.fill_with(|| rng.random_range(-1.0..1.0));

            let mut inputs = Inputs::new();
            let mut parent = NO_PARENT;
            for role in [Role::Inner, Role::Output, Role::Ours, Role::Theirs].repeat(10) {
                (0..rng.random_range(0..9)).for_each(|_| inputs.add(rng.random_range(0..50)));
                let node = inputs.close(role, parent);
                parent = if role == Role::Inner { node } else { parent };
            }
            let (mut fast, mut plain) = (Activations::default(), Activations::default());
            network.forward(Kernel::Simd, inputs.graph(), &mut fast);
            network.forward(Kernel::Scalar, inputs.graph(), &mut plain);

            assert_eq!(fast.sums, plain.sums);
            assert_eq!((fast.outputs.len(), plain.outputs.len()), (11, 11));
            for (a, b) in fast.outputs.as_flattened().iter().zip(plain.outputs.as_flattened()) {
                assert!((a - b).abs() < 1e-3 && *a != 0.0, "{a} against {b}");
            }
        }
    }
}
