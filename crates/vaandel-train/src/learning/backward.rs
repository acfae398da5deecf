//! Backpropagation through the shape that all four networks share.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use vaandel_brain::net::{
    EMBEDDING_SCALE, Graph, HIDDEN, Kernel, Network, OUTPUTS, POOL_SHIFT, Pass, Role, Row, WIDTH,
};

use super::Target;
use super::parameters::{Parameters, Wide};

/// One thread's share of a gradient, and its room to work in.
pub struct Worker {
    pub gradient: Parameters,
    pub touched: Vec<bool>,
    pass: Pass,
    slopes: Vec<[f32; OUTPUTS]>,
    /// For each node, the slope that its children have passed up, if any has.
    inherited: Vec<Wide>,
    inherits: Vec<bool>,
}

impl Worker {
    pub fn new(gradient: Parameters) -> Self {
        let touched = vec![false; gradient.rows.len()];
        let (pass, slopes, inherited, inherits) = Default::default();
        Self { gradient, touched, pass, slopes, inherited, inherits }
    }

    /// Adds one sample's gradient, and returns what its target reports.
    pub fn study(
        &mut self,
        weights: &Parameters,
        network: &Network,
        (graph, target): (Graph<'_>, &impl Target),
    ) -> f32 {
        network.forward(Kernel::Simd, graph, &mut self.pass);
        self.slopes.clear();
        self.slopes.resize(self.pass.outputs.len(), [0.0; OUTPUTS]);
        let report = target.grade(&self.pass.outputs, &mut self.slopes);
        self.inherited.resize(graph.nodes.len().max(self.inherited.len()), Wide::ZERO);
        self.inherits.clear();
        self.inherits.resize(graph.nodes.len(), false);
        dispatch!(Level::new(), simd => propagate(simd, self, weights, network, graph));
        report
    }

    /// Back through the dense layers of one output, to the rectified sum of `node`.
    #[inline(always)]
    fn through_head(
        &mut self,
        weights: &Parameters,
        network: &Network,
        output: usize,
        node: usize,
    ) -> Wide {
        let (slopes, hidden) = (self.slopes[output], self.pass.hidden[output]);
        let mut input = Wide::ZERO;
        for (input, &sum) in input.0.iter_mut().zip(&self.pass.sums[node].0) {
            *input = f32::from(sum.max(0)) * (1.0 / EMBEDDING_SCALE);
        }
        self.gradient
            .biases_mut()
            .1
            .iter_mut()
            .zip(slopes)
            .for_each(|(bias, slope)| *bias += slope);
        let used = slopes.iter().rposition(|&slope| slope != 0.0).map_or(0, |last| last + 1);
        let mut active =
            (0..HIDDEN).fold(0u32, |bits, unit| bits | u32::from(hidden[unit] > 0.0) << unit);
        let mut back = Wide::ZERO;
        while active != 0 {
            let unit = active.trailing_zeros() as usize;
            active &= active - 1;
            for (weight, slope) in self.gradient.output_mut(unit).iter_mut().zip(slopes) {
                *weight += slope * hidden[unit];
            }
            let slope: f32 = (0..used).map(|it| slopes[it] * network.output[unit][it]).sum();
            self.gradient.biases_mut().0[unit] += slope;
            let row = weights.features() + unit;
            self.gradient.rows[row].add_scaled(&input, slope);
            back.add_scaled(&weights.rows[row], slope);
        }
        back
    }
}

#[inline(always)]
fn gated(mut slope: Wide, sum: &Row) -> Wide {
    for unit in 0..WIDTH {
        slope.0[unit] = if sum.0[unit] > 0 { slope.0[unit] } else { 0.0 };
    }
    slope
}

#[simd]
fn propagate<S: Simd>(
    _: S,
    worker: &mut Worker,
    weights: &Parameters,
    network: &Network,
    graph: Graph<'_>,
) {
    let mut output = worker.slopes.len();
    let mut pooled = [Wide::ZERO; 2];
    if worker.pass.sums.len() > graph.nodes.len() {
        output -= 1;
        let slope = worker.through_head(weights, network, output, graph.nodes.len());
        pooled[0].add_scaled(&slope, 1.0 / (1 << POOL_SHIFT) as f32);
        pooled[1] = pooled[0];
        pooled[1].0.rotate_left(WIDTH / 2);
    }
    for (index, node) in graph.nodes.iter().enumerate().rev() {
        output -= usize::from(node.role == Role::Output);
        let slope = match node.role {
            Role::Inner if worker.inherits[index] => worker.inherited[index],
            Role::Output if worker.slopes[output] != [0.0; OUTPUTS] => gated(
                worker.through_head(weights, network, output, index),
                &worker.pass.sums[index],
            ),
            Role::Ours => gated(pooled[0], &worker.pass.sums[index]),
            Role::Theirs => gated(pooled[1], &worker.pass.sums[index]),
            Role::Inner | Role::Output => continue,
        };
        for &feature in graph.features_of(index) {
            worker.gradient.rows[usize::from(feature)].add(&slope);
            worker.touched[usize::from(feature)] = true;
        }
        let parent = usize::from(node.parent);
        match worker.inherits.get_mut(parent).map(|inherits| std::mem::replace(inherits, true)) {
            Some(true) => worker.inherited[parent].add(&slope),
            Some(false) => worker.inherited[parent] = slope,
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use vaandel_brain::net::{Inputs, NO_PARENT};

    use super::*;
    use crate::dice::dice;

    struct SumOfSquares;

    impl Target for SumOfSquares {
        fn grade(&self, outputs: &[[f32; OUTPUTS]], slopes: &mut [[f32; OUTPUTS]]) -> f32 {
            let pairs = outputs.as_flattened().iter().zip(slopes.as_flattened_mut());
            pairs
                .map(|(output, slope)| {
                    *slope = output - 1.0;
                    *slope * *slope / 2.0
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
        let study = |mut weights: Parameters| {
            let mut network = Network::zeroed(5);
            weights.round_all(&mut network);
            let mut worker = Worker::new(Parameters::zeroed(5));
            (worker.study(&weights, &network, (inputs.graph(), &SumOfSquares)), worker.gradient)
        };
        let mut weights = Parameters::random(5, &mut dice(1, 0, 0));
        weights.rows[..5].iter_mut().for_each(|row| *row = Wide(row.0.map(|weight| weight * 20.0)));
        let (_, gradient) = study(weights.clone());
        // Every feature, a hidden unit, output weights and the biases.
        for row in [0, 1, 2, 3, 4, 6, 38, 41] {
            let direction = Wide(gradient.rows[row].0.map(|slope| slope.signum() / 64.0));
            let predicted: f32 = gradient.rows[row].0.iter().map(|slope| slope.abs() / 64.0).sum();
            let [ahead, behind] = [1.0, -1.0].map(|way| {
                let mut moved = weights.clone();
                moved.rows[row].add_scaled(&direction, if row < 5 { way } else { way / 16.0 });
                study(moved).0 * if row < 5 { 1.0 } else { 16.0 }
            });
            let measured = (ahead - behind) / 2.0;
            assert!(
                (measured / predicted - 1.0).abs() < 0.15,
                "row {row}: {measured} against {predicted}"
            );
        }
    }
}
