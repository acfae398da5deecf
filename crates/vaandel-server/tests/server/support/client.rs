//! Talking to a server.

use std::net::SocketAddr;

use futures_util::StreamExt;
use hyper::HeaderMap;
use hyper::body::Bytes;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::wire::{self, Connection, Headers, WebSocket};
use super::{ARMY, PATIENCE};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Reply {
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Checks the status and the code, and returns the message.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let error: Value = self.text().parse().unwrap_or_else(|_| panic!("{}", self.text()));
        assert_eq!((self.status, &error["code"]), (status, &json!(code)), "{error}");
        error["message"].as_str().unwrap().to_owned()
    }
}

#[derive(Clone, Copy)]
pub struct Client {
    pub address: SocketAddr,
}

impl Client {
    pub async fn send(
        &self,
        method: &str,
        path: &str,
        headers: Headers<'_>,
        body: impl ToString,
    ) -> Reply {
        let mut connection = Connection::open(self.address).await.unwrap();
        let response = connection.send(method, path, headers, body.to_string()).await.unwrap();
        let (head, body) = response.into_parts();
        Reply { status: head.status.as_u16(), headers: head.headers, body }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &[], body).await
    }

    /// Makes a game, of Barrage unless the terms say otherwise.
    pub async fn create(&self, mut terms: Value) -> Player {
        terms.as_object_mut().unwrap().entry("variant").or_insert("barrage".into());
        self.player(self.post("/api/games", terms).await.ok())
    }

    pub fn player(&self, seat: Value) -> Player {
        let text = |field: &str| seat[field].as_str().map(str::to_owned);
        Player { client: *self, id: text("id").unwrap(), token: text("token"), seat }
    }

    /// Red and Blue in a game between friends that has not been set up.
    pub async fn seated(&self, mut terms: Value) -> [Player; 2] {
        (terms["opponent"], terms["side"]) = ("friend".into(), "red".into());
        let red = self.create(terms).await;
        let joined = red.spectator().post("join", json!({"invite": red.seat["invite"]})).await;
        [red, self.player(joined.ok())]
    }

    /// Red and Blue in a game between friends, both with [`ARMY`].
    pub async fn playing(&self, terms: Value) -> [Player; 2] {
        let players = self.seated(terms).await;
        for player in &players {
            player.set_up(ARMY).await.ok();
        }
        players
    }

    /// The value of a metric, such as `vaandel_moves_total`.
    pub async fn metric(&self, name: &str) -> f64 {
        let reply = self.get("/metrics").await;
        let value =
            reply.text().lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.expect(name).parse().unwrap()
    }
}

/// A seat, or without a token a spectator.
#[derive(Clone)]
pub struct Player {
    pub client: Client,
    pub id: String,
    pub token: Option<String>,
    /// The reply that gave the seat.
    pub seat: Value,
}

impl Player {
    pub fn spectator(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    pub fn with_token(&self, token: &Value) -> Self {
        Self { token: Some(token.as_str().unwrap().to_owned()), ..self.clone() }
    }

    /// The same seat through another server.
    pub fn at(&self, client: &Client) -> Self {
        Self { client: *client, ..self.clone() }
    }

    /// `rest` follows the game's own path.
    pub async fn send(&self, method: &str, rest: &str, body: impl ToString) -> Reply {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let header = bearer.as_deref().map(|bearer| ("authorization", bearer));
        let path = format!("/api/games/{}{rest}", self.id);
        self.client.send(method, &path, header.as_slice(), body).await
    }

    pub async fn get(&self, rest: &str) -> Reply {
        self.send("GET", rest, "").await
    }

    pub async fn post(&self, action: &str, body: Value) -> Reply {
        self.send("POST", &format!("/{action}"), body).await
    }

    pub async fn act(&self, action: &str) -> Reply {
        self.send("POST", &format!("/{action}"), "").await
    }

    pub async fn offer(&self, what: &str, action: &str) -> Reply {
        self.post(what, json!({"action": action})).await
    }

    pub async fn view(&self) -> Value {
        self.get("").await.ok()
    }

    pub async fn set_up(&self, setup: &str) -> Reply {
        self.send("PUT", "/setup", json!({"setup": setup})).await
    }

    pub async fn play(&self, ply: usize, notation: &str) -> Reply {
        self.post("moves", json!({"ply": ply, "move": notation})).await
    }

    /// Opens the socket as a browser does.
    pub async fn socket(&self) -> Socket {
        let token = self.token.as_ref().map(|token| format!(", token.{token}"));
        let protocols = format!("vaandel{}", token.unwrap_or_default());
        let headers = [("sec-websocket-protocol", protocols.as_str())];
        let stream = wire::open_socket(self.client.address, &self.id, &headers).await.unwrap();
        Socket { stream, heard: Vec::new(), moves: Vec::new() }
    }
}

pub struct Socket {
    pub stream: WebSocket,
    /// Every message so far but the pings.
    pub heard: Vec<Value>,
    /// The move list, merged as a client merges it.
    pub moves: Vec<Value>,
}

impl Socket {
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let listening = async {
            loop {
                let message = self.stream.next().await.and_then(Result::ok);
                let message =
                    message.unwrap_or_else(|| panic!("closed after {:?}", self.heard.last()));
                let Message::Text(text) = message else { continue };
                let message: Value = serde_json::from_str(&text).unwrap();
                if let Some(from) = message["moves_from"].as_u64() {
                    assert!(from as usize <= self.moves.len(), "the socket skipped moves");
                    self.moves.truncate(from as usize);
                    self.moves.extend_from_slice(message["moves"].as_array().unwrap());
                }
                if message["type"] != "ping" {
                    self.heard.push(message.clone());
                    if wanted(&message) {
                        return message;
                    }
                }
            }
        };
        tokio::time::timeout(PATIENCE, listening).await.expect("the message never came")
    }

    pub async fn next(&mut self) -> Value {
        self.until(|_| true).await
    }

    pub async fn until_ply(&mut self, ply: usize) -> Value {
        self.until(|view| view["ply"] == ply).await
    }

    pub async fn until_over(&mut self) -> Value {
        self.until(|view| view["phase"] == "over").await
    }

    /// The code of the error that ends the socket.
    pub async fn error(&mut self) -> Value {
        self.until(|message| message["type"] == "error").await["code"].take()
    }
}
