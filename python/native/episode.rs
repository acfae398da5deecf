use pyo3::prelude::*;
use vaandel_env::{Action, Setups};
use vaandel_rules::Start;

use crate::convert::{PieceFields, parse, parse_all, piece_fields, refused};
use crate::sight::Sight;

#[pyclass(frozen, module = "vaandel._native")]
pub struct Terms(pub vaandel_env::Terms);

#[pymethods]
impl Terms {
    #[new]
    fn new(
        variant: &str,
        rules: &str,
        source: &str,
        listed: Vec<String>,
        move_limit: usize,
    ) -> PyResult<Self> {
        let setups = match source {
            "episode" => Setups::Episode,
            "random" => Setups::Random,
            "model" => Setups::Model,
            "starts" => Setups::Starts(parse_all(&listed)?.into()),
            _ => Setups::Listed(parse_all(&listed)?.into()),
        };
        let terms = vaandel_env::Terms::new(parse(variant)?, parse(rules)?, setups, move_limit);
        terms.map(Self).map_err(refused)
    }

    fn deal(&self, seed: u64) -> Episode {
        Episode(self.0.deal(seed))
    }
}

#[pyclass(module = "vaandel._native")]
pub struct Episode(pub vaandel_env::Episode);

#[pymethods]
impl Episode {
    #[new]
    fn new(saved: &str, move_limit: usize) -> PyResult<Self> {
        vaandel_env::Episode::restore(saved, move_limit).map(Self).map_err(refused)
    }

    fn save(&self) -> (String, usize) {
        (self.0.save(), self.0.move_limit())
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn rewound(&self, plies: usize) -> PyResult<Self> {
        let game = self.0.game().map_err(refused)?.rewound(plies);
        Ok(Self(vaandel_env::Episode::from_game(game, self.0.move_limit())))
    }

    fn step(&mut self, action: i64) -> PyResult<()> {
        Action::new(action).and_then(|action| self.0.step(action)).map_err(refused)
    }

    fn turn(&self) -> &'static str {
        self.0.turn().name()
    }

    fn is_placing(&self) -> bool {
        self.0.game().is_err()
    }

    fn outcome(&self) -> Option<(&'static str, &'static str)> {
        self.0.outcome().map(|outcome| (outcome.result(), outcome.ending.name()))
    }

    fn reward(&self, side: &str) -> PyResult<i8> {
        Ok(self.0.reward(parse(side)?))
    }

    fn plies(&self) -> usize {
        self.0.history().len()
    }

    fn sight(&self, side: &str) -> PyResult<Sight> {
        Ok(Sight(self.0.sight(parse(side)?)))
    }

    fn true_ranks(&self, side: &str) -> PyResult<Vec<i8>> {
        Ok(self.0.true_ranks(parse(side)?).into())
    }

    fn true_pieces(&self) -> Vec<PieceFields> {
        piece_fields(self.0.true_pieces())
    }

    fn true_setups(&self) -> Option<[String; 2]> {
        Some(self.0.game().ok()?.setups()?.map(|setup| setup.to_string()))
    }
}

/// The setups in a file, each with whether its rows may be in the wrong order.
#[pyfunction]
pub fn read_setups(bytes: &[u8]) -> PyResult<Vec<(String, bool)>> {
    let setups = vaandel_records::read_setups(bytes).map_err(refused)?;
    Ok(setups.iter().map(|it| (it.setup().to_string(), it.flag_in_front())).collect())
}

#[pyfunction]
pub fn read_starts(bytes: &[u8]) -> PyResult<Vec<String>> {
    let starts = vaandel_records::read_starts(bytes).map_err(refused)?;
    Ok(starts.iter().map(Start::to_string).collect())
}
