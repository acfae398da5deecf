//! A bot that plays through the HTTP API. It attacks when it can, and otherwise moves at random.
//!
//!     cargo run -p vaandel-server --example bot -- http://127.0.0.1:1815 [computer|anyone]

use anyhow::Result;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let server = args.next().unwrap_or("http://127.0.0.1:1815".into());
    let opponent = args.next().unwrap_or("computer".into());
    let view = play(&server, &opponent)?;
    println!("{} after {} plies: {}", view["result"], view["ply"], view["ending"]);
    Ok(())
}

/// Plays one game of Barrage, and returns its last view.
pub fn play(server: &str, opponent: &str) -> Result<Value> {
    let http: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let terms =
        json!({"opponent": opponent, "level": 1, "variant": "barrage", "name": "Example bot"});
    let seat = read(http.post(format!("{server}/api/games")).send_json(terms)?)?;
    let game = format!("{server}/api/games/{}", text(&seat["id"]));
    let bearer = format!("Bearer {}", text(&seat["token"]));

    let setup = read(http.get(format!("{server}/api/setups/suggestion?variant=barrage")).call()?)?;
    let request = http.put(format!("{game}/setup")).header("Authorization", &bearer);
    let mut view = read(request.send_json(setup)?)?;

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

fn read(mut response: ureq::http::Response<ureq::Body>) -> Result<Value> {
    Ok(response.body_mut().read_json()?)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
