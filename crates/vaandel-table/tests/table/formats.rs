//! States that servers of different versions hand to each other.

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use vaandel_table::api::Side::{Blue, Red};
use vaandel_table::api::{BySide, OfferAction, Phrase, Side};
use vaandel_table::{ErrorCode, Member, StoredGame, Table};

use crate::support::*;

/// The fields that version 0.1.0 knows. It drops any other, unless the format makes it refuse.
const FIRST_FIELDS: &str = "assisted cancelled conclusion created_at expires_at format offers \
    personal ply seats seed since takebacks terms updated_at";

fn stored(table: &Table) -> Value {
    table.next_version(0).unwrap().state.parse().unwrap()
}

fn game(state: &Value, version: i64) -> StoredGame {
    StoredGame { version, state: state.to_string(), moves: String::new() }
}

#[track_caller]
fn assert_format(scene: &Scene, format: u32) {
    let state = stored(&scene.table);
    let is_known = |field: &String| FIRST_FIELDS.split(' ').any(|known| known == field);
    assert_eq!(state["format"], format);
    assert_eq!(state.as_object().unwrap().keys().all(is_known), format == 1, "{state}");
}

#[test]
fn the_first_version_is_shut_out_just_while_it_would_lose_something() {
    let mut scene = Scene::new(json!({"opponent": "friend", "clock": {"minutes": 5}}));
    assert_format(&scene, 1);
    scene.join();
    assert_format(&scene, 2);
    scene.present(&[Red, Blue]);
    scene.set_up(Red);
    scene.set_up(Blue);
    scene.play(Red, "e4-e5");
    scene.table.state.negotiate_draw(Red, OfferAction::Offer, 1).unwrap();
    assert_format(&scene, 1);
    scene.play(Blue, "f7-f6");
    assert_format(&scene, 2);
    scene.table.state.resign(Red, 1).unwrap();
    assert_format(&scene, 1);

    assert_eq!(
        stored(&Scene::new(json!({"opponent": "local", "odds": {"own": ["X"]}})).table)["format"],
        2
    );
    assert_format(&Scene::new(json!({"opponent": "local", "odds": {"own": []}})), 1);

    let moves = json!({"red_setup": ARMY, "blue_setup": ARMY, "moves": ["e4-e5"]});
    for start in [moves, json!({"position": "Fa1.Xe5_1e6.Fj10_red"})] {
        assert_format(&Scene::new(json!({"opponent": "local", "start": start})), 2);
    }
}

#[test]
fn a_server_without_accounts_is_shut_out_of_a_members_game() {
    let mut scene = Scene::new(json!({"opponent": "friend"}));
    scene.join();
    scene.table.state.say(Red, Phrase::Hello).unwrap();
    assert_format(&scene, 2);

    let member = |side: Side| Member { id: side.name().into(), name: "Ann".into(), bot: false };
    let (terms, mut dice) = (scene.table.state.terms, StdRng::seed_from_u64(1));
    let table = Table::between("game", terms, &BySide::from_fn(member), &scene.now, &mut dice);
    assert_eq!(stored(&table)["format"], 3);
    let restored = Table::restore("game", &game(&stored(&table), 1)).unwrap();
    assert_eq!(restored.state.side_of_account("blue"), Some(Blue));
}

#[test]
fn what_a_newer_version_added_is_kept() {
    let plain = stored(&Scene::new(json!({"opponent": "local"})).table);
    let mut newer = plain.clone();
    newer["tournament"] = json!({"round": 3, "boards": [1, 2]});
    newer["terms"]["rated"] = true.into();
    newer["seats"]["red"]["club"] = "ada".into();
    newer["seats"]["blue"]["presence"]["muted"] = Value::Null;

    let cached = Table::restore("game", &game(&plain, 1)).unwrap();
    let caught_up = cached.catch_up(&game(&newer, 2)).unwrap().unwrap();
    for mut table in [caught_up, Table::restore("game", &game(&newer, 2)).unwrap()] {
        table.set_up(Red, ARMY, 1).unwrap();
        let mut expected = newer.clone();
        expected["seats"]["red"]["setup"] = ARMY.into();
        expected["format"] = 2.into();
        assert_eq!(stored(&table), expected);
    }
}

#[test]
fn what_cannot_be_kept_is_refused() {
    let mut state = stored(&Scene::new(json!({"opponent": "local"})).table);
    let refusal = |state: &Value| Table::restore("game", &game(state, 1)).err().unwrap().code;
    state["format"] = 4.into();
    assert_eq!(refusal(&state), ErrorCode::Storage);
    (state["format"], state["terms"]["opponent"]) = (2.into(), "club".into());
    assert_eq!(refusal(&state), ErrorCode::Storage);
}
