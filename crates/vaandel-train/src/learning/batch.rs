use std::ops::Range;

use vaandel_brain::net::{Graph, Node, Outputs};

/// What a network should have said about one graph.
pub trait Target: Sync {
    /// Writes the loss's gradient for each of `outputs` into `gradients`, which start at zero, and
    /// returns a figure to report.
    fn loss(&self, outputs: &[Outputs], gradients: &mut [Outputs]) -> f32;
}

/// Graphs with their targets, packed together.
pub struct Batch<T> {
    features: Vec<u16>,
    nodes: Vec<Node>,
    samples: Vec<(Range<usize>, Range<usize>, T)>,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { features: Vec::new(), nodes: Vec::new(), samples: Vec::new() }
    }
}

impl<T> Batch<T> {
    pub fn len(&self) -> usize {
        self.samples.len()
    }

    pub fn push(&mut self, graph: Graph<'_>, target: T) -> &mut T {
        let (features, nodes) = (self.features.len(), self.nodes.len());
        self.features.extend_from_slice(graph.features);
        self.nodes.extend_from_slice(graph.nodes);
        self.samples.push((features..self.features.len(), nodes..self.nodes.len(), target));
        &mut self.samples.last_mut().expect("it was just pushed").2
    }

    pub fn get(&self, index: usize) -> (Graph<'_>, &T) {
        let (features, nodes, target) = &self.samples[index];
        (
            Graph { features: &self.features[features.clone()], nodes: &self.nodes[nodes.clone()] },
            target,
        )
    }

    pub fn iter(&self) -> impl Iterator<Item = (Graph<'_>, &T)> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn append(&mut self, other: Self) {
        let Self { features, nodes, samples } = other;
        for (own_features, own_nodes, target) in samples {
            self.push(
                Graph { features: &features[own_features], nodes: &nodes[own_nodes] },
                target,
            );
        }
    }
}

impl<T> FromIterator<Self> for Batch<T> {
    fn from_iter<I: IntoIterator<Item = Self>>(batches: I) -> Self {
        let mut all = Self::default();
        batches.into_iter().for_each(|batch| all.append(batch));
        all
    }
}
