//! The routes, fields and metrics of a released version are still there.

use std::collections::BTreeSet;

use serde_json::Value;

use super::recorded;
use crate::support::*;

/// An OpenAPI description as lines such as `post /api/games body.opponent = "friend"`.
#[derive(Default)]
struct Facts {
    promises: BTreeSet<String>,
    /// What a request must hold: the place, and the name in it.
    demands: BTreeSet<(String, String)>,
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// The items of a list, or the one value that stands for a list.
fn items(list: &Value) -> &[Value] {
    match list {
        Value::Null => &[],
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

impl Facts {
    fn of(api: &Value) -> Self {
        let mut facts = Self::default();
        facts.add(api, &api["components"]["schemas"]["LiveMessage"], "socket", false);
        for (path, methods) in entries(&api["paths"]) {
            for (method, operation) in entries(methods) {
                facts.add_route(api, operation, &format!("{method} {path}"));
            }
        }
        facts
    }

    fn add_route(&mut self, api: &Value, operation: &Value, route: &str) {
        self.promises.insert(route.to_owned());
        for parameter in items(&operation["parameters"]) {
            let name = parameter["name"].to_string();
            self.add(api, &parameter["schema"], &format!("{route} {name}"), true);
            self.demands.extend((parameter["required"] == true).then(|| (route.to_owned(), name)));
        }
        for (_, body) in entries(&operation["requestBody"]["content"]) {
            self.add(api, &body["schema"], &format!("{route} body"), true);
        }
        for (status, reply) in entries(&operation["responses"]) {
            self.promises.insert(format!("{route} {status}"));
            for (_, body) in entries(&reply["content"]) {
                self.add(api, &body["schema"], &format!("{route} {status}"), false);
            }
        }
    }

    fn add(&mut self, api: &Value, schema: &Value, place: &str, is_request: bool) {
        if schema.is_null() {
            return;
        }
        self.promises.insert(place.to_owned());
        self.promises.extend(items(&schema["type"]).iter().map(|kind| format!("{place}: {kind}")));
        self.promises.extend(items(&schema["enum"]).iter().map(|word| format!("{place} = {word}")));
        if is_request {
            let required = items(&schema["required"]).iter();
            self.demands.extend(required.map(|name| (place.to_owned(), name.to_string())));
        }
        let named = schema["$ref"].as_str().map(|name| api.pointer(&name[1..]).unwrap());
        let parts = ["oneOf", "allOf", "anyOf"].into_iter().flat_map(|kind| items(&schema[kind]));
        for part in parts.chain(named) {
            self.add(api, part, place, is_request);
        }
        for inner in ["items", "additionalProperties"] {
            self.add(api, &schema[inner], &format!("{place}[]"), is_request);
        }
        for (name, field) in entries(&schema["properties"]) {
            self.add(api, field, &format!("{place}.{name}"), is_request);
        }
    }

    /// What a client that was written for `earlier` would trip over.
    fn breaks(&self, earlier: &Self) -> Vec<String> {
        let lost = earlier.promises.difference(&self.promises).map(|fact| format!("lost {fact}"));
        let demanded = self.demands.difference(&earlier.demands);
        let demanded = demanded.filter(|(place, _)| earlier.promises.contains(place));
        lost.chain(demanded.map(|(place, name)| format!("{place} now needs {name}"))).collect()
    }
}

#[tokio::test]
async fn its_routes_fields_and_metrics_are_still_there() {
    let server = TestServer::new().await;
    let today = Facts::of(&server.get("/api/openapi.json").await.ok());
    let breaks = today.breaks(&Facts::of(&recorded("openapi.json")));
    assert!(breaks.is_empty(), "{breaks:#?}");

    let metrics = server.get("/metrics").await;
    for declaration in items(&recorded("metrics.json")) {
        assert!(metrics.text().lines().any(|line| declaration == line), "{declaration}");
    }
}

#[test]
fn a_lost_field_or_word_and_a_new_demand_are_noticed() {
    let released = recorded("openapi.json");
    for (pointer, value, complaint) in [
        ("View/properties/ply", "null", "lost get /api/games/{id} 200.ply"),
        ("Opponent/enum/0", r#""robot""#, r#"lost post /api/games body.opponent = "computer""#),
        ("NewGame/required", r#"["name"]"#, r#"post /api/games body now needs "name""#),
    ] {
        let mut changed = released.clone();
        let schemas = &mut changed["components"]["schemas"];
        *schemas.pointer_mut(&format!("/{pointer}")).unwrap() = value.parse().unwrap();
        let breaks = Facts::of(&changed).breaks(&Facts::of(&released));
        assert!(breaks.iter().any(|line| line == complaint), "{breaks:#?}");
    }
}
