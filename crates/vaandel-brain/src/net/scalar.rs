//! The forward pass, written to be read.

use std::array::from_fn;

use super::{
    EMBEDDING_SCALE, Graph, HIDDEN, HIDDEN_SCALE, Network, POOL_SHIFT, Pass, Role, Row, WIDTH,
};

pub(super) fn forward(network: &Network, graph: Graph<'_>, pass: &mut Pass) {
    let mut pool: Option<Row> = None;
    for (index, node) in graph.nodes.iter().enumerate() {
        let mut sum = pass.sums.get(usize::from(node.parent)).copied().unwrap_or(Row::ZERO);
        for &feature in graph.features_of(index) {
            for (total, &weight) in sum.0.iter_mut().zip(&network.embedding[usize::from(feature)].0)
            {
                *total = total.saturating_add(weight);
            }
        }
        pass.sums.push(sum);
        match node.role {
            Role::Inner => {}
            Role::Output => head(network, &sum, pass),
            Role::Ours | Role::Theirs => {
                let turn = if node.role == Role::Theirs { WIDTH / 2 } else { 0 };
                for (unit, total) in pool.get_or_insert(Row::ZERO).0.iter_mut().enumerate() {
                    *total =
                        total.saturating_add(sum.0[(unit + turn) % WIDTH].max(0) >> POOL_SHIFT);
                }
            }
        }
    }
    if let Some(pool) = pool {
        pass.sums.push(pool);
        head(network, &pool, pass);
    }
}

fn head(network: &Network, sum: &Row, pass: &mut Pass) {
    let hidden: [f32; HIDDEN] = from_fn(|unit| {
        let total = sum.0.iter().enumerate().fold(0i32, |total, (input, &value)| {
            let (row, column) = Network::hidden_place(input, unit);
            total.wrapping_add(i32::from(value.max(0)) * i32::from(network.hidden[row].0[column]))
        });
        (total as f32 / (EMBEDDING_SCALE * HIDDEN_SCALE) + network.hidden_bias[unit]).max(0.0)
    });
    pass.outputs.push(from_fn(|output| {
        let terms = hidden.iter().zip(&network.output).map(|(value, row)| value * row[output]);
        network.output_bias[output] + terms.sum::<f32>()
    }));
    pass.hidden.push(hidden);
}
