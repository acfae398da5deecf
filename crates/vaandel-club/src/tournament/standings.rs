//! The table: points, then median, then Buchholz, then the games between those still level.

use std::cmp::Reverse;

use vaandel_table::api::tournaments::{Points, RoundOutcome, RoundResult, Standing};

use super::context::People;
use super::state::Tournament;

impl Tournament {
    /// Best first.
    pub fn standings(&self, people: &People) -> Vec<Standing> {
        let rows = self.cross_table();
        let total = |row: &Vec<RoundResult>| row.iter().map(|result| result.points).sum();
        let totals: Vec<Points> = rows.iter().map(total).collect();
        let standing = |(player, results): (usize, Vec<RoundResult>)| {
            let points = totals[player - 1];
            let opposition = results.iter().filter_map(|it| self.opposition(it, points, &totals));
            let mut opposition: Vec<_> = opposition.collect();
            opposition.sort_unstable();
            let middle = opposition.iter().skip(1).take(opposition.len().saturating_sub(2));
            Standing {
                rank: 0,
                player,
                name: self.name_of(player, people),
                points,
                median: middle.copied().sum(),
                buchholz: opposition.into_iter().sum(),
                withdrawn: !self.player(player).is_active(people),
                results,
            }
        };
        let entrants = (1..).zip(rows).filter(|(player, _)| !self.player(*player).removed);
        let mut table: Vec<_> = entrants.map(standing).collect();
        let figures = |it: &Standing| Reverse((it.points, it.median, it.buchholz));
        table.sort_by_key(figures);
        let mut rank = 1;
        for level in table.chunk_by_mut(|a, b| figures(a) == figures(b)) {
            rank_by_mutual_games(level, rank);
            rank += level.len();
        }
        table
    }

    /// What a round adds to Buchholz. `None` for a game that is not over.
    fn opposition(&self, result: &RoundResult, own: Points, totals: &[Points]) -> Option<Points> {
        use RoundOutcome::*;
        let opponents = result.opponent.map(|opponent| totals[opponent - 1]);
        match result.outcome {
            Win | Draw | Loss => opponents,
            // All have the same opponents there, and a forfeit must not make it seem otherwise.
            ForfeitWin | ForfeitLoss if self.is_round_robin() => opponents,
            Bye | ForfeitWin => Some(own),
            ForfeitLoss | HalfBye | Absent => Some(Points::ZERO),
            Pending => None,
        }
    }
}

/// Orders them by wins less losses against each other, and then again any who stay level.
fn rank_by_mutual_games(level: &mut [Standing], mut rank: usize) {
    let mut players: Vec<_> = level.iter().map(|standing| standing.player).collect();
    players.sort_unstable();
    let balance = |standing: &Standing| -> i32 {
        let is_level = |opponent| players.binary_search(&opponent).is_ok();
        let mutual = standing.results.iter().filter(|it| it.opponent.is_some_and(is_level));
        let worth = |result: &RoundResult| match result.outcome {
            RoundOutcome::Win | RoundOutcome::ForfeitWin => 1,
            RoundOutcome::Loss | RoundOutcome::ForfeitLoss => -1,
            _ => 0,
        };
        mutual.map(worth).sum()
    };
    level.sort_by_cached_key(|standing| Reverse(balance(standing)));
    for group in level.chunk_by_mut(|a, b| balance(a) == balance(b)) {
        if group.len() == players.len() {
            group.iter_mut().for_each(|standing| standing.rank = rank);
        } else {
            rank_by_mutual_games(group, rank);
        }
        rank += group.len();
    }
}
