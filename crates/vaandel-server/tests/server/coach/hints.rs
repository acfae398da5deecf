use super::*;
use crate::computer::SHELTERED;

#[tokio::test]
async fn a_hint_is_a_legal_move_and_marks_the_game() {
    let server = TestServer::new().await;
    let red = server.create(json!({"opponent": "computer", "level": 1})).await;
    red.post("hint", json!({"ply": 0})).await.refused(409, "not-started");
    red.set_up(SHELTERED).await.ok();
    eventually(async || (red.view().await["turn"] == "red").then_some(())).await;
    red.spectator().post("hint", json!({"ply": 0})).await.refused(401, "token-required");
    red.post("hint", json!({"ply": 2})).await.refused(409, "stale-ply");
    assert_eq!(red.view().await["assisted"], false);

    let hint = red.post("hint", json!({"ply": 0})).await.ok();
    let view = red.view().await;
    assert!(view["legal"].as_array().unwrap().contains(&hint["move"]), "{hint}");
    assert_eq!(view["assisted"], true);

    red.play(0, "e4-d4").await.ok();
    red.act("resign").await.ok();
    red.post("hint", json!({"ply": 0})).await.refused(409, "game-over");
    assert_eq!(server.get(&format!("/api/replays/{}", red.id)).await.ok()["assisted"], true);
}

#[tokio::test]
async fn people_who_play_each_other_get_no_hint() {
    let server = TestServer::new().await;
    let [friend, _] = server.playing(json!({})).await;
    let start = json!({"red_setup": ARMY, "blue_setup": ARMY});
    let local = server.create(json!({"opponent": "local", "start": start})).await;
    for player in [&friend, &local] {
        player.post("hint", json!({"ply": 0})).await.refused(403, "not-allowed");
    }
    assert_eq!(friend.view().await["assisted"], false);
}

#[tokio::test]
async fn without_memory_aids_a_hint_names_no_forgotten_rank() {
    let server = TestServer::new().await;
    // Red's only move attacks the general, whose rank was shown long ago.
    let start = json!({"position": "Xa1.Bb1.Fj1_9a2ms.4j9.Fj10_red"});
    for (aids, enemy) in [(true, json!("9")), (false, Value::Null)] {
        let red =
            server.create(json!({"opponent": "computer", "aids": aids, "start": start})).await;
        let remark = red.post("hint", json!({"ply": 0})).await.ok()["remark"].take();
        assert_eq!(remark["enemy"], enemy, "{remark}");
        assert_eq!(remark["text"].as_str().unwrap().contains("general"), aids, "{remark}");
    }
}
