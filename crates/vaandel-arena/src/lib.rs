//! Matches between players, their statistics, and the UCC protocol that outside bots speak.
//!
//! An [`Entrant`] is a built-in player, an outside program, or any [`Player`](vaandel_ai::Player)
//! of your own. A [`Match`] plays two of them against each other and gives a [`Summary`].
//!
//! ```
//! use vaandel_ai::scripted::Rusher;
//! use vaandel_arena::{Entrant, Match};
//!
//! let mine = Entrant::new("mine", Rusher::new);
//! let summary = Match::new(mine, "random".parse()?).games(10).seed(1).run()?;
//! assert_eq!(summary.score().games(), 10);
//! let [low, high] = summary.score().interval();
//! println!("between {low:.2} and {high:.2} points a game");
//! # Ok::<(), vaandel_arena::Error>(())
//! ```

mod command;
mod contest;
mod entrant;
mod error;
mod forfeit;
mod referee;
mod score;
mod seat;
mod sprt;
mod stop;
mod summary;
mod thinking;
pub mod ucc;

pub use contest::Match;
pub use entrant::{Entrant, read_weights};
pub use error::Error;
pub use forfeit::{Fault, Forfeit};
pub use referee::PlayedGame;
pub use score::Score;
pub use sprt::{Sprt, Verdict};
pub use stop::Stop;
pub use summary::Summary;
pub use thinking::Thinking;
