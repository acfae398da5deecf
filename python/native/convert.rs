//! Errors, notation and arrays on their way between the languages.

use std::fmt::Display;
use std::str::FromStr;

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use vaandel_env::{Piece, Rows};

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
/// Square, side, rank if known, and whether it has moved.
pub type PieceFields = (String, &'static str, Option<char>, bool);

pub fn refused(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(refused)
}

/// Names the entry that is at fault.
pub fn parse_all<T: FromStr<Err: Display>>(texts: &[String]) -> PyResult<Vec<T>> {
    let parse = |(index, text): (usize, &String)| {
        text.trim().parse().map_err(|error| refused(format_args!("entry {index}: {error}")))
    };
    texts.iter().enumerate().map(parse).collect()
}

pub fn piece_fields(pieces: Vec<Piece>) -> Vec<PieceFields> {
    let fields = |it: Piece| {
        (it.square.to_string(), it.side.name(), it.rank.map(|rank| rank.letter()), it.has_moved)
    };
    pieces.into_iter().map(fields).collect()
}

/// Writes `values` to the start of `array`.
pub fn fill<T: Element>(array: &Array<'_, T>, values: impl Iterator<Item = T>) -> PyResult<()> {
    let mut array = array.try_readwrite()?;
    array.as_slice_mut()?.iter_mut().zip(values).for_each(|(place, value)| *place = value);
    Ok(())
}

/// Lends the two arrays to `work`, which runs without the GIL.
pub fn with_rows<T: Send>(
    observations: &Array<'_, u8>,
    masks: &Array<'_, bool>,
    work: impl FnOnce(Rows<'_>) -> Result<T, vaandel_env::Error> + Send,
) -> PyResult<T> {
    let py = masks.py();
    let (mut observations, mut masks) = (observations.try_readwrite()?, masks.try_readwrite()?);
    let (observations, masks) = (observations.as_slice_mut()?, masks.as_slice_mut()?);
    let count = masks.len() / vaandel_env::Action::COUNT;
    py.detach(|| work(Rows::new(count, observations, masks)?)).map_err(refused)
}
