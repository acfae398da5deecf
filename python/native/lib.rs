//! `vaandel._native`: `vaandel-env` and `vaandel-arena`, one call for each of theirs. The package's
//! Python code owns the arrays and the documented names, and `_native.pyi` has the types.

mod batch;
mod contest;
mod convert;
mod episode;
mod examples;
mod sight;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use vaandel_env::{Action, observation};

    #[pymodule_export]
    use super::{
        batch::Batch,
        contest::{Match, score},
        episode::{Episode, Terms, read_setups, read_starts},
        examples::Examples,
        sight::{BuiltIn, Sight, action_to_move, move_to_action},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const ENCODING_VERSION: u32 = vaandel_env::ENCODING_VERSION;
    #[pymodule_export]
    const NUM_ACTIONS: usize = Action::COUNT;
    #[pymodule_export]
    const CHANNELS: &[(&str, usize, u8)] = observation::CHANNELS;
    #[pymodule_export]
    const PLY_FIELDS: usize = observation::PLY_FIELDS;
    #[pymodule_export]
    const MAX_SETUP_BYTES: usize = vaandel_records::MAX_SETUP_BYTES;
}
