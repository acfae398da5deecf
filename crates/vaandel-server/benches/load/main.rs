//! A bounded load test on loopback. It starts a server in a second process, and plays against it.
//!
//!     cargo bench --workspace --bench load -- --games 2000 [--database postgres://...]

mod archive;
mod crowd;
mod game;
mod http;
mod members;
mod server;
mod timing;
#[path = "../../tests/server/support/wire.rs"]
mod wire;

use std::net::SocketAddr;

use anyhow::Result;
use clap::Parser;
use tokio::time::Instant;

use game::{Game, Reply, Style};
use server::ServerProcess;
use timing::quantile_ms;

const EARLY_AND_LATE: [usize; 2] = [300, 3000];
const SAMPLES: usize = 100;

#[derive(Parser)]
struct Args {
    /// Games at once, each with two players who have a socket and an HTTP connection
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    games: u32,
    /// How long they play
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(2..=600))]
    seconds: u32,
    /// Send all requests over this many connections, as a proxy does
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    proxy_connections: Option<u16>,
    /// A scratch database, in which the games are left [default: a temporary SQLite file]
    #[arg(long)]
    database: Option<String>,
    /// Compare an early and a late move of one game instead
    #[arg(long, conflicts_with_all = ["games", "seconds"])]
    long_game: bool,
    /// Time profiles and the leaderboard instead, with this many games stored
    #[arg(long, conflicts_with_all = ["games", "seconds", "long_game"],
        value_parser = clap::value_parser!(u32).range(500_000..=10_000_000))]
    stored_games: Option<u32>,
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

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        if let Some(games) = args.stored_games {
            archive::fill(database, games).await?;
            return archive::time_questions(&ServerProcess::start(database)?).await;
        }
        let server = ServerProcess::start(database)?;
        members::add(database, 2 * args.games).await?;
        if args.long_game {
            early_and_late(server.address).await
        } else {
            let proxy_connections = args.proxy_connections.map(usize::from);
            crowd::play(&server, args.games, args.seconds, proxy_connections).await
        }
    })
}

/// Times moves in a short and a long game by turns, so that both meet the same machine.
async fn early_and_late(server: SocketAddr) -> Result<()> {
    let mut games = Vec::new();
    for plies in EARLY_AND_LATE {
        let mut game = Game::open(server, 0, Style::Endless, None).await?;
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
