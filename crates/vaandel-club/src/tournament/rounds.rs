//! Pairing a round, arranging it, and starting it.

use vaandel_table::api::Side;
use vaandel_table::api::tournaments::{
    Attendance, BoardResult, LogAction, NewRound, PairingWarning, Swap, Venue,
};
use vaandel_table::secret::id_after;
use vaandel_table::{ApiError, ApiResult, ErrorCode, Orders};

use super::context::{Context, People};
use super::log::Details;
use super::state::{Board, BoardGame, Tournament};
use crate::pairing::Contestant;

fn too_few_players() -> ApiError {
    ErrorCode::TooFewPlayers.saying("a round needs two players who are there")
}

impl Tournament {
    /// Gives the round's number.
    pub fn pair(&mut self, context: &Context, request: &NewRound) -> ApiResult<usize> {
        self.ensure_organiser(context)?;
        let next = self.rounds.len() + 1;
        match request.round {
            Some(round) if (1..next).contains(&round) => return Ok(round),
            Some(round) if round != next => {
                let cause = format!("the next round is {next}, not {round}");
                return Err(ErrorCode::BadRequest.saying(cause));
            }
            _ if self.has_draft() => {
                let cause = format!("round {} is a draft: start it or discard it", next - 1);
                return Err(ErrorCode::RoundUnfinished.saying(cause));
            }
            _ => {}
        }
        self.ensure_results_are_in()?;
        self.ensure_not_finished(&context.people)?;
        self.rounds.push(self.draw(&context.people, Vec::new()).ok_or_else(too_few_players)?);
        self.note(context, LogAction::Paired, Details::of_round(next));
        if request.start.unwrap_or(true) {
            self.open_boards(&context.people);
        }
        Ok(next)
    }

    pub fn start(&mut self, context: &Context, round: usize) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        if self.round(round)?.started {
            return Ok(());
        }
        self.ensure_results_are_in()?;
        // A member may have been banned since.
        self.mend_draft(&context.people);
        if !self.has_draft() {
            return Err(too_few_players());
        }
        self.open_boards(&context.people);
        self.note(context, LogAction::Started, Details::of_round(round));
        Ok(())
    }

    fn open_boards(&mut self, people: &People) {
        let Some(mut round) = self.rounds.pop() else { return };
        for (number, board) in (1..).zip(&mut round.boards) {
            self.open_board(board, number, people);
        }
        for (number, player) in (1..).zip(&mut self.players) {
            let asked = std::mem::replace(&mut player.next_round, Attendance::Present);
            if asked != Attendance::Present && player.is_active(people) {
                round.excused.push((number, asked));
            }
        }
        round.started = true;
        self.rounds.push(round);
    }

    fn open_board(&self, board: &mut Board, number: usize, people: &People) {
        let Some(blue) = board.blue else { return };
        let is_there = |player| self.player(player).is_available(people);
        board.result = match (is_there(board.red), is_there(blue)) {
            (true, true) => None,
            (true, false) => Some(BoardResult::RedByForfeit),
            (false, true) => Some(BoardResult::BlueByForfeit),
            (false, false) => Some(BoardResult::DoubleForfeit),
        };
        board.rated = self.is_rated(board);
        if self.settings.play == Venue::Online && board.result.is_none() {
            let id = id_after(&format!("{} {} {} {number}", self.id, self.seed, self.rounds.len()));
            board.game = Some(BoardGame { id, orders: Orders::default(), applied: None });
        }
    }

    /// Only if both players chose to take part in a rated event.
    fn is_rated(&self, board: &Board) -> bool {
        let chose = |number| self.player(number).joined && self.player(number).account().is_some();
        self.settings.rated && board.blue.is_some() && board.players().all(chose)
    }

    /// At real boards nothing marks the start of play, so a board is free until it has a result.
    fn ensure_free(&self, round: usize, concerns: impl Fn(&Board) -> bool) -> ApiResult<()> {
        let paired = self.round(round)?;
        let mut games = paired.boards.iter().filter(|it| it.blue.is_some() && concerns(it));
        let is_free = self.settings.play == Venue::Board
            && round == self.rounds.len()
            && games.all(|board| board.result.is_none());
        if paired.started && !is_free {
            return Err(ErrorCode::RoundStarted.saying(format!("round {round} has started")));
        }
        Ok(())
    }

    pub fn swap(&mut self, context: &Context, round: usize, swap: &Swap) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        if self.is_repeat(swap.key.as_deref()) {
            return Ok(());
        }
        let [first, second] = swap.players;
        let concerns = |board: &Board| board.players().any(|it| swap.players.contains(&it));
        self.ensure_free(round, concerns)?;
        let mut boards = self.rounds[round - 1].boards.clone();
        let seats = boards.iter_mut().flat_map(|it| [&mut it.red].into_iter().chain(&mut it.blue));
        let mut seats: Vec<_> = seats.filter(|player| swap.players.contains(player)).collect();
        if seats.len() != 2 {
            let cause = format!("{first} and {second} are not two players of round {round}");
            return Err(ErrorCode::NotFound.saying(cause));
        }
        seats.iter_mut().for_each(|seat| **seat = if **seat == first { second } else { first });
        for board in boards.iter_mut().filter(|board| concerns(board)) {
            board.rated = self.is_rated(board);
        }
        (self.rounds[round - 1].boards, self.rounds[round - 1].swapped) = (boards, true);

        let warnings = self.warnings().swap_remove(round - 1);
        if self.is_round_robin()
            && warnings.iter().flatten().any(|it| *it != PairingWarning::Colour)
        {
            return Err(ErrorCode::BadTournament
                .saying("in a round robin nobody meets twice or has a second bye"));
        }
        let details = Details { round: Some(round), ..Details::of_players(swap.players) };
        self.note(context, LogAction::Swapped, details);
        Ok(())
    }

    pub fn discard(&mut self, context: &Context, round: usize) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        if round == self.rounds.len() + 1 {
            return Ok(());
        }
        self.ensure_free(round, |_| true)?;
        let Some(discarded) = self.rounds.pop() else { return Ok(()) };
        // Starting the round used up the players' notices.
        for (player, notice) in discarded.excused {
            self.players[player - 1].next_round = notice;
        }
        self.note(context, LogAction::Discarded, Details::of_round(round));
        Ok(())
    }

    /// For each board of each round.
    pub(super) fn warnings(&self) -> Vec<Vec<Vec<PairingWarning>>> {
        let mut so_far = vec![Contestant::default(); self.players.len()];
        let mut play = |board: &Board| {
            let red = &mut so_far[board.red - 1];
            let Some(blue) = board.blue else {
                red.byes += 1;
                return (red.byes > 1).then_some(PairingWarning::SecondBye).into_iter().collect();
            };
            let is_repeat = red.meetings(blue) > 0;
            let mut is_lopsided = false;
            for (player, side, opponent) in
                [(board.red, Side::Red, blue), (blue, Side::Blue, board.red)]
            {
                is_lopsided |= so_far[player - 1].has_had_enough_of(side);
                so_far[player - 1].games.push((opponent, side));
            }
            let repeat = is_repeat.then_some(PairingWarning::Repeat);
            repeat.into_iter().chain(is_lopsided.then_some(PairingWarning::Colour)).collect()
        };
        self.rounds.iter().map(|round| round.boards.iter().map(&mut play).collect()).collect()
    }
}
