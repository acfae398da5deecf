//! Two players of one game of Classic, who use the server as the page does.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;
use vaandel_rules::{Move, Rules, Setup, World};

use crate::wire::{self, Connection, WebSocket};

const SETUPS: [&str; 2] =
    ["262X749426/5824261285/B57B65B723/33BFB34B23", "52B96216B4/X7252828B2/BB4F23363B/4753562734"];
const GIVE_UP_AFTER: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Tournament rules, with fights.
    Lively,
    /// No fights and no quiet limit, so that a late view is as large as an early one.
    Endless,
}

#[derive(Clone, Copy)]
pub enum Reply {
    NewMoves,
    AllMoves,
}

pub struct Timing {
    pub confirmed: Instant,
    pub reached_opponent: Instant,
}

struct Player {
    bearer: String,
    http: Connection,
    socket: WebSocket,
}

pub struct Game {
    path: String,
    players: [Player; 2],
    /// The players' own copy of the board, from which they pick moves.
    world: World,
    style: Style,
    dice: SmallRng,
}

impl Game {
    pub async fn open(server: SocketAddr, seed: u32, style: Style) -> Result<Self> {
        let rules =
            if style == Style::Lively { "tournament" } else { "tournament quiet-limit=off" };
        let clock = json!({"minutes": 60, "increment": 5});
        let terms = json!({"opponent": "friend", "side": "red", "rules": rules, "clock": clock, "name": "Red"});
        let mut http = Connection::open(server).await?;
        let red: Value =
            serde_json::from_slice(&call(&mut http, "POST", "/api/games", "", terms).await?)?;
        let id = red["id"].as_str().context("no id")?;
        let path = format!("/api/games/{id}");
        let invite = json!({"invite": red["invite"], "name": "Blue"});
        let blue = call(&mut http, "POST", &format!("{path}/join"), "", invite).await?;

        let sit_down = async |seat: &Value, setup: &str| {
            let bearer = format!("Bearer {}", seat["token"].as_str().context("no token")?);
            let socket = wire::open_socket(server, id, &[("authorization", &bearer)]).await?;
            let mut http = Connection::open(server).await?;
            call(&mut http, "PUT", &format!("{path}/setup"), &bearer, json!({"setup": setup}))
                .await?;
            anyhow::Ok(Player { bearer, http, socket })
        };
        let red_player = sit_down(&red, SETUPS[0]).await?;
        let mut players = [red_player, sit_down(&serde_json::from_slice(&blue)?, SETUPS[1]).await?];
        for player in &mut players {
            hear_of(&mut player.socket, 0).await?;
        }
        let (red, blue): (Setup, Setup) = (SETUPS[0].parse()?, SETUPS[1].parse()?);
        let world = World::new(rules.parse::<Rules>()?, &red, &blue)?;
        Ok(Self { path, players, world, style, dice: SmallRng::seed_from_u64(seed.into()) })
    }

    /// A random move that does not end the game.
    fn choose(&mut self) -> Option<Move> {
        let mut moves = self.world.legal_moves().to_vec();
        moves.shuffle(&mut self.dice);
        moves.into_iter().find(|&mv| {
            let mut after = self.world.clone();
            let is_quiet = after.play_unchecked(mv).fight.is_none();
            after.outcome().is_none() && (is_quiet || self.style == Style::Lively)
        })
    }

    /// Plays one move, and waits until the reply and both sockets have it.
    pub async fn play(&mut self, reply: Reply) -> Result<Timing> {
        let (ply, mv) = (self.world.position().ply(), self.choose().context("no move is left")?);
        self.world.play_unchecked(mv);
        let [red, blue] = &mut self.players;
        let (mover, opponent) = if ply % 2 == 0 { (red, blue) } else { (blue, red) };
        let route = match reply {
            Reply::NewMoves => format!("{}/moves?since={ply}", self.path),
            Reply::AllMoves => format!("{}/moves", self.path),
        };
        let confirming = async {
            let body = json!({"ply": ply, "move": mv.to_string()});
            call(&mut mover.http, "POST", &route, &mover.bearer, body).await.map(|_| Instant::now())
        };
        let sockets = (hear_of(&mut opponent.socket, ply + 1), hear_of(&mut mover.socket, ply + 1));
        let all = async { tokio::try_join!(confirming, sockets.0, sockets.1) };
        let (confirmed, reached_opponent, _) = timeout(GIVE_UP_AFTER, all).await??;
        Ok(Timing { confirmed, reached_opponent })
    }
}

async fn call(
    http: &mut Connection,
    method: &str,
    path: &str,
    bearer: &str,
    body: Value,
) -> Result<hyper::body::Bytes> {
    let authorization = (!bearer.is_empty()).then_some(("authorization", bearer));
    let reply = http.send(method, path, authorization.as_slice(), body.to_string()).await?;
    ensure!(reply.status().is_success(), "{path}: {}", String::from_utf8_lossy(reply.body()));
    Ok(reply.into_body())
}

/// When the socket brings the view of this ply.
async fn hear_of(socket: &mut WebSocket, ply: usize) -> Result<Instant> {
    #[derive(Deserialize)]
    struct Progress<'a> {
        phase: Option<&'a str>,
        ply: Option<usize>,
    }
    loop {
        if let Message::Text(text) = socket.next().await.context("the socket closed")?? {
            let progress: Progress = serde_json::from_str(&text)?;
            if progress.phase == Some("playing") && progress.ply == Some(ply) {
                return Ok(Instant::now());
            }
        }
    }
}
