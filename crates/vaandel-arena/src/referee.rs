//! Playing one game of a match.

use std::time::Instant;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use vaandel_records::Record;
use vaandel_rules::{Ending, Game, Outcome, Setup, Side};

use crate::seat::{Halt, Seat};
use crate::{Error, Fault, Forfeit, Match, Stop, Thinking};

/// One finished game of a match.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    number: u32,
    names: [String; 2],
    game: Option<Game>,
    outcome: Outcome,
    forfeit: Option<Forfeit>,
    thinking: [Thinking; 2],
}

impl PlayedGame {
    /// Its place in the match, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The sides of the match's first and second entrant. The first is Red in odd games.
    pub fn sides(&self) -> [Side; 2] {
        let first = Side::ALL[entrant_index(self.number, Side::Red)];
        [first, !first]
    }

    /// The name of the entrant that played `side`.
    pub fn name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }

    /// Who won, and how.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The offence that ended the game, if one did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// The game itself. There is none when a player forfeited before both had set up.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// How many plies were played.
    pub fn plies(&self) -> usize {
        self.game().map_or(0, |game| game.history().len())
    }

    /// How long `side` thought.
    pub fn thinking(&self, side: Side) -> Thinking {
        self.thinking[side.index()]
    }

    /// The [`game`](Self::game) with the players' names, its number, and the reason for a forfeit.
    pub fn record(&self) -> Option<Record> {
        let mut record = Record::from_game(self.game()?);
        record.set_tag("Red", self.name(Side::Red));
        record.set_tag("Blue", self.name(Side::Blue));
        record.set_tag("Round", self.number.to_string());
        if let Some(forfeit) = &self.forfeit {
            record.add_comment(self.plies(), forfeit.to_string());
        }
        Some(record)
    }
}

/// Which of the two entrants plays `side` in game `number`.
fn entrant_index(number: u32, side: Side) -> usize {
    side.index() ^ usize::from(number.is_multiple_of(2))
}

/// Plays game `number` of a match. `None` means that the match was stopped first.
pub(crate) fn play(terms: &Match, number: u32, stop: &Stop) -> Result<Option<PlayedGame>, Error> {
    let mut table =
        Table { terms, number, stop, seats: Vec::new(), game: None, thinking: Default::default() };
    let (outcome, forfeit) = match table.play() {
        Ok(outcome) => (outcome, None),
        Err((side, Halt::Fault(fault, detail))) => {
            (Outcome::new(Some(!side), Ending::Forfeit), Some(Forfeit { side, fault, detail }))
        }
        Err((_, Halt::Stopped)) => return Ok(None),
        Err((_, Halt::Failed(error))) => return Err(error),
    };
    let Table { seats, mut game, thinking, .. } = table;
    if let Some(game) = game.as_mut().filter(|game| game.outcome().is_none()) {
        game.conclude(outcome).expect("the referee gives only outcomes from beyond the board");
    }
    for mut seat in seats {
        seat.finish(outcome, game.as_ref().map(Game::position));
    }
    let names = Side::ALL.map(|side| terms.entrants[entrant_index(number, side)].name().to_owned());
    Ok(Some(PlayedGame { number, names, game, outcome, forfeit, thinking }))
}

struct Table<'a> {
    terms: &'a Match,
    number: u32,
    stop: &'a Stop,
    /// Red's, then Blue's.
    seats: Vec<Box<dyn Seat>>,
    game: Option<Game>,
    thinking: [Thinking; 2],
}

impl Table<'_> {
    fn play(&mut self) -> Result<Outcome, (Side, Halt)> {
        // Seeds follow from the match's seed and the game's number, never from a thread.
        let base = SplitMix64::seed_from_u64(self.terms.seed).next_u64();
        let mut seeds = SplitMix64::seed_from_u64(base.wrapping_add(self.number.into()));
        let game = if let Some(start) = self.terms.start_of(self.number) {
            for side in Side::ALL {
                self.seat(side, seeds.next_u64()).map_err(|halt| (side, halt))?;
            }
            Game::from_start(self.terms.rules, start)
        } else {
            let mut set_up =
                |side| self.set_up(side, seeds.next_u64()).map_err(|halt| (side, halt));
            let (red, blue) = (set_up(Side::Red)?, set_up(Side::Blue)?);
            Game::new(self.terms.rules, &red, &blue).expect("both are of one variant")
        };
        let game = self.game.insert(game);
        let mut ended = game.outcome();
        loop {
            if let Some(outcome) = ended {
                return Ok(outcome);
            }
            let side = game.position().turn();
            if self.stop.is_requested() {
                return Err((side, Halt::Stopped));
            }
            let (seat, thinking) =
                (&mut self.seats[side.index()], &mut self.thinking[side.index()]);
            ended = turn(game, seat.as_mut(), thinking, self.terms.move_limit)
                .map_err(|halt| (side, halt))?;
        }
    }

    fn seat(&mut self, side: Side, seed: u64) -> Result<(), Halt> {
        let entrant = &self.terms.entrants[entrant_index(self.number, side)];
        self.seats.push(entrant.seat(seed, self.terms.bot_timeout, self.stop)?);
        Ok(())
    }

    fn set_up(&mut self, side: Side, seed: u64) -> Result<Setup, Halt> {
        self.seat(side, seed)?;
        let setup = self.seats[side.index()].setup(side, self.terms.variant)?;
        setup
            .check_variant(self.terms.variant)
            .map_err(|error| Halt::fault(Fault::BadSetup, error))?;
        Ok(setup)
    }
}

/// Plays one ply, and gives the outcome if the game ends there.
fn turn(
    game: &mut Game,
    seat: &mut dyn Seat,
    thinking: &mut Thinking,
    move_limit: usize,
) -> Result<Option<Outcome>, Halt> {
    let view = game.view(game.position().turn());
    let asked = Instant::now();
    let answer = seat.choose(&view)?;
    thinking.add_move(asked.elapsed());
    let Some(mv) = answer else {
        return Ok(Some(Outcome::new(Some(!view.side()), Ending::Resignation)));
    };
    let refuse = |error| Halt::fault(Fault::IllegalMove, format_args!("{mv}: {error}"));
    let ply = game.try_play(mv).map_err(refuse)?;
    let too_long = game.history().len() >= move_limit;
    let ended = game.outcome().or(too_long.then_some(Outcome::new(None, Ending::MoveLimit)));
    if ended.is_none() {
        seat.confirm(&ply)?;
    }
    Ok(ended)
}
