//! Computer players, and what they make of a position.
//!
//! Every [`Player`] is shown a [`View`](vaandel_rules::View) and nothing else. [`Computer`] is
//! the trained opponent; the [`scripted`] players are fixed yardsticks. [`forced`] proves
//! short wins.
//!
//! ```
//! use vaandel_ai::{Computer, Level, Player, suggest_setup};
//! use vaandel_rules::{Game, Rules, Side, Variant};
//!
//! let mut computer = Computer::level(Level::STRONGEST, 1);
//! let red = computer.setup(Variant::Classic);
//! let mut game = Game::new(Rules::BASIC, &red, &suggest_setup(Variant::Classic, 2))?;
//! let opening = computer.choose(&game.view(Side::Red)).expect("Red has a move");
//! game.try_play(opening)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod bench;
mod computer;
pub mod forced;
mod handicap;
mod insight;
mod level;
mod player;
pub mod scripted;
mod search;
mod strength;
mod weights;

pub use computer::{Computer, suggest_setup};
pub use insight::{Belief, Candidate, assess, beliefs, win_chance};
pub use level::{Level, LevelError};
pub use player::Player;
pub use search::is_chased_without_end;
pub use strength::{Strength, StrengthError};
pub use weights::{Weights, WeightsError};

type Prng = rand_xoshiro::Xoshiro256PlusPlus;
