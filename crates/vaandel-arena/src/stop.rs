//! Ending a match early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Ends a match early from another thread or a signal handler. Clones share one switch.
///
/// Games under way are dropped, at the latest after the move being thought about, and their bots
/// are killed.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    thrown: Arc<AtomicBool>,
    parent: Option<Box<Self>>,
}

impl Stop {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Throws the switch, for good.
    pub fn request(&self) {
        self.thrown.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_requested(&self) -> bool {
        self.thrown.load(Ordering::Relaxed)
            || self.parent.as_deref().is_some_and(Self::is_requested)
    }

    /// A switch that follows this one, and can also be thrown on its own.
    pub(crate) fn child(&self) -> Self {
        Self { thrown: Arc::default(), parent: Some(Box::new(self.clone())) }
    }
}
