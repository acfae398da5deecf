//! The puzzles, and the search that proves and judges them. No I/O.
//!
//! The player is Red. Blue's hidden pieces have no ranks until a fight asks for one, and then they
//! get the rank that suits Blue best, so whatever works here works against every army.
//!
//! ```
//! use vaandel_puzzles::{Attempt, State, puzzles};
//!
//! let mut attempt = Attempt::new(&puzzles()[0]);
//! while let Some(mv) = attempt.best_move() {
//!     attempt.play(mv)?;
//! }
//! assert_eq!(attempt.state(), State::Solved);
//! # Ok::<(), vaandel_rules::MoveError>(())
//! ```
//!
//! These items serve Vaandel's own programs, and may change in any release.

mod attempt;
mod goal;
mod node;
mod opponent;
mod prover;
mod puzzle;
mod reach;
mod reasons;
mod set;

pub use attempt::{Attempt, State};
pub use goal::{Goal, worth};
pub use puzzle::{Puzzle, Theme, rules};
pub use reasons::{Fault, Idea};
pub use set::{HEADER, puzzle, puzzles, read_set};
