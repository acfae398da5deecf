//! How long profiles and the leaderboard take with very many games stored.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::http::Http;
use crate::members;
use crate::server::ServerProcess;
use crate::timing::quantile_ms;

const MEMBERS: u32 = 20_000;
const SAMPLES: u32 = 100;

/// What is asked, where `{n}` is another member each time, and a list that the reply must fill.
const QUESTIONS: [(&str, &str, Option<&str>); 8] = [
    ("leaderboard", "/api/leaderboard", Some("/players/99")),
    ("leaderboard, most provisional", "/api/leaderboard?variant=duel", Some("/players/99")),
    ("profile", "/api/members/player{n}", Some("/armies/0/graph/9")),
    ("games", "/api/members/player{n}/games", Some("/games/9")),
    ("busiest member's profile", "/api/members/player0", Some("/armies/0/graph/199")),
    ("their games", "/api/members/player0/games", Some("/games/49")),
    ("against one member", "/api/members/player0/games?opponent=player1", Some("/games/49")),
    ("a search that finds nothing", "/api/members/player0/games?rated=false", None),
];

/// Stores the games, unless an earlier run has, and lets a server rate them.
pub async fn fill(database: &str, games: u32) -> Result<()> {
    drop(ServerProcess::start(database)?);
    members::add(database, MEMBERS).await?;
    let mut connection = members::connect(database).await?;
    if number(&mut connection, "SELECT count(*) FROM results").await? == 0 {
        let now = std::time::UNIX_EPOCH.elapsed()?.as_millis();
        let rows = include_str!("archive.sql")
            .replace("{games}", &games.to_string())
            .replace("{members}", &MEMBERS.to_string())
            .replace("{now}", &now.to_string());
        let sql = match database.starts_with("sqlite") {
            true => format!("PRAGMA cache_size = -2000000; BEGIN; {rows} COMMIT"),
            // PostgreSQL would soon do so by itself.
            false => format!("{rows} ANALYZE"),
        };
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
    }
    let stored = number(&mut connection, "SELECT count(*) FROM rated_games").await?;
    ensure!(stored == i64::from(games), "this database has {stored} rated games; use an empty one");

    let progress = "SELECT rated_until FROM rating_progress";
    let waiting = stored - number(&mut connection, progress).await?;
    if waiting > 0 {
        let (_server, started) = (ServerProcess::start(database)?, Instant::now());
        while number(&mut connection, progress).await? < stored {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        println!("rated {waiting} games in {:.0?}", started.elapsed());
    }
    Ok(connection.close().await?)
}

async fn number(connection: &mut AnyConnection, sql: &'static str) -> Result<i64> {
    Ok(sqlx::query_scalar(sql).fetch_one(connection).await?)
}

pub async fn time_questions(server: &ServerProcess) -> Result<()> {
    let http = Http::open(server.address, 1).await?;
    for (question, path, filled) in QUESTIONS {
        let mut times = Vec::new();
        for sample in 1..=SAMPLES {
            let path = path.replace("{n}", &(sample * (MEMBERS - 1) / SAMPLES).to_string());
            let asked = Instant::now();
            let reply = http.call("GET", &path, "", "").await?;
            times.push(asked.elapsed());
            let reply: Value = serde_json::from_slice(&reply)?;
            ensure!(filled.is_none_or(|it| reply.pointer(it).is_some()), "{path} gave too little");
        }
        let [median, worst] = [0.5, 1.0].map(|share| quantile_ms(&mut times, share));
        println!("{question}: median {median:.1} ms, worst {worst:.1} ms");
    }
    Ok(())
}
