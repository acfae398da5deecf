//! Backpropagation through the architecture that all four networks share.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use vaandel_brain::net::{
    Activations, BLOCK, EMBEDDING_SCALE, Graph, Kernel, MOST_OUTPUTS, Network, Outputs, POOL_SHIFT,
    Role, Row, TILE,
};

use super::Target;
use super::parameters::{FloatRow, Parameters};

/// One thread's share of a gradient, and its buffers.
pub struct Worker {
    pub gradient: Parameters,
    /// For each row of the gradient, whether a sample has added to it.
    pub touched: Vec<bool>,
    activations: Activations,
    output_gradients: Vec<Outputs>,
    /// For each node, the gradient that its children have passed up, if any has.
    inherited: Vec<FloatRow>,
    inherits: Vec<bool>,
}

impl Worker {
    pub fn new(gradient: Parameters) -> Self {
        let touched = vec![false; gradient.rows.len()];
        let (activations, output_gradients, inherited, inherits) = Default::default();
        Self { gradient, touched, activations, output_gradients, inherited, inherits }
    }

    /// Adds one sample's gradient, and returns what its target reports.
    pub fn accumulate(
        &mut self,
        weights: &Parameters,
        network: &Network,
        (graph, target): (Graph<'_>, &impl Target),
    ) -> f32 {
        network.forward(Kernel::Simd, graph, &mut self.activations);
        self.output_gradients.clear();
        self.output_gradients.resize(self.activations.outputs.len(), [0.0; MOST_OUTPUTS]);
        let report = target.loss(&self.activations.outputs, &mut self.output_gradients);
        self.inherited.resize(graph.nodes.len().max(self.inherited.len()), FloatRow::ZERO);
        for tile in 0..network.shape().tiles() {
            self.inherits.clear();
            self.inherits.resize(graph.nodes.len(), false);
            dispatch!(Level::new(), simd => propagate(simd, self, weights, network, graph, tile));
        }
        report
    }

    /// Back through the dense layers of one output, to one tile of the rectified sum of `node`.
    /// What no tile owns is added along with the first.
    #[inline(always)]
    fn through_head(
        &mut self,
        weights: &Parameters,
        network: &Network,
        output: usize,
        (node, tile): (usize, usize),
    ) -> FloatRow {
        let (shape, gradients) = (network.shape(), self.output_gradients[output]);
        let mut input = FloatRow::ZERO;
        for (input, &sum) in input.0.iter_mut().zip(&self.activations.sum(node, tile).0) {
            *input = f32::from(sum.max(0)) * (1.0 / EMBEDDING_SCALE);
        }
        if tile == 0 {
            add_scaled(self.gradient.output_bias_mut(), &gradients, 1.0);
        }
        let mut back = FloatRow::ZERO;
        for block in 0..shape.blocks() {
            let hidden = self.activations.hidden[output * shape.blocks() + block];
            for place in active_units(&hidden) {
                let unit = block * BLOCK + place;
                let term = |to: usize| gradients[to] * network.output_weight(unit, to);
                let gradient: f32 = (0..shape.outputs()).map(term).sum();
                if tile == 0 {
                    add_scaled(self.gradient.output_mut(unit), &gradients, hidden[place]);
                    *self.gradient.hidden_bias_mut(unit) += gradient;
                }
                let row = weights.hidden_row(unit, tile);
                self.gradient.rows[row].add_scaled(&input, gradient);
                back.add_scaled(&weights.rows[row], gradient);
            }
        }
        back
    }
}

#[inline(always)]
fn add_scaled(totals: &mut Outputs, terms: &Outputs, factor: f32) {
    totals.iter_mut().zip(terms).for_each(|(total, term)| *total += term * factor);
}

/// The units that passed the rectifier. They are read off a mask, since a branch for each would
/// be mispredicted half of the time.
#[inline(always)]
fn active_units(hidden: &[f32; BLOCK]) -> impl Iterator<Item = usize> + use<> {
    const { assert!(BLOCK <= u32::BITS as usize) };
    let mut mask = (0..BLOCK).fold(0u32, |bits, unit| bits | u32::from(hidden[unit] > 0.0) << unit);
    std::iter::from_fn(move || {
        let unit = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(unit)
    })
}

#[inline(always)]
fn through_rectifier(mut gradient: FloatRow, sum: &Row) -> FloatRow {
    for unit in 0..TILE {
        gradient.0[unit] = if sum.0[unit] > 0 { gradient.0[unit] } else { 0.0 };
    }
    gradient
}

#[simd]
fn propagate<S: Simd>(
    _: S,
    worker: &mut Worker,
    weights: &Parameters,
    network: &Network,
    graph: Graph<'_>,
    tile: usize,
) {
    let mut output = worker.output_gradients.len();
    let mut pooled = [FloatRow::ZERO; 2];
    if graph.nodes.iter().any(|node| node.role.is_pooled()) {
        output -= 1;
        let gradient = worker.through_head(weights, network, output, (graph.nodes.len(), tile));
        pooled[0].add_scaled(&gradient, 1.0 / (1 << POOL_SHIFT) as f32);
        pooled[1] = pooled[0];
        pooled[1].0.rotate_left(TILE / 2);
    }
    for (index, node) in graph.nodes.iter().enumerate().rev() {
        output -= usize::from(node.role == Role::Output);
        let gradient = match node.role {
            Role::Inner if worker.inherits[index] => worker.inherited[index],
            Role::Output if worker.output_gradients[output] != [0.0; MOST_OUTPUTS] => {
                let gradient = worker.through_head(weights, network, output, (index, tile));
                through_rectifier(gradient, worker.activations.sum(index, tile))
            }
            Role::Ours => through_rectifier(pooled[0], worker.activations.sum(index, tile)),
            Role::Theirs => through_rectifier(pooled[1], worker.activations.sum(index, tile)),
            Role::Inner | Role::Output => continue,
        };
        for &feature in graph.features_of(index) {
            let row = network.shape().embedding_row(feature.into(), tile);
            worker.gradient.rows[row].add(&gradient);
            worker.touched[row] = true;
        }
        let parent = usize::from(node.parent);
        match worker.inherits.get_mut(parent).map(|inherits| std::mem::replace(inherits, true)) {
            Some(true) => worker.inherited[parent].add(&gradient),
            Some(false) => worker.inherited[parent] = gradient,
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use vaandel_brain::net::{Inputs, NO_PARENT, Shape};

    use super::*;
    use crate::rng::{Phase, stream};

    struct SumOfSquares;

    impl Target for SumOfSquares {
        fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32 {
            let pairs = outputs.as_flattened().iter().zip(gradients.as_flattened_mut());
            pairs
                .map(|(output, gradient)| {
                    *gradient = output - 1.0;
                    *gradient * *gradient / 2.0
                })
                .sum()
        }
    }

    #[test]
    fn the_gradient_matches_finite_differences() {
        let mut inputs = Inputs::new();
        inputs.add(0);
        let root = inputs.close(Role::Inner, NO_PARENT);
        for (feature, role) in
            [(1, Role::Output), (2, Role::Output), (3, Role::Ours), (4, Role::Theirs)]
        {
            inputs.add(feature);
            inputs.close(role, root);
        }
        let shape = Shape::smallest(5, MOST_OUTPUTS).resized(256, 64).unwrap();
        let run = |mut weights: Parameters| {
            let (network, mut worker) = (weights.rounded(), Worker::new(Parameters::zeroed(shape)));
            let loss = worker.accumulate(&weights, &network, (inputs.graph(), &SumOfSquares));
            (loss, worker.gradient)
        };
        let mut weights = Parameters::random(shape, &mut stream(1, Phase::Initialising, 0));
        let embedding = weights.embedding_rows();
        for row in &mut weights.rows[..embedding] {
            *row = FloatRow(row.0.map(|weight| weight * 20.0));
        }
        let (_, gradient) = run(weights.clone());
        let size = |row: usize| gradient.rows[row].0.iter().map(|it| it.abs() / 64.0).sum::<f32>();
        let busiest = |units: std::ops::Range<usize>, tile| {
            let rows = units.map(|unit| weights.hidden_row(unit, tile));
            rows.max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap()
        };
        // Both tiles of every feature, a unit of each block, output weights and the biases.
        let last = weights.rows.len() - 1;
        for row in (0..embedding).chain([busiest(0..32, 1), busiest(32..64, 0), last - 1, last]) {
            let direction = FloatRow(gradient.rows[row].0.map(|it| it.signum() / 64.0));
            let step = if row < embedding { 1.0 } else { 1.0 / 16.0 };
            let [ahead, behind] = [step, -step].map(|step| {
                let mut moved = weights.clone();
                moved.rows[row].add_scaled(&direction, step);
                run(moved).0
            });
            let (measured, predicted) = ((ahead - behind) / (2.0 * step), size(row));
            assert!(
                (measured / predicted - 1.0).abs() < 0.15,
                "row {row}: {measured} against {predicted}"
            );
        }
    }
}
