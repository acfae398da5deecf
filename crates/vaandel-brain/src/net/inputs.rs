/// The parent of a node that has none.
pub const NO_PARENT: u16 = u16::MAX;

/// What becomes of a node's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Only its children use it.
    Inner,
    /// It gets outputs of its own.
    Output,
    /// It is rectified and added to the pool, which gets outputs as a whole.
    Ours,
    /// As `Ours`, with the halves of each tile swapped. So one set of rows describes both sides' pieces.
    Theirs,
}

impl Role {
    /// Whether the node is added to the pool.
    #[inline(always)]
    pub const fn is_pooled(self) -> bool {
        matches!(self, Self::Ours | Self::Theirs)
    }
}

/// A run of features.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Where its features end. They start where those of the node before it end.
    pub end: u16,
    /// An earlier node, or [`NO_PARENT`].
    pub parent: u16,
    /// What becomes of its sum.
    pub role: Role,
}

/// What a network reads.
#[derive(Clone, Copy, Debug)]
pub struct Graph<'a> {
    /// Embedding rows, node after node.
    pub features: &'a [u16],
    /// Parents come before their children.
    pub nodes: &'a [Node],
}

impl<'a> Graph<'a> {
    /// The features of the node at `index`.
    #[inline]
    pub fn features_of(&self, index: usize) -> &'a [u16] {
        let start = index.checked_sub(1).map_or(0, |before| self.nodes[before].end);
        &self.features[start.into()..self.nodes[index].end.into()]
    }

    /// The nodes that get outputs. The pool, if there is one, counts as the node after the last.
    #[inline(always)]
    pub fn output_nodes(&self) -> impl Iterator<Item = usize> + use<'a> {
        let nodes = self.nodes;
        let gets_outputs = move |&index: &usize| match nodes.get(index) {
            Some(node) => node.role == Role::Output,
            None => nodes.iter().any(|node| node.role.is_pooled()),
        };
        (0..nodes.len() + 1).filter(gets_outputs)
    }
}

/// A [`Graph`] being written.
pub struct Inputs {
    /// Any `u16` is a place in it, so adding needs no check. No graph fills a quarter of it.
    features: Box<[u16; 1 << 16]>,
    len: u16,
    nodes: Vec<Node>,
}

impl Inputs {
    /// An empty graph.
    pub fn new() -> Self {
        let features = vec![0; 1 << 16].try_into().expect("the length is the array's");
        Self { features, len: 0, nodes: Vec::new() }
    }

    /// Starts again.
    pub fn clear(&mut self) {
        self.len = 0;
        self.nodes.clear();
    }

    /// Adds a feature to the node being written.
    #[inline(always)]
    pub fn add(&mut self, feature: u16) {
        self.add_if(true, feature);
    }

    /// Adds a feature if it `holds`, without a branch to mispredict.
    #[inline(always)]
    pub fn add_if(&mut self, holds: bool, feature: u16) {
        self.features[usize::from(self.len)] = feature;
        self.len += u16::from(holds);
    }

    /// Ends the node being written, and returns its number.
    #[inline]
    pub fn close(&mut self, role: Role, parent: u16) -> u16 {
        self.nodes.push(Node { end: self.len, parent, role });
        self.nodes.len() as u16 - 1
    }

    /// What has been written.
    pub fn graph(&self) -> Graph<'_> {
        Graph { features: &self.features[..self.len.into()], nodes: &self.nodes }
    }
}

impl Default for Inputs {
    fn default() -> Self {
        Self::new()
    }
}
