//! Computer players, and what they make of a position.

mod computer;
mod insight;
mod level;
mod player;
pub mod scripted;

pub use computer::{Computer, suggest_setup};
pub use insight::{Belief, Candidate, assess, beliefs, win_chance};
pub use level::{Level, LevelError};
pub use player::Player;
