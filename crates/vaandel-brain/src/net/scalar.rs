//! The forward pass, written to be read.

use super::{
    Activations, EMBEDDING_SCALE, Graph, HIDDEN_SCALE, MOST_OUTPUTS, Network, POOL_SHIFT, Role,
    Row, TILE,
};

pub(super) fn forward(network: &Network, graph: Graph<'_>, activations: &mut Activations) {
    let tiles = activations.sums.chunks_mut(activations.sums_per_tile);
    for (embedding, sums) in network.embedding.chunks(network.shape.features()).zip(tiles) {
        sum_nodes(embedding, graph, sums);
    }
    graph.output_nodes().for_each(|node| head(network, node, activations));
}

fn sum_nodes(embedding: &[Row], graph: Graph<'_>, sums: &mut [Row]) {
    let mut pool = Row::ZERO;
    for (index, node) in graph.nodes.iter().enumerate() {
        let mut sum = sums.get(usize::from(node.parent)).copied().unwrap_or(Row::ZERO);
        for &feature in graph.features_of(index) {
            for (total, &weight) in sum.0.iter_mut().zip(&embedding[usize::from(feature)].0) {
                *total = total.saturating_add(weight);
            }
        }
        sums[index] = sum;
        if node.role.is_pooled() {
            let turn = if node.role == Role::Theirs { TILE / 2 } else { 0 };
            for (unit, total) in pool.0.iter_mut().enumerate() {
                *total = total.saturating_add(sum.0[(unit + turn) % TILE].max(0) >> POOL_SHIFT);
            }
        }
    }
    sums[graph.nodes.len()] = pool;
}

fn head(network: &Network, node: usize, activations: &mut Activations) {
    let input =
        |input: usize| i32::from(activations.sum(node, input / TILE).0[input % TILE].max(0));
    let unit = |(unit, bias): (usize, &f32)| {
        let total = (0..network.shape.width()).fold(0i32, |total, from| {
            total.wrapping_add(input(from) * i32::from(network.hidden_weight(from, unit)))
        });
        (total as f32 / (EMBEDDING_SCALE * HIDDEN_SCALE) + bias).max(0.0)
    };
    let hidden: Vec<f32> = network.hidden_bias.iter().flatten().enumerate().map(unit).collect();
    let mut outputs = [0.0; MOST_OUTPUTS];
    for (to, output) in outputs.iter_mut().enumerate().take(network.shape.outputs()) {
        let term = |(unit, value): (usize, &f32)| value * network.output_weight(unit, to);
        *output = network.output_bias[to] + hidden.iter().enumerate().map(term).sum::<f32>();
    }
    activations.outputs.push(outputs);
    activations.hidden.extend(hidden.as_chunks().0);
}
