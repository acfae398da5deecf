//! The terms of a match, and playing its games side by side.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use vaandel_rules::{Rules, Start, Variant};

use crate::{Entrant, Error, PlayedGame, Sprt, Stop, Summary, referee};

/// A game's number, and the game unless the match was stopped first.
type Delivery = (u32, Result<Option<PlayedGame>, Error>);

/// A series of games between two entrants, who take turns to be Red. Results are the first one's.
///
/// Each game depends only on the seed and its own number, and games are counted in order. So with
/// players that count their work rather than time it, nothing but the thinking times depends on
/// the number of jobs or on the machine's load.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match {
    pub(crate) entrants: [Entrant; 2],
    pub(crate) variant: Variant,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) move_limit: usize,
    pub(crate) bot_timeout: Duration,
    starts: Arc<[Start]>,
    games: u32,
    jobs: usize,
    sprt: Option<Sprt>,
    stop: Stop,
}

impl Match {
    /// How many games a match has, unless told otherwise.
    pub const GAMES: u32 = 100;
    /// How many plies draw a game, unless told otherwise.
    pub const MOVE_LIMIT: usize = 2000;
    /// How long an outside bot may take over a line, unless told otherwise.
    pub const BOT_TIMEOUT: Duration = Duration::from_secs(5);

    /// A match of Classic under the basic rules, with seed 0, played one game at a time.
    pub fn new(first: Entrant, second: Entrant) -> Self {
        Self {
            entrants: [first, second],
            variant: Variant::Classic,
            rules: Rules::BASIC,
            seed: 0,
            move_limit: Self::MOVE_LIMIT,
            bot_timeout: Self::BOT_TIMEOUT,
            starts: Arc::default(),
            games: Self::GAMES,
            jobs: 1,
            sprt: None,
            stop: Stop::new(),
        }
    }

    /// Plays this many games, forfeited ones included.
    pub fn games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// Plays with this army. Outside bots know only Classic.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Begins the games from these positions instead of from the players' own setups. Each is
    /// played twice, once from either side, and after the last comes the first again. Outside bots
    /// cannot take part.
    pub fn starts(self, starts: impl IntoIterator<Item = Start>) -> Self {
        Self { starts: starts.into_iter().collect(), ..self }
    }

    /// The position that game `number` begins from, unless the players set up.
    pub(crate) fn start_of(&self, number: u32) -> Option<&Start> {
        self.starts.get(((number as usize - 1) / 2).checked_rem(self.starts.len())?)
    }

    /// Plays under these rules. Outside bots are held to them, but cannot be told of them.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Derives every player's seed from this one.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays this many games at once, and at least one.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs: jobs.max(1), ..self }
    }

    /// Draws a game that is still going after this many plies, and at least one.
    pub fn move_limit(self, plies: usize) -> Self {
        Self { move_limit: plies, ..self }
    }

    /// Makes an outside bot forfeit when a line takes it longer than this, starting up included.
    pub fn bot_timeout(self, bot_timeout: Duration) -> Self {
        Self { bot_timeout, ..self }
    }

    /// Ends the match after the first pair of games at which this test has a verdict.
    pub fn sprt(self, sprt: Sprt) -> Self {
        Self { sprt: Some(sprt), ..self }
    }

    /// Ends the match when this switch is thrown. The summary then has the games counted so far.
    pub fn stop_on(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Plays the match.
    pub fn run(&self) -> Result<Summary, Error> {
        self.run_with(|_, _| Ok(()))
    }

    /// Plays the match, and calls `on_game` with each game in order and the summary up to it. An
    /// error from there ends the match. However this returns, every bot has been killed.
    pub fn run_with<E: From<Error>>(
        &self,
        on_game: impl FnMut(&PlayedGame, &Summary) -> Result<(), E>,
    ) -> Result<Summary, E> {
        self.check_programs()?;
        let (stop, next) = (self.stop.child(), AtomicU64::new(1));
        thread::scope(|scope| {
            let _dismiss_workers = StopOnDrop(&stop);
            let (results, finished) = mpsc::channel();
            for _ in 0..self.jobs.min(self.games as usize) {
                let (results, next, stop) = (results.clone(), &next, &stop);
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(next, stop, &results))
                    .map_err(|source| Error::Start { what: "a thread".to_owned(), source })?;
            }
            drop(results);
            self.count(&finished, on_game)
        })
    }

    /// Plays only the game with this number, on the calling thread and exactly as [`Match::run`]
    /// would, so that machines can share a match. `None` means that the match was stopped first.
    pub fn play_game(&self, number: NonZeroU32) -> Result<Option<PlayedGame>, Error> {
        self.check_programs()?;
        referee::play(self, number.get(), &self.stop)
    }

    fn check_programs(&self) -> Result<(), Error> {
        let has_program = self.entrants.iter().any(Entrant::is_program);
        if has_program && !self.starts.is_empty() {
            return Err(Error::UccStart);
        }
        if has_program && self.variant != Variant::Classic {
            return Err(Error::UccVariant(self.variant));
        }
        Ok(())
    }

    fn work(&self, next: &AtomicU64, stop: &Stop, results: &Sender<Delivery>) {
        while let Ok(number) = u32::try_from(next.fetch_add(1, Ordering::Relaxed))
            && number <= self.games
            && !stop.is_requested()
            && results.send((number, referee::play(self, number, stop))).is_ok()
        {}
    }

    /// Counts games by number. Counting them as they end would favour short ones at an early stop.
    fn count<E: From<Error>>(
        &self,
        finished: &Receiver<Delivery>,
        mut on_game: impl FnMut(&PlayedGame, &Summary) -> Result<(), E>,
    ) -> Result<Summary, E> {
        let (mut summary, mut early) = (Summary::default(), BTreeMap::new());
        for (number, played) in finished {
            early.insert(number, played?);
            while let Some(Some(played)) = early.remove(&(summary.games() + 1)) {
                summary.add(&played);
                if played.number().is_multiple_of(2) || played.number() == self.games {
                    summary.verdict = self.sprt.and_then(|sprt| sprt.verdict(summary.score()));
                }
                on_game(&played, &summary)?;
                if summary.verdict.is_some() || summary.games() == self.games {
                    return Ok(summary);
                }
            }
        }
        Ok(summary)
    }
}

struct StopOnDrop<'a>(&'a Stop);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.request();
    }
}
