//! The game as learning agents take it: [observations](observation) and masks of numbered
//! [`Action`]s, written into the caller's buffers. The Python package is a thin layer over this.
//!
//! An [`Episode`] is one game and knows both armies; a player gets a [`Sight`]. A [`Batch`] steps
//! many episodes together, and [`Examples`] turns files of games into rows to imitate.
//!
//! ```
//! use vaandel_env::{Action, Batch, BatchOptions, Rows, Setups, Terms, observation};
//! use vaandel_rules::{Rules, Variant};
//!
//! let terms = Terms::new(Variant::Barrage, Rules::TOURNAMENT, Setups::Random, 2000)?;
//! let mut batch = Batch::new(terms, 8, 1, BatchOptions::default())?;
//! let mut observations = vec![0; 8 * observation::size(16)];
//! let mut masks = vec![false; 8 * Action::COUNT];
//! let actions: Vec<Action> = batch.random_actions().collect();
//! batch.step(&actions, Rows::new(8, &mut observations, &mut masks)?)?;
//! assert!(batch.reports().iter().all(|report| !report.forfeited));
//! # Ok::<(), vaandel_env::Error>(())
//! ```

mod action;
mod batch;
mod built_in;
mod draft;
mod episode;
mod error;
mod examples;
pub mod observation;
mod rows;
mod seeds;
mod sight;
mod slot;
mod terms;
mod trails;
mod workers;

pub use action::Action;
pub use batch::{Batch, BatchOptions};
pub use built_in::BuiltIn;
pub use episode::Episode;
pub use error::Error;
pub use examples::{Examples, Label};
pub use rows::Rows;
pub use sight::{Piece, Sight};
pub use slot::{Report, SavedSlot};
pub use terms::{Setups, Terms};

/// The version of the observation's layout and of the numbering of actions.
pub const ENCODING_VERSION: u32 = 1;
