//! Many games at once.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::game::{Game, Reply, Style};
use crate::http::Http;
use crate::server::ServerProcess;
use crate::timing::quantile_ms;

/// Each game has one move in this time.
const PERIOD: Duration = Duration::from_secs(2);
const TARGET: Duration = Duration::from_millis(100);
const GAMES_OPENED_AT_ONCE: usize = 50;
/// Each player's page asks for challenges once a minute.
const TURNS_A_LOOK: u32 = 15;
/// One move in this many is followed by a resignation and a new game.
const PLIES_A_GAME: u32 = 400;

/// Without `proxy_connections`, each player has an HTTP connection of their own.
pub async fn play(
    server: &ServerProcess,
    count: u32,
    seconds: u32,
    proxy_connections: Option<usize>,
) -> Result<()> {
    let (address, turns) = (server.address, seconds / PERIOD.as_secs() as u32);
    let proxy = match proxy_connections {
        Some(connections) => Some(Http::open(address, connections).await?),
        None => None,
    };
    let door = Arc::new(Semaphore::new(GAMES_OPENED_AT_ONCE));
    let ((is_open, mut opened), (begin, start)) = (mpsc::channel(1), watch::channel(None));
    let mut playing = JoinSet::new();
    for index in 0..count {
        let (proxy, door, is_open) = (proxy.clone(), door.clone(), is_open.clone());
        let mut start = start.clone();
        playing.spawn(async move {
            let turn = door.acquire().await?;
            let mut game = Game::open(address, index, Style::Lively, proxy).await?;
            drop::<(_, mpsc::Sender<()>)>((turn, is_open));
            game.listen_until(start.changed()).await??;
            let first = start.borrow().unwrap_or_else(Instant::now) + PERIOD * index / count;
            let (mut delays, mut finished) = (Vec::new(), 0);
            for turn in 0..turns {
                // Timed from when the move was due, so that a backlog anywhere counts in full.
                let due = first + PERIOD * turn;
                game.listen_until(sleep_until(due)).await?;
                delays.push(game.play(Reply::NewMoves).await?.reached_opponent - due);
                if (index + turn) % TURNS_A_LOOK == 0 {
                    game.look_for_challenges(((index + turn) / TURNS_A_LOOK % 2) as usize).await?;
                }
                if (index + 37 * turn) % PLIES_A_GAME == 0 {
                    game = game.resign_and_play_again(address).await?;
                    finished += 1;
                }
            }
            // Its sockets stay open until all are done, so that the load stays level.
            anyhow::Ok((delays, finished, game))
        });
    }
    drop(is_open);
    opened.recv().await;
    // Time for the backlog of opening to clear.
    tokio::time::sleep(PERIOD).await;
    let (start, cpu_before) = (Instant::now() + PERIOD / 10, server.cpu_time());
    begin.send_replace(Some(start));
    let games = playing.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let elapsed = start.elapsed();

    let mut delays: Vec<_> = games.iter().flat_map(|(delays, ..)| delays).copied().collect();
    let (moves, in_time) = (delays.len(), delays.iter().filter(|&&delay| delay <= TARGET).count());
    let rated: u32 = games.iter().map(|&(_, finished, _)| finished).sum();
    let rate = moves as f64 / elapsed.as_secs_f64();
    println!("games: {count}, moves: {moves}, {rate:.0} a second; finished and rated: {rated}");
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
