//! The replies for learning: replays, reviews, hints, the setup workshop and importing.

mod hint;
mod import;
mod replay;
mod review;
mod workshop;

pub use hint::hint;
pub use import::ImportPage;
pub use replay::OpenBook;
pub use review::REVIEW_FORMAT;
pub use workshop::{TrialRun, check_setup, read_setups, suggest_setup};
