//! Accounts, and what members do with them.

mod challenges;
mod club;
mod cookies;
mod data;
mod host;
mod seats;
mod sessions;
mod signing_in;

use serde_json::{Value, json};

use crate::support::*;

/// One field of each item in a list.
fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

/// Red and Blue in a game of two members, both with [`ARMY`].
async fn playing(red: &Member, blue: &Member) -> [Player; 2] {
    let players = red.seated_with(blue, json!({})).await;
    for player in &players {
        player.set_up(ARMY).await.ok();
    }
    players
}

async fn my_games(member: &Member) -> Value {
    member.post("/api/my-games", json!({})).await.ok()["games"].take()
}
