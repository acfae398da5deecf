//! Seats that belong to accounts.

use serde_json::json;

use crate::support::*;

on_both_databases!(an_accounts_token_plays_its_seats_on_any_device);

async fn an_accounts_token_plays_its_seats_on_any_device(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let [red, blue] = ann.seated_with(&bob, json!({"name": "Somebody else"})).await;
    red.set_up(ARMY).await.ok();
    blue.set_up(ARMY).await.ok();

    let phone = server.member(server.sign_in("ANN", PASSWORD).await);
    let games = phone.post("/api/my-games", json!({})).await.ok();
    assert_eq!(
        (&games["games"][0]["id"], &games["games"][0]["side"]),
        (&json!(red.id), &json!("red"))
    );
    let view = phone.seat(&red.id).play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(view["result"], "red");
    let player = &view["players"]["red"];
    assert_eq!(
        (&player["name"], &player["member"], &player["bot"]),
        (&json!("Ann"), &json!(true), &json!(false))
    );

    let filed = "SELECT accounts.name FROM players JOIN accounts ON id = account_id ORDER BY side";
    assert_eq!(database.texts(filed).await, ["Bob", "Ann"]);

    red.offer("rematch", "offer").await.ok();
    let rematch = blue.offer("rematch", "accept").await.ok();
    let rematch = rematch["offers"]["rematch_id"].as_str().unwrap();
    assert_eq!(phone.seat(rematch).view().await["side"], "blue");
    let games = bob.post("/api/my-games", json!({})).await.ok();
    assert_eq!(games["games"].as_array().unwrap().len(), 2);
}
