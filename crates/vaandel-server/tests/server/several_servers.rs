//! Two servers on one database. On SQLite that is a person who has started the program twice.

use serde_json::{Value, json};

use crate::computer::from_start;
use crate::playing::assert_ended;
use crate::support::*;

on_both_databases!(
    two_players_on_two_servers_notice_nothing,
    moves_race_across_servers_and_one_wins,
    clocks_and_the_computer_outlive_their_server,
);

async fn two(database: &Database) -> (TestServer, TestServer) {
    (TestServer::on(database).await, TestServer::on(database).await)
}

async fn two_players_on_two_servers_notice_nothing(database: Database) {
    let (here, there) = two(&database).await;
    let red =
        here.create(json!({"opponent": "friend", "side": "red", "clock": {"minutes": 30}})).await;
    let joined =
        red.at(&there).spectator().post("join", json!({"invite": red.seat["invite"]})).await;
    let blue = there.player(joined.ok());
    let mut sockets = [red.socket().await, blue.socket().await];
    red.set_up(ARMY).await.ok();
    blue.set_up(ARMY).await.ok();
    for (ply, notation) in SHUFFLE.iter().chain(&WINNING_MOVES[..1]).enumerate() {
        let view = [&red, &blue][ply % 2].play(ply, notation).await.ok();
        assert_eq!(
            [&view["players"]["red"]["connected"], &view["players"]["blue"]["connected"]],
            [true; 2]
        );
    }
    for socket in &mut sockets {
        assert_eq!(socket.until_over().await["result"], "red");
        assert_eq!(socket.moves.len(), 5);
    }
    assert_ended(&blue, "red", "flag").await;
}

async fn moves_race_across_servers_and_one_wins(database: Database) {
    let (here, there) = two(&database).await;
    crate::storage::race([&here, &there]).await;
}

async fn clocks_and_the_computer_outlive_their_server(database: Database) {
    let doomed = TestServer::on(&database).await;
    let [red, blue] = doomed.playing(json!({"clock": {"minutes": 30}})).await;
    let _blue_socket = blue.socket().await;
    let timed = doomed.playing(json!({"clock": {"minutes": 0.05}})).await;
    let thinker = doomed.create(from_start("red", &[])).await;
    doomed.crash();
    // The server died just after it had confirmed a move, before the computer had answered.
    let id = &thinker.id;
    database.run(&format!(
        r#"UPDATE games SET state = replace(state, '"ply":0', '"ply":1'), due_at = 0 WHERE id = '{id}';
           INSERT INTO moves VALUES ('{id}', 1, 'e4-e5')"#
    )).await;

    // Nobody asks either survivor about these two games.
    let (here, there) = two(&database).await;
    let settled =
        format!("SELECT id FROM games WHERE due_at IS NULL AND id IN ('{id}', '{}')", timed[0].id);
    eventually(async || (database.texts(&settled).await.len() == 2).then_some(())).await;
    assert_ended(&timed[0].at(&here), "blue", "time").await;
    assert_eq!(thinker.at(&there).view().await["ply"], 2);
    let name = "vaandel_moves_total";
    assert_eq!(here.metric(name).await + there.metric(name).await, 1.0);

    let mut socket = red.at(&here).socket().await;
    let gone = socket.until(|view| view["players"]["blue"]["connected"] == false).await;
    assert!(gone["claim_in"].as_i64().unwrap() > 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_pairs_two_who_arrive_at_once() {
    let database = Database::postgres().await;
    let (here, there) = two(&database).await;
    for _ in 0..5 {
        let terms = json!({"opponent": "anyone"});
        let (one, other) = tokio::join!(here.create(terms.clone()), there.create(terms));
        assert_eq!(one.id, other.id);
    }
}

/// Sends a request until the database is back. Until then, the error must say so.
async fn insist(request: impl AsyncFn() -> Reply) -> Value {
    eventually(async || {
        let reply = request().await;
        if reply.status != 200 {
            reply.refused(503, "storage");
        }
        (reply.status == 200).then(|| reply.ok())
    })
    .await
}

/// The slow comparison of versions would bring news too, so this counts the notices that did.
async fn assert_notices_reach(server: &Client, player: &Player) {
    let before = server.metric("vaandel_notices_total").await;
    eventually(async || {
        insist(async || player.act("transfer").await).await;
        (server.metric("vaandel_notices_total").await > before).then_some(())
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_notifies_and_may_drop_every_connection() {
    let database = Database::postgres().await;
    let (here, there) = two(&database).await;
    let [red, blue] = here.playing(json!({})).await;
    assert_notices_reach(&there, &red).await;

    let name = database.schema.as_ref().unwrap();
    let drop_all = format!(
        "SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM pg_stat_activity
         WHERE application_name = '{name}' AND pid <> pg_backend_pid()"
    );
    database.run(&drop_all).await;
    insist(async || red.play(0, "e4-e5").await).await;
    assert_eq!(insist(async || blue.at(&there).play(1, "f7-f6").await).await["ply"], 2);
    assert_notices_reach(&there, &red).await;
}
