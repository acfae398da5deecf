//! The computer's strength, from the request to the record.

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use vaandel_ai::{Level, Strength};
use vaandel_table::api::Side::{Blue, Red};
use vaandel_table::computer::Question;
use vaandel_table::strength::from_player_name;
use vaandel_table::{ErrorCode, GameRequest, StoredGame, Table};

use crate::support::*;

#[test]
fn every_strength_is_shown_stored_rematched_and_recorded() {
    for strength in (1..).map_while(Strength::new) {
        let level = Level::ALL.iter().find(|&&level| Strength::from(level) == strength);
        let mut scene = Scene::new(json!({"opponent": "computer", "strength": strength.number()}));
        let terms = scene.after(0).terms;
        assert_eq!(terms.strength, Some(strength.number()));
        assert_eq!(terms.level, Some(strength.level().number()));

        let state = scene.table.next_version(0).unwrap().state;
        assert_eq!(state.parse::<Value>().unwrap()["format"], if level.is_some() { 1 } else { 2 });
        assert_eq!(state.contains("strength"), level.is_none());
        let stored = StoredGame { version: 1, state, moves: String::new() };
        scene.table = Table::restore("game", &stored).unwrap();

        scene.table.set_computer_setup(&lineup(ARMY));
        scene.set_up(Red);
        scene.play(Red, "e4-e5");
        assert_eq!(Question::new(&scene.table, Blue, 1).unwrap().searches(), strength.searches());
        scene.table.state.resign(Red, 1).unwrap();
        let rematch = scene.table.rematch(&scene.now, &mut StdRng::seed_from_u64(2));
        assert_eq!(rematch.strength(), strength);

        let name = match level {
            Some(level) => format!("Vaandel level {level}"),
            None => format!("Vaandel strength {strength}"),
        };
        assert_eq!(scene.table.record(None).unwrap().tag("Blue"), Some(name.as_str()));
        assert_eq!(from_player_name(&name), Some(strength));
    }
    let others = ["Vaandel level 6", "Vaandel strength 0", "Vaandel level 3 fan", "Ada"];
    assert_eq!(others.map(from_player_name), [None; 4]);
}

#[test]
fn a_level_and_a_strength_must_agree() {
    for strength in (1..).map_while(Strength::new) {
        for &level in Level::ALL {
            let terms = json!({"opponent": "computer", "level": level.number(), "strength": strength.number()});
            let request = GameRequest::new(&serde_json::from_value(terms).unwrap(), &LIMITS);
            let expected = if strength.level() == level {
                Ok(Some(strength))
            } else {
                Err(ErrorCode::BadLevel)
            };
            assert_eq!(request.map(|it| it.terms.strength()).map_err(|error| error.code), expected);
        }
    }
}

#[test]
fn a_level_has_its_strength_and_people_have_none() {
    let terms = Scene::new(json!({"opponent": "computer", "level": 2})).after(0).terms;
    assert_eq!(terms.strength, Some(Strength::from(Level::ALL[1]).number()));
    let terms = Scene::new(json!({"opponent": "local", "strength": 2})).after(0).terms;
    assert_eq!((terms.level, terms.strength), (None, None));
}
