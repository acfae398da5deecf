//! Two servers store, rate and correct games at once, and are cut off at any point.

#[path = "../../tests/server/support/database.rs"]
#[expect(dead_code, unused_macros, reason = "the tests of the whole server use the rest")]
mod database;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::task::Poll;

use futures_util::future::{join_all, poll_fn};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use vaandel_club::rating::{Rating, Score};
use vaandel_rules::{Ending, Outcome};
use vaandel_table::api::ratings::OwnResult;
use vaandel_table::api::{BySide, GameResult, Side, Variant};
use vaandel_table::{Change, GameOutcome, Participant};

use super::open::Store;
use super::ratings::{correct_result, enter_board_result};
use super::writer::Written;
use crate::metrics::Metrics;
use database::Database;

const PLAYERS: [&str; 4] = ["ann", "bob", "cat", "dan"];
const ARMIES: [Variant; 2] = [Variant::Classic, Variant::Duel];
const WINNERS: [Option<Side>; 3] = [Some(Side::Red), Some(Side::Blue), None];
const GAMES: usize = 330;
const DAY: i64 = 24 * 3_600_000;

struct Game {
    id: String,
    players: BySide<&'static str>,
    variant: Variant,
    played_at: i64,
    winner: Option<Side>,
    counts: bool,
}

impl Game {
    fn random(index: usize, dice: &mut StdRng) -> Self {
        let red = dice.random_range(0..PLAYERS.len());
        let blue = (red + dice.random_range(1..PLAYERS.len())) % PLAYERS.len();
        Self {
            id: format!("game{index}"),
            players: BySide { red: PLAYERS[red], blue: PLAYERS[blue] },
            variant: ARMIES[dice.random_range(0..ARMIES.len())],
            played_at: 3 * DAY * index as i64,
            winner: WINNERS[dice.random_range(0..WINNERS.len())],
            counts: true,
        }
    }

    async fn store(&self, store: &Store, version: i64) {
        let players = BySide::from_fn(|side| Participant {
            name: None,
            strength: None,
            key: None,
            account: Some(self.players[side].to_owned()),
        });
        let outcome = GameOutcome {
            opponent: "friend",
            variant: self.variant.into(),
            rules: String::new(),
            outcome: Outcome::new(self.winner.map(Into::into), Ending::Abandoned),
            plies: 1,
            assisted: false,
            rated: true,
            created_at: 0,
            ended_at: self.played_at,
            players,
        };
        let change = Change {
            id: self.id.clone(),
            version,
            state: String::new(),
            shelf: None,
            due_at: None,
            updated_at: 0,
            moves: Vec::new(),
            outcome: Some(outcome),
            holders: None,
        };
        assert!(store.write(change).await == Written::Stored);
    }

    async fn correct(&self, store: &Store) {
        let result = self.counts.then(|| GameResult::for_winner(self.winner));
        let mut transaction = store.writes().begin().await.unwrap();
        correct_result(&mut transaction, &self.id, result).await.unwrap();
        transaction.commit().await.unwrap();
    }
}

/// Drops the work once it has had to wait this often, as a crash would.
async fn cut_off(work: impl Future, mut waits: usize) {
    let mut work = std::pin::pin!(work);
    poll_fn(|context| {
        if waits == 0 {
            return Poll::Ready(());
        }
        waits -= 1;
        work.as_mut().poll(context).map(drop)
    })
    .await;
}

async fn two_servers(database: &Database) -> [Store; 2] {
    let open = async || Store::open(&database.url, Arc::new(Metrics::new())).await.unwrap();
    let stores = [open().await, open().await];
    for id in PLAYERS {
        let account =
            format!("INSERT INTO accounts (id, name, created_at) VALUES ('{id}', '{id}', 0)");
        database.run(&account).await;
    }
    stores
}

/// Compares with the games rated once, in order, as if they had always had these results.
async fn assert_rated_as(games: &[Game], store: &Store) {
    while store.rate_some().await.unwrap() {}
    for variant in ARMIES {
        let mut ratings = BTreeMap::from(PLAYERS.map(|player| (player, Rating::default())));
        let mut wins = BTreeMap::from(PLAYERS.map(|player| (player, 0)));
        for game in games.iter().filter(|game| game.variant == variant) {
            let (players, at) = ([game.players.red, game.players.blue], game.played_at);
            let stored = store.rating_change(&game.id, players[0], variant).await.unwrap();
            if !game.counts {
                assert_eq!(stored, None);
                continue;
            }
            let score = match game.winner {
                Some(Side::Red) => Score::Win,
                Some(Side::Blue) => Score::Loss,
                None => Score::Draw,
            };
            let before = players.map(|player| ratings[player]);
            let after = Rating::after_game(before, score, at);
            assert_eq!(stored, Some((before[0], at, after[0].rounded() - before[0].rounded())));
            ratings.extend(players.into_iter().zip(after));
            game.winner.inspect(|&side| *wins.get_mut(game.players[side]).unwrap() += 1);
        }
        let mut listed = store.best_rated(variant, false, 0, 10).await.unwrap();
        assert!(listed.is_sorted_by(|a, b| a.rating.value >= b.rating.value));
        listed.extend(store.best_rated(variant, true, 0, 10).await.unwrap());
        ratings.retain(|_, rating| rating.games > 0);
        let listed: BTreeMap<_, _> = listed.iter().map(|it| (&*it.name, it.rating)).collect();
        assert_eq!(listed, ratings);
        for (player, wins) in wins {
            let counts = store.result_counts(player).await.unwrap();
            let row = counts.iter().find(|row| row.0 == variant && row.1 == OwnResult::Win);
            assert_eq!(row.map_or(0, |row| row.2), wins);
        }
    }
}

async fn ratings_come_to_what_they_would_have_been(database: Database) {
    let stores = two_servers(&database).await;
    let (mut dice, mut games) = (StdRng::seed_from_u64(14), Vec::new());
    while games.len() < GAMES {
        let round = games.len() / 30;
        let new: Vec<_> = (0..30).map(|n| Game::random(games.len() + n, &mut dice)).collect();
        join_all(new.iter().map(|game| game.store(&stores[round % 2], 1))).await;
        games.extend(new);

        let game = &mut games[dice.random_range(0..30 * (round + 1))];
        (game.winner, game.counts) = (WINNERS[round % 3], round % 4 > 0);
        let [first, second] = &stores;
        let waits = [2 * round, dice.random_range(0..200)];
        tokio::join!(
            cut_off(first.rate_some(), waits[0]),
            cut_off(second.rate_some(), waits[1]),
            game.correct(first),
            game.correct(second),
        );
    }
    assert_rated_as(&games, &stores[0]).await;

    // A finished game is stored again, with the board's result, whenever a player comes or goes.
    let original = Game { players: games[0].players, id: games[0].id.clone(), ..games[0] };
    games[0].winner = if original.winner.is_none() { Some(Side::Red) } else { None };
    games[0].counts = true;
    games[0].correct(&stores[0]).await;
    original.store(&stores[1], 2).await;
    let before = stores[0].best_rated(original.variant, false, 0, 1).await.unwrap();
    assert!(stores[0].rate_some().await.unwrap());
    let meanwhile = stores[0].best_rated(original.variant, false, 0, 1).await.unwrap();
    assert_eq!(meanwhile[0].rating, before[0].rating, "the leaderboard went back in time");
    assert_rated_as(&games, &stores[1]).await;
}

async fn a_long_history_is_sampled(database: Database) {
    let ([store, _], mut dice) = (two_servers(&database).await, StdRng::seed_from_u64(1));
    let (players, variant) = (BySide { red: "ann", blue: "bob" }, Variant::Duel);
    let games: Vec<_> =
        (0..GAMES).map(|n| Game { players, variant, ..Game::random(n, &mut dice) }).collect();
    for (games, points) in [(&games[..150], 150), (&games[150..], 200)] {
        join_all(games.iter().map(|game| game.store(&store, 1))).await;
        while store.rate_some().await.unwrap() {}
        let graph = store.rating_graph("ann", variant).await.unwrap();
        assert!(graph.is_sorted_by(|a, b| a.at < b.at));
        assert_eq!((graph.len(), graph[0].at), (points, 0));
        let (last, now) = (&graph[points - 1], store.rating("ann", variant).await.unwrap());
        assert_eq!((last.at, last.rating), (now.played_at, now.rounded()));
    }
}

async fn a_result_at_a_real_board_counts_once_until_it_is_cleared(database: Database) {
    let [store, _] = two_servers(&database).await;
    let enter = async |result| {
        let mut transaction = store.writes().begin().await.unwrap();
        let players = BySide { red: "ann", blue: "bob" };
        enter_board_result(&mut transaction, "1", Variant::Duel, players, result, DAY)
            .await
            .unwrap();
        transaction.commit().await.unwrap();
        store.rate_some().await.unwrap();
        let rating = store.rating("ann", Variant::Duel).await.unwrap();
        (rating.rounded(), rating.games)
    };
    assert_eq!(enter(Some(GameResult::Red)).await, (1662, 1));
    assert_eq!(enter(Some(GameResult::Red)).await, (1662, 1));
    assert_eq!(enter(Some(GameResult::Blue)).await, (1338, 1));
    assert_eq!(enter(None).await, (1500, 0));
    assert!(store.best_rated(Variant::Duel, true, 0, 10).await.unwrap().is_empty());
}

async fn all_hold(database: impl AsyncFn() -> Database) {
    ratings_come_to_what_they_would_have_been(database().await).await;
    a_long_history_is_sampled(database().await).await;
    a_result_at_a_real_board_counts_once_until_it_is_cleared(database().await).await;
}

#[tokio::test]
async fn on_sqlite() {
    all_hold(async || Database::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn on_postgres() {
    all_hold(Database::postgres).await;
}
