use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use vaandel_env::{Action, BatchOptions, SavedSlot, observation};

use crate::convert::{Array, fill, parse, refused, with_rows};
use crate::episode::{Episode, Terms};

/// Observation, mask, player, reward, terminated, truncated and forfeited.
type Arrays<'py> = (
    Array<'py, u8>,
    Array<'py, bool>,
    Array<'py, i8>,
    Array<'py, f32>,
    Array<'py, bool>,
    Array<'py, bool>,
    Array<'py, bool>,
);

#[pyclass(module = "vaandel._native")]
pub struct Batch(vaandel_env::Batch);

#[pymethods]
impl Batch {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "Python has keywords")]
    fn new(
        py: Python<'_>,
        terms: &Terms,
        rows: usize,
        seed: u64,
        threads: usize,
        first_row: u64,
        opponent: Option<&str>,
        side: Option<&str>,
        restarts_next_step: bool,
    ) -> PyResult<Self> {
        let (opponent, side) = (opponent.map(parse).transpose()?, side.map(parse).transpose()?);
        let options = BatchOptions { threads, first_row, opponent, side, restarts_next_step };
        let batch = py.detach(|| vaandel_env::Batch::new(terms.0.clone(), rows, seed, options));
        batch.map(Self).map_err(refused)
    }

    fn observe(&mut self, arrays: Arrays<'_>) -> PyResult<()> {
        with_rows(&arrays.0, &arrays.1, |rows| self.0.observe(rows))?;
        self.report(&arrays)
    }

    fn step(&mut self, actions: Array<'_, i64>, arrays: Arrays<'_>) -> PyResult<()> {
        let numbers = actions.try_readonly()?;
        let numbers = numbers.as_slice()?;
        let mut actions = vec![Action::default(); numbers.len()];
        for (action, &number) in actions.iter_mut().zip(numbers) {
            *action = Action::new(number).map_err(refused)?;
        }
        with_rows(&arrays.0, &arrays.1, |rows| self.0.step(&actions, rows))?;
        self.report(&arrays)
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_iter(py, self.0.random_actions().map(|action| action.index() as i64))
    }

    fn true_ranks(&self, ranks: Array<'_, i8>) -> PyResult<()> {
        fill(&ranks, self.0.episodes().flat_map(|(episode, side)| episode.true_ranks(side)))
    }

    fn history(&self, plies: Array<'_, i8>) -> PyResult<()> {
        let mut plies = plies.try_readwrite()?;
        let (plies, episodes) = (plies.as_slice_mut()?, self.0.episodes());
        let size = plies.len().div_ceil(episodes.len()).max(1);
        for (row, (episode, side)) in plies.chunks_mut(size).zip(episodes) {
            observation::write_history(side, episode.history(), row);
        }
        Ok(())
    }

    fn episode(&self, row: usize) -> PyResult<Episode> {
        Ok(Episode(self.0.episode(row).map_err(refused)?.clone()))
    }

    fn finished(&self, row: usize) -> PyResult<Option<Episode>> {
        Ok(self.0.finished(row).map_err(refused)?.cloned().map(Episode))
    }

    fn save(&self) -> (Vec<SavedSlot>, bool) {
        self.0.save()
    }

    fn restore(&mut self, saved: (Vec<SavedSlot>, bool)) -> PyResult<()> {
        self.0.restore(&saved).map_err(refused)
    }
}

impl Batch {
    fn report(&self, arrays: &Arrays<'_>) -> PyResult<()> {
        let (_, _, player, reward, terminated, truncated, forfeited) = arrays;
        let reports = || self.0.reports().iter();
        fill(player, reports().map(|report| report.player))?;
        fill(reward, reports().map(|report| report.reward.into()))?;
        fill(terminated, reports().map(|report| report.terminated))?;
        fill(truncated, reports().map(|report| report.truncated))?;
        fill(forfeited, reports().map(|report| report.forfeited))
    }
}
