//! Trying a setup in quick simulated games.

use vaandel_ai::{Computer, Level, Player, suggest_setup};
use vaandel_rules::{Game, Rules, Setup, Side};

use crate::branch;

/// A level that plays without a search, and so finishes a game in a moment.
const LEVEL: u8 = 3;
/// A game that lasts this many plies is a draw.
const MAX_PLIES: usize = 2_000;
/// How many standard errors a 95% interval spans.
const ERRORS_IN_INTERVAL: f64 = 3.92;

/// How a setup has fared against suggested setups, with the same computer playing both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// Games that the setup won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games that the setup lost.
    pub losses: u32,
}

impl Trial {
    /// A trial that has come this far.
    pub const fn new(wins: u32, draws: u32, losses: u32) -> Self {
        Self { wins, draws, losses }
    }

    /// Plays one more game, under tournament rules. Colours alternate, and each game of a trial
    /// gets another opponent from the one `seed`.
    pub fn play(&mut self, setup: &Setup, seed: u64) {
        let (seed, side) = (branch(seed, self.games()), Side::ALL[(self.games() % 2) as usize]);
        let mut setups = [suggest_setup(setup.variant(), branch(seed, 2)); 2];
        setups[side.index()] = *setup;
        let mut game = Game::new(Rules::TOURNAMENT, &setups[0], &setups[1])
            .expect("both setups are of one variant");
        let level = Level::new(LEVEL).expect("this level exists");
        let mut players = [0, 1].map(|seat| Computer::level(level, branch(seed, seat)));
        while game.outcome().is_none() && game.history().len() < MAX_PLIES {
            let turn = game.position().turn();
            let choice = players[turn.index()].choose(&game.view(turn));
            if choice.is_none_or(|mv| game.try_play(mv).is_err()) {
                return self.count(Some(turn != side));
            }
        }
        self.count(game.outcome().and_then(|outcome| outcome.winner).map(|winner| winner == side));
    }

    fn count(&mut self, won: Option<bool>) {
        let tally = match won {
            Some(true) => &mut self.wins,
            None => &mut self.draws,
            Some(false) => &mut self.losses,
        };
        *tally = tally.saturating_add(1);
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        [self.wins, self.draws, self.losses].into_iter().map(u64::from).sum()
    }

    /// Points a game, a draw counting half. A half before the first game.
    pub fn score(&self) -> f64 {
        let lead = f64::from(self.wins) - f64::from(self.losses);
        0.5 + lead / self.games().max(1) as f64 / 2.0
    }

    /// The standard error of the score, as the width of its [`interval`](Self::interval) implies
    /// it, so that a clean sweep of a few games does not look certain.
    pub fn error(&self) -> f64 {
        let [low, high] = self.interval();
        (high - low) / ERRORS_IN_INTERVAL
    }

    /// The 95% interval of the score, lowest first.
    pub fn interval(&self) -> [f64; 2] {
        vaandel_records::score_interval(self.wins, self.draws, self.losses)
    }
}
