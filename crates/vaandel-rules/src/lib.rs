//! The rules of the game, and what each player may know of it. No I/O.
//!
//! A [`Game`] is the referee and knows both armies. A player gets a [`View`], which is built from
//! the public [`Position`] and that player's own [`Army`], so it cannot hold a hidden rank.
//! A search plays on a [`World`]: a position with both armies filled in, and no history to copy.
//! A game begins from two [`Setup`]s, or from any [`Start`].
//!
//! ```
//! use vaandel_rules::{Game, Rank, Rules, Side};
//!
//! let red = "262X749426/5824261285/B57B65B723/33BFB34B23".parse()?;
//! let blue = "52B96216B4/X7252828B2/BB4F23363B/4753562734".parse()?;
//! let mut game = Game::new(Rules::BASIC, &red, &blue)?;
//! game.try_play("e4-e5".parse()?)?;
//!
//! let square = "e5".parse()?;
//! assert_eq!(game.view(Side::Red).rank_at(square), Some(Rank::Major));
//! assert_eq!(game.view(Side::Blue).rank_at(square), None);
//! assert_eq!(game.try_play("c7-c6".parse()?).unwrap_err().code(), "lake");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod army;
mod bitboard;
mod chase;
mod fight;
mod game;
mod hash;
mod legality;
mod movegen;
mod moves;
mod outcome;
mod parse_error;
mod piece;
mod position;
mod rank;
mod settings;
mod setup;
mod side;
mod square;
mod start;
mod two_squares;
mod variant;
mod view;
mod world;

pub use army::Army;
pub use bitboard::Bitboard;
pub use fight::{Fight, FightResult};
pub use game::Game;
pub use legality::MoveError;
pub use movegen::MoveList;
pub use moves::{Move, Ply};
pub use outcome::{Ending, Outcome, OutcomeError};
pub use parse_error::ParseError;
pub use piece::PieceId;
pub use position::Position;
pub use rank::Rank;
pub use settings::{Rules, RulesError};
pub use setup::{Setup, SetupError};
pub use side::Side;
pub use square::Square;
pub use start::{Placement, Start, StartError};
pub use variant::Variant;
pub use view::{ReportError, View};
pub use world::{ArrangeError, World};
