//! A script that keeps its own books, and knows only the five routes that an event needs.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::{join, join_all};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;

#[derive(Default)]
struct Card {
    points: i64,
    /// `None` for the bye.
    opponents: Vec<Option<String>>,
    colour_balance: i64,
}

type Cards = BTreeMap<String, Card>;

fn write_down(cards: &mut Cards, board: &Value, result: &str) {
    let (red, blue) = (text(&board["red"]), board["blue"].as_str().map(str::to_owned));
    let seats = [("red", Some(red.clone()), blue.clone(), 1), ("blue", blue, Some(red), -1)];
    for (side, name, opponent, colour) in seats {
        let Some(card) = name.map(|name| cards.get_mut(&name).unwrap()) else { continue };
        assert!(!card.opponents.contains(&opponent), "a repeat or a second bye: {board}");
        card.points +=
            [(side, 6), ("draw", 3)].iter().find(|it| it.0 == result).map_or(1, |it| it.1);
        card.colour_balance += colour * i64::from(opponent.is_some());
        card.opponents.push(opponent);
        assert!(card.colour_balance.abs() <= 2);
    }
}

fn assert_standings(cards: &Cards, view: &Value) {
    let figures = |standing: &Value| {
        let card = &cards[&text(&standing["name"])];
        let points = |it: &Option<String>| it.as_ref().map_or(card.points, |it| cards[it].points);
        let scores = || card.opponents.iter().map(points);
        let buchholz: i64 = scores().sum();
        let median = buchholz - scores().min().unwrap() - scores().max().unwrap();
        let shown = ["points", "median", "buchholz"].map(|figure| standing[figure].clone());
        assert_eq!(shown, [card.points, median, buchholz], "{standing}");
        [card.points, median, buchholz]
    };
    let table: Vec<_> = list(&view["standings"]).iter().map(figures).collect();
    assert!(table.len() == cards.len() && table.iter().rev().is_sorted());
}

/// Each request goes to either server, and a round's results all come at once.
async fn run(servers: [&Client; 2], terms: Value, players: usize, rounds: usize) {
    let event = Event::new(&servers[0].sign_up("Olga").await, terms.clone()).await;
    let ways = servers.map(|server| event.at(server));
    let mut cards: Cards = (1..=players).map(|it| (format!("P{it}"), Card::default())).collect();
    for (index, name) in cards.keys().enumerate() {
        if terms["play"] == "online" {
            servers[0].sign_up(name).await;
        }
        ways[index % 2].enter(&[name]).await;
    }
    let mut rng = StdRng::seed_from_u64(1);
    for round in 1..=rounds {
        let tap = |way: usize| ways[way].post("/rounds", json!({}));
        let mut replies = <[_; 2]>::from(join(tap(0), tap(1)).await);
        replies.sort_by_key(|reply| reply.status);
        replies[1].refused(409, "round-unfinished");
        let paired = replies[0].ok();
        assert_eq!(paired["round"], round);
        let boards = list(&paired["boards"]);
        let names =
            boards.iter().flat_map(|it| [it["red"].as_str(), it["blue"].as_str()]).flatten();
        assert_eq!(
            (names.collect::<BTreeSet<_>>().len(), boards.len()),
            (players, players.div_ceil(2))
        );

        let mut results = Vec::new();
        for board in boards {
            let number = board["board"].as_u64().unwrap() as usize;
            let result = ["red", "blue", "red", "blue", "draw"][rng.random_range(0..5)];
            let is_bye = board["blue"].is_null();
            write_down(&mut cards, board, if is_bye { "red" } else { result });
            results.extend((!is_bye).then(|| ways[number % 2].result(round, number, result)));
        }
        join_all(results).await.iter().for_each(|reply| drop(reply.ok()));
    }
    for server in servers {
        let view = server.get(&event.path).await.ok();
        assert_eq!(view["phase"], "finished");
        assert_standings(&cards, &view);
    }
    event.post("/rounds", json!({})).await.refused(409, "tournament-over");
}

#[tokio::test]
async fn thirty_one_players_over_seven_rounds_on_sqlite() {
    let server = TestServer::new().await;
    run([&server; 2], json!({"rounds": 7}), 31, 7).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn thirty_one_players_over_seven_rounds_on_two_servers_sharing_postgres() {
    let database = Database::postgres().await;
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    run([&here, &there], json!({"rounds": 7, "play": "online"}), 31, 7).await;
    let ended = "SELECT id FROM games JOIN results ON game_id = id";
    for sql in ["SELECT id FROM games", ended] {
        assert_eq!(database.texts(sql).await.len(), 7 * 15);
    }
}

#[tokio::test]
async fn the_same_script_runs_an_online_round_robin() {
    let server = TestServer::new().await;
    run([&server; 2], json!({"system": "round-robin", "play": "online"}), 5, 5).await;
}
