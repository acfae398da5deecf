//! Players that follow fixed rules of thumb and use no trained weights.
//!
//! They are yardsticks: their play stays as it is, so that scores against them can be compared
//! over time. [`Waiter`], [`Rusher`] and [`Bluffer`] are also kept out of training. Like every
//! [`Player`] they see only their own view, and the same seed gives the same play.
//!
//! ```
//! use vaandel_ai::Player;
//! use vaandel_ai::scripted::{Greedy, Random};
//! use vaandel_rules::{Game, Rules, Side, Variant};
//!
//! let (mut red, mut blue) = (Greedy::new(1), Random::new(2));
//! let setups = [red.setup(Variant::Classic), blue.setup(Variant::Classic)];
//! let mut game = Game::new(Rules::BASIC, &setups[0], &setups[1])?;
//! let opening = red.choose(&game.view(Side::Red)).expect("there is a first move");
//! game.try_play(opening)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod formation;
mod stakes;
mod style;
mod tactics;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_rules::{Move, Setup, Variant, View};

use crate::Player;

/// Shuffles its army onto the board and picks any legal move, each with the same chance.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The player whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Player for Random {
    fn setup(&mut self, variant: Variant) -> Setup {
        let mut pieces = variant.pieces();
        let mut cells = std::array::from_fn(|_| pieces.next());
        loop {
            cells.shuffle(&mut self.0);
            let setup = Setup::new(cells).expect("the cells hold one whole army");
            if setup.has_first_move() {
                return setup;
            }
        }
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        view.legal_moves().choose(&mut self.0).copied()
    }
}

macro_rules! styled_player {
    ($(#[$doc:meta])* $name:ident, $style:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name(Xoshiro256PlusPlus);

        impl $name {
            /// The player whose choices follow from `seed`.
            pub fn new(seed: u64) -> Self {
                Self(Xoshiro256PlusPlus::seed_from_u64(seed))
            }
        }

        impl Player for $name {
            fn setup(&mut self, variant: Variant) -> Setup {
                $style.formation.draw(variant, &mut self.0)
            }

            fn choose(&mut self, view: &View) -> Option<Move> {
                tactics::choose(view, &$style, &mut self.0)
            }
        }
    };
}

styled_player! {
    /// Takes fights that gain material on average, avoids those that it knows it would lose, and
    /// otherwise walks towards its best target. It looks no further than one move.
    Greedy, style::GREEDY
}

styled_player! {
    /// Stays in its own half, keeps its pieces unmoved, and punishes whatever comes in. It marches
    /// out only when it is far ahead.
    Waiter, style::WAITER
}

styled_player! {
    /// Puts its strongest pieces in front and drives them at the enemy's back rows, accepting
    /// risks that [`Greedy`] would not.
    Rusher, style::RUSHER
}

styled_player! {
    /// Builds its bombs around a decoy, marches unshown weak pieces at strong ones, and keeps its
    /// scouts and its top ranks in disguise.
    Bluffer, style::BLUFFER
}
