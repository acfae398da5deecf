use std::io::Write;

use flate2::write::GzEncoder;

use super::*;

on_both_databases!(a_file_gives_links_for_its_games_and_reasons_for_the_rest);

async fn a_file_gives_links_for_its_games_and_reasons_for_the_rest(database: Database) {
    let server = TestServer::on(&database).await;
    let good = record("[Red \"O'Neill <b>\u{0}é\"]", &["a4-a6", "{bold\u{0}}", "f7-f6"]);
    let file = [good.clone(), record("", &["a4-a6", "f7-e6"]), record("", &MOVES), good].concat();
    let import = upload(&server, "?name=club.vgn", &file).await;

    let games = import["games"].as_array().unwrap();
    let column = |field: &str| json!(games.iter().map(|game| &game[field]).collect::<Vec<_>>());
    assert_eq!(column("source"), json!(["club.vgn#1", "club.vgn#3", "club.vgn#4"]));
    assert_eq!(column("result"), json!([null, "red", null]));
    assert_eq!(games[0]["id"], games[2]["id"]);
    let failure = ["source", "code", "ply"].map(|field| &import["failures"][0][field]);
    assert_eq!(json!(failure), json!(["club.vgn#2", "not-straight", 2]));
    assert_eq!(import["failures"][0]["params"]["move"], "f7-e6");
    assert_eq!(upload(&server, "?name=club.vgn", &file).await, import);
    assert_eq!(database.texts("SELECT id FROM imported_games").await.len(), 2);

    let elsewhere = TestServer::on(&database).await;
    let path = format!("/api/replays/{}", games[0]["id"].as_str().unwrap());
    let replay = elsewhere.get(&path).await.ok();
    assert!(replay["names"]["red"].as_str().unwrap().starts_with("O'Neill <b>"));
    assert_eq!(replay["names"], games[0]["names"]);
    assert_eq!(replay["comments"], json!([{"ply": 1, "text": "bold"}]));
    assert_eq!(replay["imported"], true);
}

#[tokio::test]
async fn a_file_is_known_by_its_content() {
    let server = TestServer::new().await;
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(record("", &MOVES).as_bytes()).unwrap();
    let import = post_bytes(&server, "/api/imports?name=a.xml", packed.finish().unwrap()).await;
    assert_eq!(import["games"][0]["plies"], 5);
    assert_eq!(upload(&server, "", "Dear all,").await["failures"][0]["code"], "unknown-format");
}

#[tokio::test]
async fn a_large_file_is_taken_a_page_at_a_time() {
    let server = TestServer::new().await;
    let file: String =
        (1..=503).map(|number| record(&format!("[Red \"{number}\"]"), &[])).collect();
    let first = upload(&server, "", &file).await;
    assert_eq!((first["games"].as_array().unwrap().len(), &first["next"]), (500, &json!(500)));
    let rest = upload(&server, "?skip=500", &file).await;
    assert_eq!((rest["games"].as_array().unwrap().len(), &rest["next"]), (3, &Value::Null));
    assert_eq!(rest["games"][0]["names"]["red"], "501");
}

#[tokio::test]
async fn uploads_have_limits() {
    let server = TestServer::with(|config| {
        config.limits.upload_bytes = 1000;
        config.limits.imported_bytes_per_hour = 300.try_into().unwrap();
        config.limits.game_plies = 4;
    })
    .await;
    for path in ["/api/imports", "/api/setups/read"] {
        server.send("POST", path, &[], " ".repeat(1001)).await.refused(413, "too-large");
    }
    let long = upload(&server, "", &record("", &MOVES)).await;
    assert_eq!(long["failures"][0]["code"], "too-many-plies");
    imported(&server, &record("", &[])).await;
    let more = record("", &MOVES[..1]) + &record("", &MOVES[..2]);
    server.send("POST", "/api/imports", &[], more).await.refused(429, "too-many-games");
}

#[tokio::test]
async fn a_record_of_remarks_makes_a_small_replay_and_is_read_in_the_queue() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let remarks = 200_000;
    let path = imported(&server, &record("", &[MOVES[0], &"{a}".repeat(remarks)])).await;
    let reply = server.get(&path).await;
    assert!(reply.body.len() < 300_000, "{} bytes", reply.body.len());
    let replay = reply.ok();
    assert_eq!(replay["comments_left_out"], remarks - replay["comments"].as_array().unwrap().len());
    assert_eq!(server.get(&format!("{path}/record")).await.text().matches("{a}").count(), remarks);

    // A queue with no places shows which records wait there, off the threads that serve moves.
    let plain = imported(&server, &record("", &MOVES)).await;
    let full = TestServer::on_with(&database, |config| config.limits.computer_queue = 0).await;
    full.get(&path).await.refused(503, "computer-busy");
    assert_eq!(full.get(&plain).await.ok()["comments_left_out"], 0);
}

#[tokio::test]
async fn an_imported_name_can_be_seen() {
    let server = TestServer::new().await;
    let file = record("[Red \"\u{3164}\"]\n[Blue \"B\u{202e}o\"]", &MOVES);
    assert_eq!(
        upload(&server, "", &file).await["games"][0]["names"],
        json!({"red": null, "blue": "Bo"})
    );
}
