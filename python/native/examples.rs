use std::path::PathBuf;
use std::sync::Mutex;

use pyo3::prelude::*;

use crate::convert::{Array, fill, refused, with_rows};

/// Observation, mask, action, player, result, game and ply.
type Arrays<'py> = (
    Array<'py, u8>,
    Array<'py, bool>,
    Array<'py, i64>,
    Array<'py, i8>,
    Array<'py, f32>,
    Array<'py, i64>,
    Array<'py, i64>,
);

#[pyclass(module = "vaandel._native")]
pub struct Examples(Mutex<vaandel_env::Examples>);

#[pymethods]
impl Examples {
    #[new]
    fn new(paths: Vec<PathBuf>, mix: usize, seed: u64, placements: bool) -> PyResult<Self> {
        let examples = vaandel_env::Examples::read(paths, mix, seed, placements);
        Ok(Self(Mutex::new(examples.map_err(refused)?)))
    }

    /// Returns how many rows were filled, how many games have been read, and the new faults.
    fn fill(
        &mut self,
        arrays: Arrays<'_>,
        true_ranks: Option<Array<'_, i8>>,
    ) -> PyResult<(usize, u64, Vec<String>)> {
        let (observation, mask, action, player, result, game, ply) = &arrays;
        let (examples, with_ranks) = (self.0.get_mut().map_err(refused)?, true_ranks.is_some());
        let labels = with_rows(observation, mask, |rows| Ok(examples.fill(rows, with_ranks)))?;
        fill(action, labels.iter().map(|label| label.action.index() as i64))?;
        fill(player, labels.iter().map(|label| label.side.index() as i8))?;
        fill(result, labels.iter().map(|label| label.result))?;
        fill(game, labels.iter().map(|label| label.game as i64))?;
        fill(ply, labels.iter().map(|label| label.ply as i64))?;
        if let Some(true_ranks) = &true_ranks {
            fill(true_ranks, labels.iter().filter_map(|label| label.true_ranks).flatten())?;
        }
        Ok((labels.len(), examples.games_read(), examples.take_faults()))
    }
}
