//! Tournaments and seasons.

mod entries;
mod online;
mod organising;
mod whole_event;

use serde_json::{Value, json};

use crate::support::*;

/// A tournament, as one member reaches it.
#[derive(Clone)]
pub struct Event {
    pub member: Member,
    pub id: String,
    pub path: String,
}

impl Event {
    /// A Swiss event of Barrage at real boards, unless the terms say otherwise.
    pub async fn new(organiser: &Member, mut terms: Value) -> Self {
        let usual =
            [("name", "Cup"), ("system", "swiss"), ("play", "board"), ("variant", "barrage")];
        for (term, value) in usual {
            terms.as_object_mut().unwrap().entry(term).or_insert(value.into());
        }
        let id = text(&organiser.post("/api/tournaments", terms).await.ok()["id"]);
        Self { member: organiser.clone(), path: format!("/api/tournaments/{id}"), id }
    }

    pub fn by(&self, member: &Member) -> Self {
        Self { member: member.clone(), ..self.clone() }
    }

    pub fn at(&self, server: &Client) -> Self {
        self.by(&self.member.at(server))
    }

    pub async fn send(&self, method: &str, rest: &str, body: impl ToString) -> Reply {
        self.member.send(method, &format!("{}{rest}", self.path), body).await
    }

    pub async fn post(&self, rest: &str, body: Value) -> Reply {
        self.send("POST", rest, body).await
    }

    pub async fn view(&self) -> Value {
        self.send("GET", "", "").await.ok()
    }

    pub async fn enter(&self, names: &[&str]) {
        for name in names {
            self.post("/players", json!({"name": name})).await.ok();
        }
    }

    /// The next round's boards.
    pub async fn pair(&self) -> Vec<Value> {
        list(&self.post("/rounds", json!({})).await.ok()["boards"]).to_vec()
    }

    pub async fn result(&self, round: usize, board: usize, result: &str) -> Reply {
        self.send("PUT", &format!("/rounds/{round}/boards/{board}"), json!({"result": result}))
            .await
    }

    /// Oldest first: who did it, and what.
    pub async fn log(&self) -> Vec<String> {
        let log = self.send("GET", "/log", "").await.ok();
        let line = |entry: &Value| {
            format!("{} {}", entry["by"].as_str().unwrap_or("-"), text(&entry["action"]))
        };
        list(&log["entries"]).iter().rev().map(line).collect()
    }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One field of each item of a list.
#[track_caller]
pub fn column(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}
