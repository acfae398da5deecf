//! What the rounds so far came to, for each player and for the event.

use vaandel_table::api::Side;
use vaandel_table::api::tournaments::{
    Attendance, BoardResult, PairingSystem, Points, RoundOutcome, RoundResult, TournamentPhase,
};
use vaandel_table::{ApiResult, ErrorCode};

use super::context::People;
use super::state::{MAX_ROUNDS, Tournament};
use crate::pairing::Contestant;

fn outcome(result: Option<BoardResult>, side: Side) -> RoundOutcome {
    use BoardResult::*;
    match (result, side) {
        (None, _) => RoundOutcome::Pending,
        (Some(Draw), _) => RoundOutcome::Draw,
        (Some(Red), Side::Red) | (Some(Blue), Side::Blue) => RoundOutcome::Win,
        (Some(Red | Blue), _) => RoundOutcome::Loss,
        (Some(RedByForfeit), Side::Red) | (Some(BlueByForfeit), Side::Blue) => {
            RoundOutcome::ForfeitWin
        }
        (Some(RedByForfeit | BlueByForfeit | DoubleForfeit), _) => RoundOutcome::ForfeitLoss,
    }
}

impl Tournament {
    pub(super) fn is_round_robin(&self) -> bool {
        self.settings.system == PairingSystem::RoundRobin
    }

    /// A row of the cross table for each place in `players`.
    pub(super) fn cross_table(&self) -> Vec<Vec<RoundResult>> {
        let [win, draw, loss] = self.settings.points;
        let entry = |outcome, opponent, side| {
            let points = match outcome {
                RoundOutcome::Win | RoundOutcome::ForfeitWin | RoundOutcome::Bye => win,
                RoundOutcome::Draw | RoundOutcome::HalfBye => draw,
                RoundOutcome::Loss => loss,
                _ => Points::ZERO,
            };
            RoundResult { outcome, points, opponent, side }
        };
        let rounds = self.started_rounds();
        let absent = || rounds.iter().map(|_| entry(RoundOutcome::Absent, None, None)).collect();
        let mut rows: Vec<Vec<_>> = self.players.iter().map(|_| absent()).collect();
        for (column, round) in rounds.iter().enumerate() {
            for board in &round.boards {
                for (player, side, opponent) in board.seats() {
                    rows[player - 1][column] = match opponent {
                        Some(_) => entry(outcome(board.result, side), opponent, Some(side)),
                        None => entry(RoundOutcome::Bye, None, None),
                    };
                }
            }
            for (player, _) in round.excused.iter().filter(|it| it.1 == Attendance::HalfBye) {
                rows[player - 1][column] = entry(RoundOutcome::HalfBye, None, None);
            }
        }
        // After a late entry, a round robin has rounds in which several rest. One rest scores, and
        // in the end everybody has had one.
        for row in rows.iter_mut().filter(|_| self.is_round_robin()) {
            let takes_part = row.iter().any(|result| result.outcome != RoundOutcome::Absent);
            let rests = row.iter_mut().filter(|result| takes_part && result.opponent.is_none());
            for (earlier, rest) in rests.enumerate() {
                let outcome = if earlier == 0 { RoundOutcome::Bye } else { RoundOutcome::Absent };
                *rest = entry(outcome, None, None);
            }
        }
        rows
    }

    /// For each place in `players`, what the next round's pairing goes by.
    pub(super) fn contestants(&self) -> Vec<Contestant> {
        let contestant = |(id, row): (usize, Vec<RoundResult>)| {
            let count = |outcome| row.iter().filter(|result| result.outcome == outcome).count();
            Contestant {
                id,
                score: row.iter().map(|result| result.points.hundredths()).sum(),
                games: row.iter().filter_map(|result| result.opponent.zip(result.side)).collect(),
                byes: count(RoundOutcome::Bye),
                had_free_points: count(RoundOutcome::ForfeitWin) + count(RoundOutcome::HalfBye) > 0,
            }
        };
        (1..).zip(self.cross_table()).map(contestant).collect()
    }

    /// Those who meet in a round robin. Whoever withdraws stays in it, and forfeits.
    pub(super) fn round_robin_field(&self, people: &People) -> Vec<Contestant> {
        let mut field = self.contestants();
        field.retain(|it| it.games.len() + it.byes > 0 || self.player(it.id).is_active(people));
        field
    }

    /// In a round robin, the fewest in which the games that are left could be played.
    pub(super) fn planned_rounds(&self, people: &People) -> Option<usize> {
        let started = self.started_rounds().len();
        if self.ended {
            return Some(started);
        } else if !self.is_round_robin() {
            return self.settings.rounds;
        }
        let field = self.round_robin_field(people);
        let left: Vec<_> =
            field.iter().map(|it| (field.len() - 1).saturating_sub(it.games.len())).collect();
        let Some(&most) = left.iter().max().filter(|_| field.len() > 1) else {
            return self.settings.rounds;
        };
        let needed = most.max((left.iter().sum::<usize>() / 2).div_ceil(field.len() / 2));
        Some((started + needed).min(self.settings.rounds.unwrap_or(usize::MAX)))
    }

    pub fn phase(&self, people: &People) -> TournamentPhase {
        let started = self.started_rounds().len();
        if self.ended {
            TournamentPhase::Finished
        } else if started == 0 {
            TournamentPhase::Entries
        } else if started >= self.planned_rounds(people).unwrap_or(MAX_ROUNDS)
            && self.ensure_results_are_in().is_ok()
        {
            TournamentPhase::Finished
        } else {
            TournamentPhase::Running
        }
    }

    pub(super) fn ensure_not_finished(&self, people: &People) -> ApiResult<()> {
        match self.phase(people) {
            TournamentPhase::Finished => Err(ErrorCode::TournamentOver.saying("the event is over")),
            _ => Ok(()),
        }
    }

    pub(super) fn ensure_results_are_in(&self) -> ApiResult<()> {
        for (number, round) in (1..).zip(self.started_rounds()) {
            if let Some(place) = round.boards.iter().position(|board| board.result.is_none()) {
                let cause = format!("board {} of round {number} has no result yet", place + 1);
                return Err(ErrorCode::RoundUnfinished.saying(cause));
            }
        }
        Ok(())
    }
}
