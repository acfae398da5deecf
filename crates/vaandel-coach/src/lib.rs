//! The coach: reviews of played games, hints, and advice on setups.
//!
//! A move is judged from the [`View`](vaandel_rules::View) that its player had, so never by a rank
//! that came to light later.
//!
//! ```
//! use vaandel_coach::Reviewer;
//! use vaandel_rules::{Game, Rules, Side};
//!
//! let setup = "2........3/........9./...X1...../BF.......2".parse()?;
//! let mut game = Game::new(Rules::BASIC, &setup, &setup)?;
//! game.try_play("a4-a5".parse()?)?;
//!
//! let review = Reviewer::new(&game, 1).with_effort(0.1).finish();
//! assert_eq!(review.chances(Side::Red).len(), 2);
//! for point in review.turning_points() {
//!     println!("{point}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod hint;
mod luck;
mod merits;
mod outlook;
mod remark;
mod review;
mod trial;
mod weakness;

pub use explain::explain;
pub use hint::{Hint, flag_map, hint, hint_without_aids};
pub use remark::{Remark, RemarkCode};
pub use review::{Answer, Lesson, Review, Reviewer, Step, Summary, Theme, TurningPoint, Verdict};
pub use trial::Trial;
pub use weakness::{Severity, Weakness, WeaknessCode, weaknesses};

/// Declares an enum whose variants have stable names.
macro_rules! coded {
    ($(#[$doc:meta])* $name:ident { $($(#[$more:meta])* $variant:ident = $code:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $code, "`.")] $(#[$more])* $variant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its stable name.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $code,)*
                }
            }
        }
    };
}
pub(crate) use coded;

/// A seed for one of many jobs, so that jobs share no dice. This is SplitMix64's finish.
pub(crate) const fn branch(seed: u64, job: u64) -> u64 {
    let mut bits = seed.wrapping_add(job.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
