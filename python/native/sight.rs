use std::sync::Mutex;

use numpy::PyArray1;
use pyo3::prelude::*;
use vaandel_env::{Action, observation};

use crate::convert::{PieceFields, parse, parse_all, piece_fields, refused};

type Flat<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(frozen, module = "vaandel._native")]
pub struct Sight(pub vaandel_env::Sight);

#[pymethods]
impl Sight {
    #[new]
    fn new(
        rules: &str,
        side: &str,
        setup: &str,
        enemy: Vec<String>,
        moves: Vec<(String, Option<(String, String)>)>,
    ) -> PyResult<Self> {
        let ply = |(mv, fight): &(String, Option<(String, String)>)| match fight {
            None => Ok((parse(mv)?, None)),
            Some((attacker, defender)) => {
                Ok((parse(mv)?, Some((parse(attacker)?, parse(defender)?))))
            }
        };
        let moves = moves.iter().map(ply).collect::<PyResult<Vec<_>>>()?;
        let enemy = parse_all(&enemy)?.into_iter().collect();
        vaandel_env::Sight::from_report(parse(rules)?, parse(side)?, &parse(setup)?, enemy, &moves)
            .map(Self)
            .map_err(refused)
    }

    fn side(&self) -> &'static str {
        self.0.side().name()
    }

    fn observation<'py>(&self, py: Python<'py>, history: u16) -> Flat<'py, u8> {
        let mut bytes = vec![0; observation::size(history.into())];
        self.0.observe(&mut bytes);
        PyArray1::from_vec(py, bytes)
    }

    fn legal_actions<'py>(&self, py: Python<'py>) -> Flat<'py, i64> {
        PyArray1::from_iter(py, self.0.legal_actions().iter().map(|it| it.index() as i64))
    }

    fn history<'py>(&self, py: Python<'py>) -> Flat<'py, i8> {
        let mut rows = vec![0; self.0.history().len() * observation::PLY_FIELDS];
        observation::write_history(self.0.side(), self.0.history(), &mut rows);
        PyArray1::from_vec(py, rows)
    }

    fn pieces(&self) -> Vec<PieceFields> {
        piece_fields(self.0.pieces())
    }

    fn beliefs<'py>(&self, py: Python<'py>) -> PyResult<Flat<'py, f32>> {
        let beliefs = py.detach(|| self.0.beliefs()).map_err(refused)?;
        Ok(PyArray1::from_vec(py, beliefs.into_flattened()))
    }

    fn win_chance(&self, py: Python<'_>, seed: u64) -> PyResult<f32> {
        let view = self.0.view().map_err(refused)?;
        Ok(py.detach(|| vaandel_ai::win_chance(view, seed)))
    }
}

#[pyclass(frozen, module = "vaandel._native")]
pub struct BuiltIn(Mutex<vaandel_env::BuiltIn>);

#[pymethods]
impl BuiltIn {
    #[new]
    fn new(name: &str, seed: u64) -> PyResult<Self> {
        Ok(Self(Mutex::new(vaandel_env::BuiltIn::new(&parse(name)?, seed).map_err(refused)?)))
    }

    fn setup(&self, py: Python<'_>, variant: &str) -> PyResult<String> {
        let variant = parse(variant)?;
        py.detach(|| Ok(self.0.lock().map_err(refused)?.setup(variant).to_string()))
    }

    fn act(&self, py: Python<'_>, sight: &Sight) -> PyResult<usize> {
        py.detach(|| Ok(self.0.lock().map_err(refused)?.act(&sight.0).map_err(refused)?.index()))
    }
}

#[pyfunction]
pub fn move_to_action(text: &str, side: &str) -> PyResult<usize> {
    Ok(Action::from_move(parse(side)?, parse(text)?).map_err(refused)?.index())
}

#[pyfunction]
pub fn action_to_move(action: i64, side: &str) -> PyResult<String> {
    Ok(Action::new(action).map_err(refused)?.to_move(parse(side)?).to_string())
}
