//! The online games: what a server must do to them, and what it learns from them.

use std::collections::HashMap;

use vaandel_table::api::tournaments::{BoardResult, ClockOrder, LogAction};
use vaandel_table::api::{BySide, Side};
use vaandel_table::{Agreement, ApiResult, Arbiter, ErrorCode, Orders};

use super::context::Context;
use super::log::Details;
use super::results::played;
use super::state::{Board, BoardGame, Filing, Tournament};

const MAX_ADDED_SECONDS: u32 = 7 * 24 * 3600;

/// A game that lacks its latest orders.
pub struct GameTask {
    pub id: String,
    /// For a game that may not exist yet.
    pub terms: Option<Agreement>,
    pub accounts: BySide<String>,
    pub arbiter: Arbiter,
    pub orders: Orders,
}

impl BoardGame {
    fn is_due(&self) -> bool {
        self.applied != Some(self.orders.revision)
    }
}

impl Tournament {
    /// Each game with its round and its board, and that board's number.
    fn games(&self) -> impl Iterator<Item = (usize, usize, &Board, &BoardGame)> {
        (1..).zip(&self.rounds).flat_map(|(round, paired)| {
            let boards = (1..).zip(&paired.boards);
            boards.filter_map(move |(number, it)| Some((round, number, it, it.game.as_ref()?)))
        })
    }

    /// The games that a server must look after, and whether each has a task waiting.
    pub fn open_games(&self) -> impl Iterator<Item = (&str, bool)> {
        let open =
            self.games().filter(|(_, _, board, game)| board.result.is_none() || game.is_due());
        open.map(|(.., game)| (game.id.as_str(), game.is_due()))
    }

    /// Each can be carried out any number of times, by any server.
    pub fn game_tasks(&self) -> ApiResult<Vec<GameTask>> {
        let task = |(round, number, board, game): (usize, usize, &Board, &BoardGame)| {
            let account = |player: Option<usize>| {
                player.and_then(|it| self.player(it).account()).unwrap_or_default().to_owned()
            };
            let terms = game.applied.is_none().then(|| self.settings.game_terms(board.rated));
            Ok(GameTask {
                id: game.id.clone(),
                terms: terms.transpose()?,
                accounts: BySide { red: account(Some(board.red)), blue: account(board.blue) },
                arbiter: Arbiter::new(&self.id, round, number),
                orders: game.orders,
            })
        };
        self.games().filter(|(.., game)| game.is_due()).map(task).collect()
    }

    /// Takes in the revisions that games have been given, and the results of those that are over.
    pub fn hear_from_games(
        &mut self,
        context: &Context,
        applied: &HashMap<String, u32>,
        results: &HashMap<String, BoardResult>,
    ) {
        let places: Vec<_> = self.games().map(|(round, number, ..)| (round, number)).collect();
        for (round, number) in places {
            let board = &mut self.rounds[round - 1].boards[number - 1];
            let Some(game) = &mut board.game else { continue };
            let revision = applied.get(&game.id).copied().filter(|&it| Some(it) > game.applied);
            game.applied = revision.or(game.applied);
            let id = game.id.clone();
            // The game is over by now, though perhaps by itself and with another result.
            if let Some(verdict) =
                game.orders.verdict.filter(|_| revision.is_some() && !game.is_due())
            {
                self.filings.push(Filing::Game { id, result: played(verdict) });
            } else if let Some(&result) = results.get(&id).filter(|_| board.result.is_none()) {
                board.result = Some(result);
                self.filings
                    .extend(played(result).is_none().then_some(Filing::Game { id, result: None }));
                let details = Details { result: Some(result), ..self.board_details(round, number) };
                self.note(context, LogAction::Result, details);
            }
        }
    }

    /// For one board, or for every running game of the round.
    pub fn order_clocks(
        &mut self,
        context: &Context,
        round: usize,
        board: Option<usize>,
        order: &ClockOrder,
    ) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        if self.is_repeat(order.key.as_deref()) {
            return Ok(());
        }
        self.board_mut(round, board.unwrap_or(1))?;
        if !self.is_online() {
            return Err(ErrorCode::BadTournament.saying("real boards have their own clocks"));
        } else if order.add_seconds.is_some_and(|it| !(1..=MAX_ADDED_SECONDS).contains(&it))
            || (order.add_seconds.is_none() && order.paused.is_none())
        {
            let cause = format!("send `paused`, or `add_seconds` from 1 to {MAX_ADDED_SECONDS}");
            return Err(ErrorCode::BadClock.saying(cause));
        }
        let boards = (1..).zip(&mut self.rounds[round - 1].boards);
        let running = boards.filter(|(number, it)| {
            board.is_none_or(|board| board == *number) && it.result.is_none()
        });
        let games: Vec<_> = running.filter_map(|(_, board)| board.game.as_mut()).collect();
        if games.is_empty() {
            return Err(ErrorCode::GameOver.saying("no game is running there"));
        }
        let paused = order.paused.filter(|&it| games.iter().any(|game| game.orders.paused != it));
        for game in games {
            give(&mut game.orders, order);
        }

        let details = board.map_or(Details::of_round(round), |it| self.board_details(round, it));
        if let Some(paused) = paused {
            let action = if paused { LogAction::Paused } else { LogAction::Resumed };
            self.note(context, action, details.clone());
        }
        if let seconds @ Some(_) = order.add_seconds {
            let details = Details { seconds, side: order.side, ..details };
            self.note(context, LogAction::TimeAdded, details);
        }
        Ok(())
    }
}

fn give(orders: &mut Orders, order: &ClockOrder) {
    let before = *orders;
    orders.paused = order.paused.unwrap_or(orders.paused);
    let total = match order.side {
        Some(Side::Red) => &mut orders.added.red,
        Some(Side::Blue) => &mut orders.added.blue,
        None => &mut orders.added_to_both,
    };
    *total = total.saturating_add(order.add_seconds.unwrap_or(0));
    orders.revision += u32::from(*orders != before);
}
