//! Many games that step together.

use vaandel_arena::Entrant;
use vaandel_rules::Side;

use crate::seeds::Seeds;
use crate::slot::Slot;
use crate::workers::Workers;
use crate::{Action, BuiltIn, Episode, Error, Report, Rows, SavedSlot, Terms};

/// Enough games that taking them from the queue costs little beside stepping them.
const ROWS_PER_TASK: usize = 8;

/// How a [`Batch`] differs from plain self-play on one thread.
#[derive(Clone, Debug, Default)]
pub struct BatchOptions {
    /// How many threads step the games, the caller's included. No result depends on it.
    pub threads: usize,
    /// Makes row 0 play as this row of a larger batch with the same seed would.
    pub first_row: u64,
    /// A built-in player that sets up for itself and answers each action within the step.
    pub opponent: Option<Entrant>,
    /// The side that faces the opponent. Without one it is drawn for each game.
    pub side: Option<Side>,
    /// Leaves a finished game in its row for one step, as Gymnasium expects.
    pub restarts_next_step: bool,
}

/// Games that step together and restart when they end. A row depends only on the seed, its number
/// and its actions.
#[derive(Debug)]
pub struct Batch {
    terms: Terms,
    options: BatchOptions,
    slots: Vec<Slot>,
    reports: Vec<Report>,
    /// Whether the random actions in `reports` have been handed out.
    has_drawn: bool,
    workers: Workers,
}

impl Batch {
    /// Deals `rows` games.
    pub fn new(terms: Terms, rows: usize, seed: u64, options: BatchOptions) -> Result<Self, Error> {
        if let Some(opponent) = &options.opponent {
            BuiltIn::new(opponent, seed)?;
        }
        let mut workers = Workers::new(options.threads.min(rows.div_ceil(task_size(&options))));
        let mut slots = vec![None; rows];
        workers.run(slots.iter_mut().enumerate(), |(row, slot)| {
            let seeds = Seeds::stream(seed, options.first_row.wrapping_add(row as u64));
            *slot = Some(Slot::new(&terms, &options, seeds));
        })?;
        let slots = slots.into_iter().flatten().collect();
        let reports = vec![Report::default(); rows];
        let mut batch = Self { terms, options, slots, reports, has_drawn: false, workers };
        batch.refresh_reports();
        Ok(batch)
    }

    /// Plays one action in each game, and writes what its player sees next.
    pub fn step(&mut self, actions: &[Action], rows: Rows<'_>) -> Result<(), Error> {
        self.check_rows("actions", actions.len())?;
        self.advance(Some(actions), rows)?;
        self.has_drawn = false;
        Ok(())
    }

    /// Writes what each game's player sees now.
    pub fn observe(&mut self, rows: Rows<'_>) -> Result<(), Error> {
        self.advance(None, rows)
    }

    fn advance(&mut self, actions: Option<&[Action]>, rows: Rows<'_>) -> Result<(), Error> {
        self.check_rows("rows", rows.len())?;
        let (terms, options, size) = (&self.terms, &self.options, task_size(&self.options));
        let games = self.slots.chunks_mut(size).zip(self.reports.chunks_mut(size));
        let tasks = games.zip(rows.chunks(size)).enumerate();
        self.workers.run(tasks, |(task, ((slots, reports), rows))| {
            // The arrays have pushed the games out of the cache. Short passes let the processor
            // wait for several games at once.
            slots.iter().for_each(|slot| slot.episode.prefetch());
            let actions = actions.map_or(&[][..], |all| &all[task * size..]);
            for ((slot, report), &action) in slots.iter_mut().zip(&mut *reports).zip(actions) {
                *report = slot.step(action, terms, options);
            }
            let mut legal = Vec::with_capacity(u8::MAX.into());
            for ((slot, report), (observation, mask)) in slots.iter().zip(reports).zip(rows.each())
            {
                slot.episode.observe(slot.viewer(), observation);
                refresh(report, slot, &mut legal);
                Action::write_mask(&legal, mask);
            }
        })
    }

    fn refresh_reports(&mut self) {
        let mut legal = Vec::new();
        for (report, slot) in self.reports.iter_mut().zip(&self.slots) {
            refresh(report, slot, &mut legal);
        }
    }

    fn check_rows(&self, what: &'static str, found: usize) -> Result<(), Error> {
        let rows = self.slots.len();
        if found == rows { Ok(()) } else { Err(Error::Size { what, found, rows }) }
    }

    /// What the latest step did in each row.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// One legal action for each game, each as likely as any other.
    pub fn random_actions(&mut self) -> impl ExactSizeIterator<Item = Action> {
        if self.has_drawn {
            self.slots.iter_mut().for_each(Slot::draw_again);
            self.refresh_reports();
        }
        self.has_drawn = true;
        self.reports.iter().map(|report| report.random_action)
    }

    /// Each row's game, and the side that the row is seen from.
    pub fn episodes(&self) -> impl ExactSizeIterator<Item = (&Episode, Side)> {
        self.slots.iter().map(|slot| (&slot.episode, slot.viewer()))
    }

    /// The game in `row`.
    pub fn episode(&self, row: usize) -> Result<&Episode, Error> {
        Ok(&self.slots.get(row).ok_or(Error::NoSuchRow(row))?.episode)
    }

    /// The game in `row` that the latest step ended, if it ended one.
    pub fn finished(&self, row: usize) -> Result<Option<&Episode>, Error> {
        Ok(self.slots.get(row).ok_or(Error::NoSuchRow(row))?.finished())
    }

    /// All that [`Batch::restore`] needs, beside the terms and the options.
    pub fn save(&self) -> (Vec<SavedSlot>, bool) {
        (self.slots.iter().map(Slot::save).collect(), self.has_drawn)
    }

    /// Goes on as the batch that was saved would have.
    pub fn restore(&mut self, (slots, has_drawn): &(Vec<SavedSlot>, bool)) -> Result<(), Error> {
        self.check_rows("saved games", slots.len())?;
        let restored = slots.iter().map(|slot| Slot::restore(slot, &self.terms));
        (self.slots, self.has_drawn) = (restored.collect::<Result<_, _>>()?, *has_drawn);
        self.refresh_reports();
        Ok(())
    }
}

/// An opponent's thinking is worth sharing out a game at a time.
fn task_size(options: &BatchOptions) -> usize {
    if options.opponent.is_some() { 1 } else { ROWS_PER_TASK }
}

/// Brings up to date what `report` says of the present position, and lists its `legal` actions.
#[inline]
fn refresh(report: &mut Report, slot: &Slot, legal: &mut Vec<Action>) {
    slot.list_actions(legal);
    report.player = slot.viewer().index() as i8;
    report.random_action = slot.random_action(legal);
}
