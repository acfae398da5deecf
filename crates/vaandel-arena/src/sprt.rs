//! Stopping a match as soon as its question is answered.

use std::str::FromStr;

use crate::score::share_of;
use crate::{Error, Score};

/// How often the test may reach the wrong verdict, in each direction.
const ERROR_RATE: f64 = 0.05;
/// Beyond this, expected shares are too close to 0 or 1 to tell apart.
pub(crate) const MAX_ELO: f64 = 2000.0;
/// The points for a loss, a draw and a win.
const POINTS: [f64; 3] = [0.0, 0.5, 1.0];

/// A sequential probability ratio test between two Elo differences, written `LOW,HIGH`.
///
/// If the true difference is either of the two, the verdict is wrong at most about 5% of the time.
///
/// ```
/// use vaandel_arena::{Score, Sprt, Verdict};
///
/// let test: Sprt = "0,50".parse()?;
/// assert_eq!(test.verdict(Score::new(6, 0, 4)), None);
/// assert_eq!(test.verdict(Score::new(70, 0, 30)), Some(Verdict::High));
/// # Ok::<(), vaandel_arena::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

/// Which of its two Elo differences a sequential test settled on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lower one.
    Low,
    /// The higher one.
    High,
}

impl Sprt {
    /// A test of `low` against `high`, which must be in that order and within 2,000 Elo of zero.
    pub fn new(low: f64, high: f64) -> Result<Self, Error> {
        let sound = -MAX_ELO <= low && low < high && high <= MAX_ELO;
        sound.then_some(Self { low, high }).ok_or(Error::SprtBounds)
    }

    /// The two Elo differences, lowest first.
    pub fn elo(self) -> [f64; 2] {
        [self.low, self.high]
    }

    /// How far from zero [`log_likelihood_ratio`](Self::log_likelihood_ratio) must get for a verdict.
    pub fn threshold(self) -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The evidence so far: positive favours the higher difference.
    pub fn log_likelihood_ratio(self, score: Score) -> f64 {
        if score.games() == 0 {
            return 0.0;
        }
        // A sliver of each result keeps the fit well defined when one has not occurred yet.
        let counts = [score.losses, score.draws, score.wins].map(|n| f64::from(n).max(1e-6));
        best_fit(counts, share_of(self.high)) - best_fit(counts, share_of(self.low))
    }

    /// The answer, once there is enough evidence.
    pub fn verdict(self, score: Score) -> Option<Verdict> {
        let evidence = self.log_likelihood_ratio(score);
        let leaning = if evidence > 0.0 { Verdict::High } else { Verdict::Low };
        (evidence.abs() >= self.threshold()).then_some(leaning)
    }
}

/// The highest log-likelihood of `counts`, up to a constant, among all chances of losing, drawing
/// and winning whose expected share is `share`.
///
/// The best chances are the observed ones, each divided by `1 + tilt * (points - share)`, for the
/// one tilt that gives the right mean. The mean falls as the tilt grows, so bisection finds it.
fn best_fit(counts: [f64; 3], share: f64) -> f64 {
    let terms = || counts.into_iter().zip(POINTS.map(|points| points - share));
    let (mut below, mut above) = (-1.0 / (1.0 - share), 1.0 / share);
    for _ in 0..60 {
        let tilt = f64::midpoint(below, above);
        let excess: f64 = terms().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        if excess > 0.0 { below = tilt } else { above = tilt }
    }
    let tilt = f64::midpoint(below, above);
    -terms().map(|(count, gap)| count * (1.0 + tilt * gap).max(f64::EPSILON).ln()).sum::<f64>()
}

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (low, high) = text.split_once(',').ok_or(Error::SprtBounds)?;
        let number = |text: &str| text.trim().parse().map_err(|_| Error::SprtBounds);
        Self::new(number(low)?, number(high)?)
    }
}
