//! A bot that plays through the HTTP API. It attacks when it can, and otherwise moves at random.
//!
//!     cargo run -p vaandel-server --example bot -- http://127.0.0.1:1815 [computer|anyone]
//!
//! With the token of an account, it takes every challenge instead:
//!
//!     VAANDEL_TOKEN=... cargo run -p vaandel-server --example bot -- http://127.0.0.1:1815

use std::collections::HashSet;
use std::thread;

use anyhow::Result;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let server = args.next().unwrap_or("http://127.0.0.1:1815".into());
    if let Ok(token) = std::env::var("VAANDEL_TOKEN") {
        return take_challenges(&server, &token);
    }
    let opponent = args.next().unwrap_or("computer".into());
    report(&play(&server, &opponent)?);
    Ok(())
}

/// Plays one game of Barrage, and returns its last view.
pub fn play(server: &str, opponent: &str) -> Result<Value> {
    let terms =
        json!({"opponent": opponent, "level": 1, "variant": "barrage", "name": "Example bot"});
    let seat = read(agent().post(format!("{server}/api/games")).send_json(terms)?)?;
    play_out(server, text(&seat["id"]), text(&seat["token"]))
}

/// Accepts challenges and plays the account's games, each on a thread, until a request fails.
pub fn take_challenges(server: &str, token: &str) -> Result<()> {
    let (http, bearer) = (agent(), format!("Bearer {token}"));
    let post = |path: &str, body: Value| {
        read(
            http.post(format!("{server}{path}"))
                .header("Authorization", &bearer)
                .send_json(body)?,
        )
    };
    let (mut version, mut begun) = (json!(-1), HashSet::new());
    loop {
        // The server holds this reply until there is news.
        let request = http.get(format!("{server}/api/challenges?wait={version}"));
        let challenges = read(request.header("Authorization", &bearer).call()?)?;
        version = challenges["version"].clone();
        for challenge in items(&challenges["incoming"]).filter(|it| it["status"] == "open") {
            // This bot cannot set up with pieces left out.
            let action = if challenge["terms"]["odds"].is_null() { "accept" } else { "decline" };
            let path = format!("/api/challenges/{}", text(&challenge["id"]));
            // It may have been withdrawn just now.
            let _ = post(&path, json!({"action": action}));
        }
        // The list also has the games that an earlier run left unfinished.
        for game in items(&post("/api/my-games", json!({}))?["games"]) {
            let [server, id, token] = [server, text(&game["id"]), token].map(str::to_owned);
            if game["phase"] != "over" && begun.insert(id.clone()) {
                thread::spawn(move || match play_out(&server, &id, &token) {
                    Ok(view) => report(&view),
                    Err(error) => eprintln!("game {id} broke off: {error}"),
                });
            }
        }
    }
}

/// Sets up and plays a seat until the game is over, and returns the last view.
fn play_out(server: &str, id: &str, token: &str) -> Result<Value> {
    let (http, bearer) = (agent(), format!("Bearer {token}"));
    let game = format!("{server}/api/games/{id}");
    let mut view = read(http.get(&game).header("Authorization", &bearer).call()?)?;

    if view["players"][text(&view["side"])]["ready"] == false {
        let variant = text(&view["terms"]["variant"]);
        let setup = http.get(format!("{server}/api/setups/suggestion?variant={variant}")).call()?;
        let request = http.put(format!("{game}/setup")).header("Authorization", &bearer);
        view = read(request.send_json(read(setup)?)?)?;
    }

    while view["phase"] != "over" {
        let (ply, version) = (&view["ply"], &view["version"]);
        view = read(match choose(&view) {
            Some(choice) => http
                .post(format!("{game}/moves?since={ply}"))
                .header("Authorization", &bearer)
                .send_json(json!({"ply": ply, "move": choice}))?,
            // Not our turn: the server holds this reply until something changes.
            None => http
                .get(format!("{game}?since={ply}&wait={version}"))
                .header("Authorization", &bearer)
                .call()?,
        })?;
    }
    Ok(view)
}

fn choose(view: &Value) -> Option<&Value> {
    let (legal, pieces) = (view["legal"].as_array()?, view["pieces"].as_array()?);
    let attacks = |choice: &&Value| {
        pieces.iter().any(|piece| text(choice).ends_with(&format!("-{}", text(&piece["square"]))))
    };
    legal.iter().find(attacks).or_else(|| legal.choose(&mut rand::rng()))
}

fn report(view: &Value) {
    println!("{} after {} plies: {}", view["result"], view["ply"], view["ending"]);
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

fn read(mut response: ureq::http::Response<ureq::Body>) -> Result<Value> {
    Ok(response.body_mut().read_json()?)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
