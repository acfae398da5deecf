//! Files of games as rows to imitate.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::{thread, vec};

use vaandel_records::Importer;
use vaandel_rules::{Game, Outcome, Side, Square};

use crate::draft::Draft;
use crate::seeds::Seeds;
use crate::{Action, Episode, Error, Rows};

const GAMES_READ_AHEAD: usize = 16;

/// What goes with one row's observation and mask.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// What the player did.
    pub action: Action,
    /// Who that was.
    pub side: Side,
    /// 1 if they went on to win, -1 to lose and 0 to draw; not a number in an unfinished game.
    pub result: f32,
    /// The game's place among the sound games that were read, from 0.
    pub game: u64,
    /// How many plies came before.
    pub ply: usize,
    /// [`Episode::true_ranks`], if they were asked for.
    pub true_ranks: Option<[i8; Square::COUNT]>,
}

/// A recorded game, part of the way through.
#[derive(Debug)]
struct Replay {
    number: u64,
    episode: Episode,
    actions: vec::IntoIter<Action>,
    outcome: Option<Outcome>,
}

impl Replay {
    fn new(number: u64, game: &Game, with_placements: bool) -> Self {
        let (rules, mut actions) = (*game.rules(), Vec::new());
        let episode = match game.setups().filter(|_| with_placements) {
            Some(setups) => {
                let [red, blue] = setups.each_ref().map(Draft::of);
                let turns = red.pieces().zip(blue.pieces()).flat_map(|(red, blue)| [red, blue]);
                actions.extend(turns.map(|(square, _)| Action::placing_on(square)));
                Episode::from_setups(game.variant(), rules, [None; 2], usize::MAX)
            }
            None => Episode::from_start(rules, &game.start(), usize::MAX),
        };
        actions.extend(game.history().iter().map(|it| Action::from_straight_move(it.side, it.mv)));
        Self { number, episode, actions: actions.into_iter(), outcome: game.outcome() }
    }
}

/// Every decision in some files of games, read as they are needed.
#[derive(Debug)]
pub struct Examples {
    games: Receiver<Result<Game, String>>,
    open: Vec<Replay>,
    mixed_games: usize,
    with_placements: bool,
    games_read: u64,
    faults: Vec<String>,
    seeds: Seeds,
}

impl Examples {
    /// Reads whatever an [`Importer`] does. Each row comes from one of `mixed_games` open games,
    /// drawn by `seed`; with one, the rows are in order.
    pub fn read(
        paths: Vec<PathBuf>,
        mixed_games: usize,
        seed: u64,
        with_placements: bool,
    ) -> Result<Self, Error> {
        // The importer pushes its games, so it needs a thread. That ends once nobody listens.
        let (sender, games) = mpsc::sync_channel(GAMES_READ_AHEAD);
        let read = move || {
            paths.iter().try_for_each(|path| {
                let read = Importer::new().read_path(path, |entry| {
                    let game = entry.record.and_then(|record| record.replay());
                    let game = game.map_err(|error| format!("{}: {error}", entry.source));
                    sender.send(game).map_err(drop)
                });
                read.map(drop)
            })
        };
        thread::Builder::new().spawn(read).map_err(|error| Error::Thread(error.to_string()))?;
        let (open, faults, seeds) = (Vec::new(), Vec::new(), Seeds::stream(seed, 0));
        let mixed_games = mixed_games.max(1);
        Ok(Self { games, open, mixed_games, with_placements, games_read: 0, faults, seeds })
    }

    /// Fills as many of `rows` as there are decisions left, and returns a label for each.
    pub fn fill(&mut self, rows: Rows<'_>, with_true_ranks: bool) -> Vec<Label> {
        let (mut labels, mut legal) = (Vec::new(), Vec::new());
        for (observation, mask) in rows.each() {
            self.open_games();
            let place = self.seeds.below(self.open.len());
            let Some(replay) = self.open.get_mut(place) else { break };
            let action = replay.actions.next().expect("an open game has a decision left");
            let (side, episode) = (replay.episode.turn(), &mut replay.episode);
            episode.observe(side, observation);
            episode.list_actions(&mut legal);
            Action::write_mask(&legal, mask);
            labels.push(Label {
                action,
                side,
                result: replay.outcome.map_or(f32::NAN, |outcome| 2.0 * outcome.score(side) - 1.0),
                game: replay.number,
                ply: episode.history().len(),
                true_ranks: with_true_ranks.then(|| episode.true_ranks(side)),
            });
            episode.step(action).expect("the game was replayed once already");
            if replay.actions.len() == 0 {
                self.open.swap_remove(place);
            }
        }
        labels
    }

    fn open_games(&mut self) {
        while self.open.len() < self.mixed_games
            && let Ok(read) = self.games.recv()
        {
            match read {
                Ok(game) => {
                    let replay = Replay::new(self.games_read, &game, self.with_placements);
                    self.games_read += 1;
                    self.open.extend((replay.actions.len() > 0).then_some(replay));
                }
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    /// How many sound games have been read.
    pub fn games_read(&self) -> u64 {
        self.games_read
    }

    /// Why games or files were left out, since the last call.
    pub fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.faults)
    }
}
