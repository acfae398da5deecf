//! Playing a record through the rules.

use vaandel_rules::{Ending, Game, Move, Outcome, OutcomeError, Rules};

use crate::{Error, Record};

/// What replaying one game showed. See [`Entry::check`](crate::Entry::check).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The plies that were accepted.
    pub plies: usize,
    /// How the game ended, if it did. After an error, only what the board shows.
    pub outcome: Option<Outcome>,
    /// The legal moves where the replay stopped. A resignation leaves them; a taken flag does not.
    pub legal: Vec<Move>,
    /// The first fault.
    pub error: Option<Error>,
}

impl Record {
    /// Plays every move and gives the game its recorded ending. Fails at the first refused move,
    /// or when the result contradicts the board.
    pub fn replay(&self) -> Result<Game, Error> {
        let mut game = self.start();
        play(&mut game, &self.moves)?;
        conclude(&mut game, self.outcome)?;
        Ok(game)
    }

    /// Replays as far as it goes. `unread` is the fault at which reading this record stopped.
    pub(crate) fn report(&self, rules: Rules, unread: Option<&Error>) -> Report {
        let mut game = self.start_under(rules);
        let refused = play(&mut game, &self.moves).err();
        let legal = game.legal_moves().to_vec();
        let error = refused.or(unread.cloned()).or_else(|| conclude(&mut game, self.outcome).err());
        Report { plies: game.history().len(), outcome: game.outcome(), legal, error }
    }

    /// The game at its last legal move.
    pub(crate) fn board(&self) -> Game {
        let mut game = self.start();
        // A refused move is reported by the replay proper.
        let _ = play(&mut game, &self.moves);
        game
    }

    /// Takes the result that another referee gave, where `game` is this record's [`Self::board`].
    ///
    /// Other referees notice a walled-in player only on that player's turn, or never. So they may
    /// let the winner move once more, and see the loser resign. The board's ending stands then.
    pub(crate) fn adopt(&mut self, claimed: Outcome, game: &Game) {
        let agreed = game.outcome().filter(|board| board.winner == claimed.winner);
        let plies = game.history().len();
        if agreed.is_some_and(|board| board.ending == Ending::NoMoves)
            && self.moves.len() == plies + 1
        {
            self.moves.truncate(plies);
        }
        self.outcome = agreed.or(Some(claimed));
    }
}

fn play(game: &mut Game, moves: &[Move]) -> Result<(), Error> {
    for (ply, &mv) in (1..).zip(moves) {
        game.try_play(mv).map_err(|error| Error::from_move(error).at_ply(ply, mv))?;
    }
    Ok(())
}

fn conclude(game: &mut Game, recorded: Option<Outcome>) -> Result<(), Error> {
    let board = game.outcome();
    let Some(recorded) = recorded.filter(|&recorded| Some(recorded) != board) else {
        return Ok(());
    };
    let describe = |outcome: Outcome| format!("{} ({})", outcome.result(), outcome.ending);
    game.conclude(recorded).map_err(|error| match error {
        OutcomeError::Contradictory(_) => {
            Error::impossible_result(recorded.result(), recorded.ending)
        }
        _ => Error::wrong_result(describe(recorded), board.map_or("unfinished".into(), describe)),
    })
}
