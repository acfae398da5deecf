//! Somebody who is signed in.

use serde_json::{Value, json};

use super::{Client, Player, Reply};

pub const PASSWORD: &str = "correct horse battery";

#[derive(Clone)]
pub struct Member {
    pub client: Client,
    pub name: String,
    pub token: String,
    /// The reply that began the session.
    pub session: Value,
}

impl Client {
    pub async fn sign_up(&self, name: &str) -> Member {
        self.member(self.post("/api/accounts", json!({"name": name, "password": PASSWORD})).await)
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Reply {
        self.post("/api/sessions", json!({"name": name, "password": password})).await
    }

    #[track_caller]
    pub fn member(&self, reply: Reply) -> Member {
        let session = reply.ok();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let (name, token) = (text(&session["account"]["name"]), text(&session["token"]));
        Member { client: *self, name, token, session }
    }
}

impl Member {
    /// The same session through another server.
    pub fn at(&self, client: &Client) -> Self {
        Self { client: *client, ..self.clone() }
    }

    pub async fn send(&self, method: &str, path: &str, body: impl ToString) -> Reply {
        let bearer = format!("Bearer {}", self.token);
        self.client.send(method, path, &[("authorization", &bearer)], body).await
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, body).await
    }

    /// Makes a game, of Barrage unless the terms say otherwise.
    pub async fn create(&self, mut terms: Value) -> Player {
        terms.as_object_mut().unwrap().entry("variant").or_insert("barrage".into());
        self.client.player(self.post("/api/games", terms).await.ok())
    }

    /// The account's token at a game, whether or not it has a seat there.
    pub fn seat(&self, game: &str) -> Player {
        self.client.player(json!({"id": game, "token": self.token}))
    }

    /// Red and Blue in a game that has not been set up, with `self` as Red.
    pub async fn seated_with(&self, blue: &Self, mut terms: Value) -> [Player; 2] {
        (terms["opponent"], terms["side"]) = ("friend".into(), "red".into());
        let join = |red: &Player| json!({"invite": red.seat["invite"], "rated": terms["rated"]});
        let red = self.create(terms.clone()).await;
        let joined = blue.seat(&red.id).post("join", join(&red)).await;
        [red, blue.client.player(joined.ok())]
    }
}
