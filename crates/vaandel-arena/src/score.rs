//! Wins, draws and losses, and what can be concluded from them.

/// The games that one player won, drew and lost.
///
/// ```
/// let score = vaandel_arena::Score::new(70, 10, 20);
/// assert_eq!(score.share(), Some(0.75));
/// assert_eq!(score.elo().map(f64::round), Some(191.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Score {
    /// A score from its three counts.
    pub fn new(wins: u32, draws: u32, losses: u32) -> Self {
        Self { wins, draws, losses }
    }

    /// Games won.
    pub fn wins(self) -> u32 {
        self.wins
    }

    /// Games drawn.
    pub fn draws(self) -> u32 {
        self.draws
    }

    /// Games lost.
    pub fn losses(self) -> u32 {
        self.losses
    }

    /// All games counted.
    pub fn games(self) -> u64 {
        u64::from(self.wins) + u64::from(self.draws) + u64::from(self.losses)
    }

    /// Points a game, from 0 to 1, a draw counting half. `None` without games.
    pub fn share(self) -> Option<f64> {
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// Wilson's 95% interval for [`share`](Self::share), lowest first.
    ///
    /// It keeps a sensible width when one player wins every game, and errs on the wide side when
    /// there are draws. Without games it runs from 0 to 1.
    pub fn interval(self) -> [f64; 2] {
        vaandel_records::score_interval(self.wins, self.draws, self.losses)
    }

    /// The Elo difference that predicts this share. `None` without games, and at 0% and 100%.
    pub fn elo(self) -> Option<f64> {
        self.share().and_then(elo_of)
    }

    /// The ends of [`interval`](Self::interval) in Elo. An unbounded end is `None`.
    pub fn elo_interval(self) -> [Option<f64>; 2] {
        self.interval().map(elo_of)
    }
}

fn elo_of(share: f64) -> Option<f64> {
    Some(400.0 * (share / (1.0 - share)).log10()).filter(|elo| elo.is_finite())
}

/// The share that a player this many Elo points stronger expects.
pub(crate) fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}
