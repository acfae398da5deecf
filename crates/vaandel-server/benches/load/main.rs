//! A bounded load test on loopback. It starts a server in a second process, and plays against it.
//!
//!     cargo bench --workspace --bench load -- --games 2000 [--database postgres://...]

mod game;
mod server;
#[path = "../../tests/server/support/wire.rs"]
mod wire;

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use game::{Game, Reply, Style};
use server::ServerProcess;

/// Each game has one move in this time.
const PERIOD: Duration = Duration::from_secs(2);
const TARGET: Duration = Duration::from_millis(100);
const GAMES_OPENED_AT_ONCE: usize = 50;
const EARLY_AND_LATE: [usize; 2] = [300, 3000];
const SAMPLES: usize = 100;

#[derive(Parser)]
struct Args {
    /// Games at once, each with two players who have a socket and an HTTP connection
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=4000))]
    games: u32,
    /// How long they play
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(2..=600))]
    seconds: u32,
    /// A scratch database, in which the games are left [default: a temporary SQLite file]
    #[arg(long)]
    database: Option<String>,
    /// Compare an early and a late move of one game instead
    #[arg(long, conflicts_with_all = ["games", "seconds"])]
    long_game: bool,
    /// Be the second process
    #[arg(long, hide = true, value_name = "DATABASE")]
    serve: Option<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(database) = args.serve {
        return server::serve(database);
    }
    if !args.bench {
        // `cargo test --all-targets` starts benchmarks too, and does not mean to measure.
        return Ok(());
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    // Not the system's temporary folder, which may be in memory and would make flushes free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = format!("sqlite://{}", folder.path().join("load.db").display());
    let database = args.database.as_ref().unwrap_or(&file);
    println!("database: {}", database.split(':').next().unwrap_or_default());
    let server = ServerProcess::start(database)?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        if args.long_game {
            early_and_late(server.address).await
        } else {
            many_games(&server, args.games, args.seconds).await
        }
    })
}

async fn many_games(server: &ServerProcess, count: u32, seconds: u32) -> Result<()> {
    let opening =
        stream::iter(0..count).map(|seed| Game::open(server.address, seed, Style::Lively));
    let games: Vec<_> = opening.buffer_unordered(GAMES_OPENED_AT_ONCE).try_collect().await?;

    let moves_each = seconds / PERIOD.as_secs() as u32;
    let (start, cpu_before) = (Instant::now() + PERIOD / 10, server.cpu_time());
    let mut playing = JoinSet::new();
    for (index, mut game) in (0..).zip(games) {
        playing.spawn(async move {
            let mut delays = Vec::new();
            for turn in 0..moves_each {
                // Timed from when the move was due, so that a backlog anywhere counts in full.
                let due = start + PERIOD * turn + PERIOD * index / count;
                sleep_until(due).await;
                delays.push(game.play(Reply::NewMoves).await?.reached_opponent - due);
            }
            // Its sockets stay open until all are done, so that the load stays level.
            anyhow::Ok((delays, game))
        });
    }
    let finished = playing.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let elapsed = start.elapsed();

    let mut delays: Vec<_> = finished.iter().flat_map(|(delays, _)| delays).copied().collect();
    let (moves, in_time) = (delays.len(), delays.iter().filter(|&&delay| delay <= TARGET).count());
    println!(
        "games: {count}, moves: {moves}, {:.0} a second",
        moves as f64 / elapsed.as_secs_f64()
    );
    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| quantile_ms(&mut delays, share));
    println!("to the opponent: median {median:.1} ms, 99% {p99:.1} ms, worst {worst:.1} ms");
    println!("within {TARGET:?}: {:.2}%", 100.0 * in_time as f64 / moves as f64);
    if let Some((before, after)) = cpu_before.zip(server.cpu_time()) {
        println!("server CPU: {} µs a move", (after - before).as_micros() / moves as u128);
    }
    if let Some(bytes) = server.peak_memory() {
        println!("server peak memory: {} MB", bytes / 1_000_000);
    }
    Ok(())
}

/// Times moves in a short and a long game by turns, so that both meet the same machine.
async fn early_and_late(server: SocketAddr) -> Result<()> {
    let mut games = Vec::new();
    for plies in EARLY_AND_LATE {
        let mut game = Game::open(server, 0, Style::Endless).await?;
        for _ in 0..plies - SAMPLES {
            game.play(Reply::NewMoves).await?;
        }
        games.push(game);
    }
    for (reply, name) in [(Reply::NewMoves, "new moves only"), (Reply::AllMoves, "whole list")] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..SAMPLES {
            for (game, times) in games.iter_mut().zip(&mut times) {
                let sent = Instant::now();
                times.push(game.play(reply).await?.confirmed - sent);
            }
        }
        let [early, late] = times.map(|mut times| quantile_ms(&mut times, 0.5));
        let [short, long] = EARLY_AND_LATE;
        println!(
            "median move, {name}: {early:.2} ms near ply {short}, {late:.2} ms near ply {long}"
        );
    }
    Ok(())
}

fn quantile_ms(times: &mut [Duration], share: f64) -> f64 {
    times.sort_unstable();
    let rank = (times.len() as f64 * share).ceil() as usize;
    times[rank.max(1) - 1].as_secs_f64() * 1000.0
}
