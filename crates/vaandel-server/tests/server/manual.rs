//! The examples in docs/api.md, sent to a server.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::*;

/// What each placeholder, such as `$GAME`, stands for.
type Names = BTreeMap<String, String>;

/// Whether the reply has all that the shortened example shows.
fn shows(example: &Value, reply: &Value, names: &mut Names) -> bool {
    match (example, reply) {
        (Value::String(name), Value::String(text)) if name.starts_with('$') => {
            names.entry(name.clone()).or_insert(text.clone()) == text
        }
        (Value::Object(fields), Value::Object(all)) => fields
            .iter()
            .all(|(name, field)| all.get(name).is_some_and(|value| shows(field, value, names))),
        (Value::Array(items), Value::Array(all)) if !items.is_empty() => {
            items.iter().all(|item| all.iter().any(|value| shows(item, value, names)))
        }
        _ => example == reply,
    }
}

#[tokio::test]
async fn the_manuals_examples_are_true() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/api.md");
    let manual = std::fs::read_to_string(manual).unwrap().replace('\r', "");
    let examples: Vec<_> = manual.split("```http\n").skip(1).collect();
    assert!(examples.len() >= 6);
    let (server, mut names) = (TestServer::new().await, Names::new());
    for example in examples {
        let (request, expected) =
            example.split("```").next().unwrap().split_once("HTTP/1.1 ").unwrap();
        let request =
            names.iter().fold(request.to_owned(), |text, (name, it)| text.replace(name, it));
        let (head, body) = request.split_once("\n\n").unwrap();
        let (method, path) = head.lines().next().unwrap().split_once(' ').unwrap();
        let bearer = head.split_once("\nAuthorization: ").map(|(_, it)| ("authorization", it));
        let reply = server.send(method, path, bearer.as_slice(), body.trim()).await;

        let (status, expected) = expected.split_once("\n\n").unwrap();
        assert_eq!(reply.status.to_string(), status, "{head}: {}", reply.text());
        let fits = shows(&expected.parse().unwrap(), &reply.text().parse().unwrap(), &mut names);
        assert!(fits, "{head}: {}", reply.text());
    }
}
