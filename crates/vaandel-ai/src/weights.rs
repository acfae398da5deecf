use std::fmt;
use std::sync::{Arc, LazyLock};

use thiserror::Error;
use vaandel_brain::Brain;

static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../weights/vaandel.safetensors"))
        .expect("the built-in weights match the features")
});

/// A set of trained networks. Clones share them.
#[derive(Clone)]
pub struct Weights(Arc<Brain>);

/// Why bytes are not weights that this version can use.
#[derive(Debug, Error)]
#[error(transparent)]
pub struct WeightsError(vaandel_brain::WeightsError);

impl Weights {
    /// Those that ship with this crate.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Reads a file that the trainer wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self(Arc::new(Brain::from_bytes(bytes).map_err(WeightsError)?)))
    }

    pub(crate) fn brain(&self) -> &Brain {
        &self.0
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
