use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::*;

on_both_databases!(a_review_is_made_once_and_kept);

/// A review as format 1 stores it.
const STORED: &str = r#"{"chances":{"red":[0.5,0.25],"blue":[0.5,0.75]},"turning_points":[{"ply":1,
    "side":"red","move":"a4-a6","verdict":"blunder","better":"a4-a7","cost":0.25,"remark":{
    "code":"missed-flag","piece":"2","enemy":null,"square":"a7","percent":25,"text":"Missed."},
    "text":"A blunder."}]}"#;

async fn a_review_is_made_once_and_kept(database: Database) {
    let server = TestServer::on(&database).await;
    let path = imported(&server, &record("", &MOVES[..1])).await;
    let review = format!("{path}/review");
    assert_eq!(server.get(&review).await.ok()["state"], "absent");
    assert_eq!(server.post(&review, json!({})).await.ok()["state"], "running");
    let done = eventually(async || {
        Some(server.get(&review).await.ok()).filter(|status| status["state"] == "done")
    })
    .await;
    assert_eq!(done["review"]["chances"]["blue"].as_array().unwrap().len(), 2);

    server.crash();
    let server = TestServer::on(&database).await;
    assert_eq!(server.post(&review, json!({})).await.ok(), done);
    let copy = imported(&server, &record("[Red \"Another name\"]", &MOVES[..1])).await;
    assert_eq!(server.get(&format!("{copy}/review")).await.ok(), done);

    database.run(&format!("UPDATE reviews SET review = '{STORED}'")).await;
    let stored: Value = serde_json::from_str(STORED).unwrap();
    assert_eq!(server.get(&review).await.ok()["review"], stored);
    let annotated = server.get(&format!("{path}/record?annotated=true")).await;
    assert!(annotated.text().contains("1. a4-a6 {A blunder.}"), "{}", annotated.text());
    assert!(!server.get(&format!("{path}/record")).await.text().contains("blunder"));

    database.run("UPDATE reviews SET format = 999, review = 'from a later version'").await;
    assert_eq!(server.get(&review).await.ok()["state"], "absent");
}

#[tokio::test]
async fn a_review_that_cannot_be_stored_ends_in_an_error() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let review = format!("{}/review", imported(&server, &record("", &[])).await);
    let full =
        "CREATE TRIGGER no_room BEFORE INSERT ON reviews BEGIN SELECT RAISE(FAIL, 'full'); END";
    database.run(full).await;
    let failed = eventually(async || {
        Some(server.post(&review, json!({})).await).filter(|it| it.status != 200)
    });
    failed.await.refused(503, "storage");
}

#[tokio::test]
async fn a_full_queue_refuses_new_work() {
    let server = TestServer::with(|config| config.limits.computer_queue = 1).await;
    let review = format!("{}/review", imported(&server, &record("", &[])).await);

    // An upload holds its place from the moment that the server asks for its body.
    let mut slow = tokio::net::TcpStream::connect(server.address).await.unwrap();
    let head = "POST /api/imports HTTP/1.1\r\ncontent-length: 9\r\nexpect: 100-continue\r\n\r\n";
    slow.write_all(head.as_bytes()).await.unwrap();
    let mut answer = [0; 12];
    slow.read_exact(&mut answer).await.unwrap();
    assert_eq!(&answer, b"HTTP/1.1 100");

    for path in [review.as_str(), "/api/setups/trial", "/api/imports"] {
        server.post(path, json!({"setup": ARMY})).await.refused(503, "computer-busy");
    }
    drop(slow);
    eventually(async || (server.post(&review, json!({})).await.status == 200).then_some(())).await;
}
