//! The forward pass on the widest vectors that the processor turns out to have.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16};
use fearless_simd_macros::simd;

use super::{
    Activations, BLOCK, EMBEDDING_SCALE, Graph, HIDDEN_SCALE, MOST_OUTPUTS, Network, POOL_SHIFT,
    Role, Row, TILE,
};

const VECTORS: usize = TILE / 32;
type Sum<S> = [i16x32<S>; VECTORS];

pub(super) fn forward(network: &Network, graph: Graph<'_>, activations: &mut Activations) {
    let level = Level::new();
    let tiles = activations.sums.chunks_mut(activations.sums_per_tile);
    for (embedding, sums) in network.embedding.chunks(network.shape.features()).zip(tiles) {
        dispatch!(level, simd => sum_nodes(simd, embedding, graph, sums));
    }
    dispatch!(level, simd => heads(simd, network, graph, activations));
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row) -> Sum<S> {
    let mut sum = [i16x32::splat(simd, 0); VECTORS];
    for (vector, values) in sum.iter_mut().zip(row.0.as_chunks::<32>().0) {
        *vector = i16x32::load_array_ref(simd, values);
    }
    sum
}

#[inline(always)]
fn store<S: Simd>(sum: Sum<S>, row: &mut Row) {
    for (vector, values) in sum.into_iter().zip(row.0.as_chunks_mut::<32>().0) {
        vector.store_array(values);
    }
}

/// One tile of every node's sum, and of the pool.
#[simd]
fn sum_nodes<S: Simd>(simd: S, embedding: &[Row], graph: Graph<'_>, sums: &mut [Row]) {
    let mut pool = Row::ZERO;
    for (index, node) in graph.nodes.iter().enumerate() {
        let mut sum = load(simd, sums.get(usize::from(node.parent)).unwrap_or(&Row::ZERO));
        for &feature in graph.features_of(index) {
            let row = load(simd, &embedding[usize::from(feature)]);
            for part in 0..VECTORS {
                sum[part] = sum[part].saturating_add(row[part]);
            }
        }
        store(sum, &mut sums[index]);
        if node.role.is_pooled() {
            let turn = if node.role == Role::Theirs { VECTORS / 2 } else { 0 };
            for (part, value) in sum.into_iter().enumerate() {
                let total = &mut pool.0.as_chunks_mut::<32>().0[(part + turn) % VECTORS];
                let before = i16x32::load_array_ref(simd, total);
                before.saturating_add(value.max(0) >> POOL_SHIFT).store_array(total);
            }
        }
    }
    sums[graph.nodes.len()] = pool;
}

#[simd]
fn heads<S: Simd>(simd: S, network: &Network, graph: Graph<'_>, activations: &mut Activations) {
    let shape = network.shape;
    for node in graph.output_nodes() {
        let mut outputs = [0.0; MOST_OUTPUTS];
        for block in 0..shape.blocks() {
            let mut totals = [i32x16::splat(simd, 0); 2];
            for tile in 0..shape.tiles() {
                let weights = &network.hidden[block * shape.tiles() + tile];
                multiply(simd, activations.sum(node, tile), weights, &mut totals);
            }
            let (mut hidden, mut stored) = ([f32x16::splat(simd, 0.0); 2], [0.0; BLOCK]);
            for (half, units) in stored.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let total: f32x16<S> = totals[half].to_float();
                let bias = f32x16::from_slice(simd, &network.hidden_bias[block][half * 16..][..16]);
                hidden[half] = (total * (1.0 / (EMBEDDING_SCALE * HIDDEN_SCALE)) + bias).max(0.0);
                hidden[half].store_array(units);
            }
            activations.hidden.push(stored);
            for to in 0..shape.outputs() {
                let weights = &network.output[block][to];
                let terms = f32x16::from_slice(simd, &weights[..16]) * hidden[0]
                    + f32x16::from_slice(simd, &weights[16..]) * hidden[1];
                outputs[to] += terms.reduce_sum();
            }
        }
        for to in 0..shape.outputs() {
            outputs[to] += network.output_bias[to];
        }
        activations.outputs.push(outputs);
    }
}

/// Adds what one rectified tile gives to the two halves of one block.
#[inline(always)]
fn multiply<S: Simd>(simd: S, sum: &Row, weights: &[Row; BLOCK], totals: &mut [i32x16<S>; 2]) {
    let mut pairs = [0i32; TILE / 2];
    for (vector, pairs) in load(simd, sum).into_iter().zip(pairs.as_chunks_mut::<16>().0) {
        vector.max(0).bitcast::<i32x16<S>>().store_array(pairs);
    }
    // Read back from memory, where a broadcast is free; the compiler would rather shuffle.
    let pairs = std::hint::black_box(&pairs);
    // A row of weights serves two pairs of inputs, each for both halves of the block.
    for (row, pairs) in weights.iter().zip(pairs.as_chunks::<2>().0) {
        let weights = load(simd, row);
        for part in 0..4 {
            let pair = i32x16::splat(simd, pairs[part / 2]).bitcast::<i16x32<S>>();
            totals[part % 2] += pair.pairwise_dot_product(weights[part]);
        }
    }
}
