//! The forward pass on the widest vectors that the processor turns out to have.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16};
use fearless_simd_macros::simd;

use super::{
    EMBEDDING_SCALE, Graph, HIDDEN, HIDDEN_SCALE, Network, POOL_SHIFT, Pass, Role, Row, WIDTH,
};

const VECTORS: usize = WIDTH / 32;
type Sum<S> = [i16x32<S>; VECTORS];

pub(super) fn forward(network: &Network, graph: Graph<'_>, pass: &mut Pass) {
    dispatch!(Level::new(), simd => sum_nodes(simd, network, graph, pass));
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
fn store<S: Simd>(sum: Sum<S>) -> Row {
    let mut row = Row::ZERO;
    for (vector, values) in sum.into_iter().zip(row.0.as_chunks_mut::<32>().0) {
        vector.store_array(values);
    }
    row
}

#[simd]
fn sum_nodes<S: Simd>(simd: S, network: &Network, graph: Graph<'_>, pass: &mut Pass) {
    let mut pool = load(simd, &Row::ZERO);
    let mut pooled = false;
    for (index, node) in graph.nodes.iter().enumerate() {
        let mut sum = load(simd, pass.sums.get(usize::from(node.parent)).unwrap_or(&Row::ZERO));
        for &feature in graph.features_of(index) {
            let row = load(simd, &network.embedding[usize::from(feature)]);
            for part in 0..VECTORS {
                sum[part] = sum[part].saturating_add(row[part]);
            }
        }
        pass.sums.push(store(sum));
        if node.role == Role::Output {
            head(simd, network, sum, pass);
        } else if node.role != Role::Inner {
            pooled = true;
            for part in 0..VECTORS {
                let swapped = sum[(part + VECTORS / 2) % VECTORS];
                let value = if node.role == Role::Theirs { swapped } else { sum[part] };
                pool[part] = pool[part].saturating_add(value.max(0) >> POOL_SHIFT);
            }
        }
    }
    if pooled {
        pass.sums.push(store(pool));
        head(simd, network, pool, pass);
    }
}

#[inline(always)]
fn head<S: Simd>(simd: S, network: &Network, sum: Sum<S>, pass: &mut Pass) {
    let mut pairs = [0i32; WIDTH / 2];
    for (vector, pairs) in sum.into_iter().zip(pairs.as_chunks_mut::<16>().0) {
        vector.max(0).bitcast::<i32x16<S>>().store_array(pairs);
    }
    // Read back from memory, where a broadcast is free; the compiler would rather shuffle.
    let pairs = std::hint::black_box(&pairs);
    // A row of weights serves two pairs of inputs, each for both halves of the layer.
    let mut totals = [i32x16::splat(simd, 0); 4];
    for (row, pairs) in network.hidden.iter().zip(pairs.as_chunks::<2>().0) {
        let weights = load(simd, row);
        for part in 0..4 {
            let pair = i32x16::splat(simd, pairs[part / 2]).bitcast::<i16x32<S>>();
            totals[part] += pair.pairwise_dot_product(weights[part]);
        }
    }
    let mut hidden = [0.0; HIDDEN];
    for (half, units) in hidden.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let total: f32x16<S> = (totals[half] + totals[half + 2]).to_float();
        let bias = f32x16::from_slice(simd, &network.hidden_bias[half * 16..][..16]);
        (total * (1.0 / (EMBEDDING_SCALE * HIDDEN_SCALE)) + bias).max(0.0).store_array(units);
    }
    pass.hidden.push(hidden);
    let hidden = std::hint::black_box(&hidden);
    let mut outputs = [f32x16::splat(simd, 0.0); 4];
    outputs[0] = f32x16::load_array_ref(simd, &network.output_bias);
    for (values, rows) in hidden.as_chunks::<4>().0.iter().zip(network.output.as_chunks::<4>().0) {
        for part in 0..4 {
            outputs[part] += f32x16::load_array_ref(simd, &rows[part]) * values[part];
        }
    }
    pass.outputs.push(((outputs[0] + outputs[1]) + (outputs[2] + outputs[3])).to_array());
}
