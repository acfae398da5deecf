//! The size of a network.

use thiserror::Error;

use super::{BLOCK, MOST_OUTPUTS, TILE};

/// Well above what one core can play with, and small enough that no file can exhaust memory.
const MOST_WIDTH: usize = 8 * TILE;
const MOST_HIDDEN: usize = 8 * BLOCK;

/// How many features, embedding units, hidden units and outputs a network has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    features: usize,
    tiles: usize,
    blocks: usize,
    outputs: usize,
}

/// A size that the kernels cannot run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ShapeError {
    /// The embedding is not made of whole tiles.
    #[error("its width is {0}, and must be a multiple of {TILE} up to {MOST_WIDTH}")]
    Width(usize),
    /// The hidden layer is not made of whole blocks.
    #[error("it has {0} hidden units, and must have a multiple of {BLOCK} up to {MOST_HIDDEN}")]
    Hidden(usize),
    /// It reads features that this program does not compute.
    #[error("it has {0} features, and so comes from a newer version")]
    Features(usize),
}

impl Shape {
    /// One tile wide, with one block of hidden units.
    ///
    /// # Panics
    /// If a feature would not fit a `u16`, or there are too many outputs.
    pub const fn smallest(features: usize, outputs: usize) -> Self {
        assert!(features <= u16::MAX as usize + 1 && outputs <= MOST_OUTPUTS);
        Self { features, tiles: 1, blocks: 1, outputs }
    }

    /// The same features and outputs, with other layers between them.
    pub fn resized(self, width: usize, hidden: usize) -> Result<Self, ShapeError> {
        if !width.is_multiple_of(TILE) || !(1..=MOST_WIDTH).contains(&width) {
            return Err(ShapeError::Width(width));
        }
        if !hidden.is_multiple_of(BLOCK) || !(1..=MOST_HIDDEN).contains(&hidden) {
            return Err(ShapeError::Hidden(hidden));
        }
        Ok(Self { tiles: width / TILE, blocks: hidden / BLOCK, ..self })
    }

    /// Checks that stored rows for this many `features` fit.
    pub fn holding(self, features: usize) -> Result<Self, ShapeError> {
        if features <= self.features { Ok(self) } else { Err(ShapeError::Features(features)) }
    }

    /// Rows in the embedding.
    pub const fn features(self) -> usize {
        self.features
    }

    /// Units in an embedding row.
    pub const fn width(self) -> usize {
        self.tiles * TILE
    }

    /// The width, counted in tiles.
    pub const fn tiles(self) -> usize {
        self.tiles
    }

    /// Units in the hidden layer.
    pub const fn hidden(self) -> usize {
        self.blocks * BLOCK
    }

    /// The hidden units, counted in blocks.
    pub const fn blocks(self) -> usize {
        self.blocks
    }

    /// The outputs that are computed. The others stay zero.
    pub const fn outputs(self) -> usize {
        self.outputs
    }

    /// Where one tile of a feature's row is kept. A tile's rows lie together.
    pub const fn embedding_row(self, feature: usize, tile: usize) -> usize {
        tile * self.features + feature
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_that_the_kernels_cannot_run_are_refused() {
        let shape = Shape::smallest(10, 1);
        assert_eq!(shape.resized(128, 33), Err(ShapeError::Hidden(33)));
        assert_eq!(shape.resized(200, 32), Err(ShapeError::Width(200)));
        assert_eq!(shape.resized(0, 32), Err(ShapeError::Width(0)));
        assert_eq!(shape.resized(256, 64).map(|it| (it.width(), it.hidden())), Ok((256, 64)));
    }

    #[test]
    #[should_panic(expected = "u16::MAX")]
    fn a_row_that_no_feature_could_name_is_refused() {
        Shape::smallest(65_537, 1);
    }
}
