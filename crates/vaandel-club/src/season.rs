//! A season's table: each player's points over several tournaments.

use std::cmp::Reverse;
use std::collections::HashMap;

use vaandel_table::api::tournaments::{Points, RoundOutcome, SeasonResult, SeasonStanding};
use vaandel_table::{ApiResult, ErrorCode};

use crate::names;
use crate::tournament::{People, Tournament, title};

/// The most tournaments in a season.
pub const MAX_EVENTS: usize = 100;

/// A season's name as it is stored.
pub fn checked_name(typed: &str) -> ApiResult<String> {
    title(typed)
}

/// How many results count, with 0 for all.
pub fn checked_best(best: usize) -> ApiResult<usize> {
    if best <= MAX_EVENTS {
        return Ok(best);
    }
    Err(ErrorCode::BadTournament.saying(format!("a season has at most {MAX_EVENTS} events")))
}

/// Best first. The same name is the same player, whether it is a member's or was typed.
pub fn standings(events: &[(Tournament, People)], best: Option<usize>) -> Vec<SeasonStanding> {
    let mut table: Vec<SeasonStanding> = Vec::new();
    let mut rows = HashMap::new();
    for (column, (event, people)) in events.iter().enumerate() {
        for standing in event.standings(people) {
            if standing.results.iter().all(|result| result.outcome == RoundOutcome::Absent) {
                continue;
            }
            // Whoever has deleted their account has only the event's number for a name.
            let key = event.deleted_account(standing.player, people).map_or_else(
                || (false, names::key(&standing.name)),
                |account| (true, account.to_owned()),
            );
            let row = *rows.entry(key).or_insert_with(|| {
                let results = events.iter().map(|_| None).collect();
                let name = standing.name.clone();
                table.push(SeasonStanding { rank: 0, name, points: Points::ZERO, results });
                table.len() - 1
            });
            let (points, rank) = (standing.points, standing.rank);
            table[row].results[column].get_or_insert(SeasonResult { points, rank, counted: false });
        }
    }
    for standing in &mut table {
        let mut results: Vec<_> = standing.results.iter_mut().flatten().collect();
        results.sort_by_key(|result| Reverse(result.points));
        results.truncate(best.unwrap_or(usize::MAX));
        results.iter_mut().for_each(|result| result.counted = true);
        standing.points = results.iter().map(|result| result.points).sum();
    }
    table.sort_by_cached_key(|standing| (Reverse(standing.points), standing.name.to_lowercase()));
    let mut rank = 1;
    for level in table.chunk_by_mut(|a, b| a.points == b.points) {
        level.iter_mut().for_each(|standing| standing.rank = rank);
        rank += level.len();
    }
    table
}
