//! Python agents before the referee of `vaandel match`.

use std::num::NonZeroU32;
use std::panic;
use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use vaandel_ai::Player;
use vaandel_arena::{Entrant, Score, Stop};
use vaandel_env::Action;
use vaandel_rules::{Move, Setup, Start, Variant, View};

use crate::convert::{parse, parse_all, refused};
use crate::sight::Sight;

/// Ends the match when an agent raises what is no `Exception`, such as `KeyboardInterrupt`.
#[derive(Default)]
struct Interruption {
    stop: Stop,
    cause: OnceLock<PyErr>,
}

impl Interruption {
    /// The referee takes unwinding for a player's crash. Unlike a panic, this prints nothing.
    fn ask<T>(&self, question: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
        let answer = Python::attach(|py| {
            question(py).map_err(|error| {
                let message = error.to_string();
                if !error.is_instance_of::<PyException>(py) && self.cause.set(error).is_ok() {
                    self.stop.request();
                }
                message
            })
        });
        answer.unwrap_or_else(|message| panic::resume_unwind(Box::new(message)))
    }
}

struct Agent {
    seat: Py<PyAny>,
    interruption: Arc<Interruption>,
}

impl Player for Agent {
    fn setup(&mut self, variant: Variant) -> Setup {
        self.interruption.ask(|py| {
            parse(&self.seat.call_method1(py, "setup", (variant.name(),))?.extract::<String>(py)?)
        })
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        let sight = Sight(view.clone().into());
        self.interruption.ask(|py| {
            let number = self.seat.call_method1(py, "act", (sight,))?.extract(py)?;
            Ok(Some(Action::new(number).map_err(refused)?.to_move(view.side())))
        })
    }
}

/// A name, and for a Python agent what makes its seat from a game's seed.
type Entry = (String, Option<Py<PyAny>>);
/// The first entrant's side, the result, the ending, the plies, any forfeit's cause and detail, and
/// the record.
type Played = (&'static str, &'static str, &'static str, usize, Forfeit, Option<String>);
type Forfeit = Option<(&'static str, String)>;

#[pyclass(frozen, module = "vaandel._native")]
pub struct Match {
    contest: vaandel_arena::Match,
    interruption: Arc<Interruption>,
}

#[pymethods]
impl Match {
    #[new]
    fn new(
        entries: (Entry, Entry),
        variant: &str,
        rules: &str,
        starts: Vec<String>,
        seed: u64,
        move_limit: usize,
    ) -> PyResult<Self> {
        let interruption = Arc::<Interruption>::default();
        let enter = |(name, make_seat): Entry| {
            let Some(make_seat) = make_seat else { return parse(&name) };
            let interruption = Arc::clone(&interruption);
            Ok(Entrant::new(name, move |seed| {
                let seat = interruption.ask(|py| make_seat.call1(py, (seed,)));
                Agent { seat, interruption: Arc::clone(&interruption) }
            }))
        };
        let contest = vaandel_arena::Match::new(enter(entries.0)?, enter(entries.1)?)
            .variant(parse(variant)?)
            .rules(parse(rules)?)
            .starts(parse_all::<Start>(&starts)?)
            .seed(seed)
            .move_limit(move_limit)
            .stop_on(interruption.stop.clone());
        Ok(Self { contest, interruption })
    }

    /// `None` once the match has been stopped.
    fn play(&self, py: Python<'_>, number: NonZeroU32) -> PyResult<Option<Played>> {
        let played = py.detach(|| self.contest.play_game(number)).map_err(refused)?;
        if let Some(cause) = self.interruption.cause.get() {
            return Err(cause.clone_ref(py));
        }
        Ok(played.map(|game| {
            let (side, outcome) = (game.sides()[0].name(), game.outcome());
            let forfeit = game.forfeit().map(|it| (it.fault.code(), it.detail.clone()));
            let record = game.record().map(|record| record.to_string());
            (side, outcome.result(), outcome.ending.name(), game.plies(), forfeit, record)
        }))
    }

    fn stop(&self) {
        self.interruption.stop.request();
    }
}

/// The share of the points, and its 95% interval.
#[pyfunction]
pub fn score(wins: u32, draws: u32, losses: u32) -> (Option<f64>, (f64, f64)) {
    let score = Score::new(wins, draws, losses);
    (score.share(), score.interval().into())
}
