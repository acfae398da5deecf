//! Two members in a rated game of Classic, who use the server as the page does.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use hyper::body::Bytes;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;
use vaandel_rules::{Move, Rules, Setup, World};

use crate::http::Http;
use crate::members;
use crate::wire::{self, WebSocket};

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

#[derive(Clone)]
struct Member {
    cookie: String,
    http: Arc<Http>,
}

impl Member {
    async fn call(&self, method: &str, path: &str, body: impl ToString) -> Result<Bytes> {
        self.http.call(method, path, &self.cookie, body).await
    }
}

struct Player {
    member: Member,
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
    /// Between the members that belong to this game's number.
    pub async fn open(
        server: SocketAddr,
        number: u32,
        style: Style,
        proxy: Option<Arc<Http>>,
    ) -> Result<Self> {
        let member = async |number: u32| {
            let http = match &proxy {
                Some(proxy) => proxy.clone(),
                None => Http::open(server, 1).await?,
            };
            anyhow::Ok(Member { cookie: members::cookie(number), http })
        };
        let members = [member(2 * number).await?, member(2 * number + 1).await?];
        Self::between(server, members, style, SmallRng::seed_from_u64(number.into())).await
    }

    async fn between(
        server: SocketAddr,
        [red, blue]: [Member; 2],
        style: Style,
        dice: SmallRng,
    ) -> Result<Self> {
        let rules =
            if style == Style::Lively { "tournament" } else { "tournament quiet-limit=off" };
        let clock = json!({"minutes": 60, "increment": 5});
        let terms = json!({"opponent": "friend", "side": "red", "rules": rules, "clock": clock, "rated": true});
        let seat: Value = serde_json::from_slice(&red.call("POST", "/api/games", terms).await?)?;
        let id = seat["id"].as_str().context("no id")?;
        let path = format!("/api/games/{id}");
        let join = json!({"invite": seat["invite"], "rated": true});
        blue.call("POST", &format!("{path}/join"), join).await?;

        let sit_down = async |member: Member, setup: &str| {
            let socket = wire::open_socket(server, id, &[("cookie", &member.cookie)]).await?;
            member.call("PUT", &format!("{path}/setup"), json!({"setup": setup})).await?;
            anyhow::Ok(Player { member, socket })
        };
        let mut players = [sit_down(red, SETUPS[0]).await?, sit_down(blue, SETUPS[1]).await?];
        for player in &mut players {
            hear_of(&mut player.socket, 0).await?;
        }
        let (red, blue): (Setup, Setup) = (SETUPS[0].parse()?, SETUPS[1].parse()?);
        let world = World::new(rules.parse::<Rules>()?, &red, &blue)?;
        Ok(Self { path, players, world, style, dice })
    }

    /// Both see what the game did to their ratings.
    pub async fn resign_and_play_again(self, server: SocketAddr) -> Result<Self> {
        let Self { path, players, style, dice, .. } = self;
        players[0].member.call("POST", &format!("{path}/resign"), "").await?;
        for Player { member, .. } in &players {
            let ratings = member.call("GET", &format!("{path}/ratings"), "").await?;
            let ratings: Value = serde_json::from_slice(&ratings)?;
            ensure!(ratings["players"]["red"]["change"].is_i64(), "not rated: {ratings}");
        }
        Self::between(server, players.map(|player| player.member), style, dice).await
    }

    pub async fn look_for_challenges(&self, player: usize) -> Result<()> {
        self.players[player].member.call("GET", "/api/challenges", "").await.map(drop)
    }

    /// Answers the server's pings meanwhile.
    pub async fn listen_until<T>(&mut self, event: impl Future<Output = T>) -> Result<T> {
        let [red, blue] = &mut self.players;
        let mut event = std::pin::pin!(event);
        loop {
            let message = tokio::select! {
                value = &mut event => return Ok(value),
                message = red.socket.next() => message,
                message = blue.socket.next() => message,
            };
            message.context("the socket closed")??;
        }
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
            mover.member.call("POST", &route, body).await.map(|_| Instant::now())
        };
        let sockets = (hear_of(&mut opponent.socket, ply + 1), hear_of(&mut mover.socket, ply + 1));
        let all = async { tokio::try_join!(confirming, sockets.0, sockets.1) };
        let (confirmed, reached_opponent, _) = timeout(GIVE_UP_AFTER, all).await??;
        Ok(Timing { confirmed, reached_opponent })
    }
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
