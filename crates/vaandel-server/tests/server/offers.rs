//! Draws and rematches.

use serde_json::{Value, json};

use crate::playing::assert_ended;
use crate::support::*;

#[tokio::test]
async fn a_draw_needs_both_players() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    blue.offer("draw", "accept").await.refused(409, "no-offer");
    red.offer("draw", "offer").await.ok();
    red.offer("draw", "accept").await.refused(409, "no-offer");
    assert_eq!(red.play(0, "e4-e5").await.ok()["offers"]["draw"], "red");
    blue.offer("draw", "accept").await.ok();
    assert_ended(&red, "draw", "agreement").await;
}

#[tokio::test]
async fn a_draw_offer_lapses_and_cannot_nag() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    blue.offer("draw", "offer").await.ok();
    assert_eq!(red.offer("draw", "decline").await.ok()["offers"]["draw_declined"], "red");
    blue.offer("draw", "offer").await.refused(409, "already-offered");
    red.play(0, "e4-e5").await.ok();
    red.offer("draw", "offer").await.ok();
    assert_eq!(blue.play(1, "f7-f6").await.ok()["offers"]["draw"], Value::Null);
    blue.offer("draw", "accept").await.refused(409, "no-offer");
}

#[tokio::test]
async fn a_rematch_swaps_colours_and_keeps_the_terms() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({"name": "Ada", "clock": {"minutes": 30}})).await;
    red.offer("rematch", "offer").await.refused(409, "game-not-over");
    let first = red.play(0, WINNING_MOVES[0]).await.ok();
    let mut socket = red.socket().await;
    assert_eq!(red.offer("rematch", "offer").await.ok()["offers"]["rematch_id"], Value::Null);
    let (once, twice) =
        tokio::join!(blue.offer("rematch", "accept"), blue.offer("rematch", "accept"));
    let id = once.ok()["offers"]["rematch_id"].take();
    assert_eq!(twice.ok()["offers"]["rematch_id"], id);
    socket.until(|view| view["offers"]["rematch_id"] == id).await;

    let again = server.player(json!({"id": id, "token": red.token})).view().await;
    assert_eq!(
        [&again["side"], &again["phase"], &again["players"]["blue"]["name"]],
        ["blue", "setup", "Ada"]
    );
    assert_eq!(again["terms"], first["terms"]);
    assert_eq!(json!([again["clocks"]["red"], again["setups"]["blue"]]), json!([1_800_000, null]));
    assert_eq!(server.player(json!({"id": id, "token": blue.token})).view().await["side"], "red");
}

#[tokio::test]
async fn an_offer_of_a_rematch_leaves_with_the_player() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    red.act("resign").await.ok();
    let (own, mut other) = (red.socket().await, blue.socket().await);
    red.offer("rematch", "offer").await.ok();
    other.until(|view| view["offers"]["rematch"] == "red").await;
    drop(own);
    other.until(|view| view["offers"]["rematch"].is_null()).await;
    blue.offer("rematch", "accept").await.refused(409, "no-offer");
}

#[tokio::test]
async fn the_computer_always_takes_a_rematch() {
    let server = TestServer::new().await;
    let red = server.create(crate::computer::from_start("red", &[])).await;
    red.act("resign").await.ok();
    let id = red.offer("rematch", "offer").await.ok()["offers"]["rematch_id"].take();
    let view = server.player(json!({"id": id, "token": red.token})).view().await;
    assert_eq!(
        json!([view["side"], view["players"]["red"]["ready"], view["assisted"]]),
        json!(["blue", true, false])
    );
}

#[tokio::test]
async fn five_draw_offers_may_fail_in_twenty_moves() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({"rules": "basic"})).await;
    for turn in 0..=20 {
        let may_offer = !(5..20).contains(&turn);
        assert_eq!(red.view().await["can_offer_draw"], may_offer, "move {turn}");
        let offer = red.offer("draw", "offer").await;
        if !may_offer {
            offer.refused(409, "too-many-offers");
        } else if offer.ok()["offers"]["draw"] == "red" && turn % 2 == 0 {
            // The other offers are declined by moving.
            blue.offer("draw", "decline").await.ok();
        }
        red.play(2 * turn, SHUFFLE[2 * turn % 4]).await.ok();
        let view = blue.play(2 * turn + 1, SHUFFLE[(2 * turn + 1) % 4]).await.ok();
        assert_eq!(view["can_offer_draw"], true);
    }
    red.offer("draw", "offer").await.refused(409, "too-many-offers");
    blue.offer("draw", "offer").await.ok();
    assert_eq!(red.offer("draw", "offer").await.ok()["ending"], "agreement");
}

#[tokio::test]
async fn a_rematch_can_be_offered_again_and_withdrawn() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    red.act("resign").await.ok();
    let _there = red.socket().await;
    for _ in 0..4 {
        assert_eq!(red.offer("rematch", "offer").await.ok()["offers"]["rematch"], "red");
        assert_eq!(blue.offer("rematch", "withdraw").await.ok()["offers"]["rematch"], "red");
        blue.offer("rematch", "decline").await.ok();
    }
    red.offer("rematch", "offer").await.ok();
    for _ in 0..2 {
        let offers = red.offer("rematch", "withdraw").await.ok()["offers"].take();
        assert!(offers["rematch"].is_null() && offers["rematch_declined"].is_null());
    }
    blue.offer("rematch", "accept").await.refused(409, "no-offer");
    red.offer("rematch", "offer").await.refused(409, "too-many-offers");
}
