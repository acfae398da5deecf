//! Setups, moves, views and endings.

use serde_json::{Value, json};
use vaandel_records::Record;

use crate::support::*;

/// Checks how a game ended, in its view and, if it had a move, in a record that replays.
pub async fn assert_ended(player: &Player, result: &str, ending: &str) {
    let view = player.view().await;
    assert_eq!([&view["phase"], &view["result"], &view["ending"]], ["over", result, ending]);
    let record = player.spectator().get("/record").await;
    assert_eq!(view["has_record"], view["ply"] != 0);
    if view["ply"] == 0 {
        record.refused(404, "no-record");
        return;
    }
    let record: Record = record.text().parse().unwrap();
    let outcome = record.replay().unwrap().outcome().unwrap();
    assert_eq!((outcome.result(), outcome.ending.name()), (result, ending));
}

pub async fn play_all(players: &[Player; 2], moves: &[&str]) {
    for (ply, notation) in moves.iter().enumerate() {
        players[ply % 2].play(ply, notation).await.ok();
    }
}

fn piece_on<'a>(view: &'a Value, square: &str) -> &'a Value {
    view["pieces"].as_array().unwrap().iter().find(|piece| piece["square"] == square).expect(square)
}

#[tokio::test]
async fn two_at_one_screen_never_get_both_armies_before_the_end() {
    let server = TestServer::new().await;
    let red = server.create(json!({"opponent": "local", "name": "Ada", "other_name": "Bo"})).await;
    let blue = red.with_token(&red.seat["other_token"]);
    let waiting = red.set_up(ARMY).await.ok();
    assert_eq!([&waiting["phase"], &waiting["terms"]["rules"]], ["setup", "basic"]);
    assert_eq!(blue.view().await["pieces"], json!([]));
    blue.set_up(ARMY).await.ok();

    let ranks_shown = async |player: &Player| {
        let view = player.view().await;
        ["e4", "f7"].map(|square| piece_on(&view, square)["rank"] == "X")
    };
    assert_eq!(ranks_shown(&red).await, [true, false]);
    assert_eq!(ranks_shown(&blue).await, [false, true]);
    assert_eq!(ranks_shown(&red.spectator()).await, [false, false]);
    assert_eq!(piece_on(&red.view().await, "e4"), piece_on(&waiting, "e4"));
    red.get("/record").await.refused(409, "game-not-over");

    // A scout attacks on the very first ply.
    let end = red.play(0, WINNING_MOVES[0]).await.ok();
    assert_eq!(end["setups"], json!({"red": ARMY, "blue": ARMY}));
    assert_eq!(end["players"]["blue"]["name"], "Bo");
    assert_eq!(ranks_shown(&red.spectator()).await, [true, true]);
    assert_ended(&red, "red", "flag").await;
}

#[tokio::test]
async fn a_setup_can_change_until_both_are_in() {
    let server = TestServer::new().await;
    let [red, blue] = server.seated(json!({})).await;
    let other = "F...X3...2/9.......12/........../B.........";
    red.set_up("XXXX").await.refused(400, "bad-setup");
    let classic = "262X749426/5824261285/B57B65B723/33BFB34B23";
    red.set_up(classic).await.refused(400, "bad-setup");
    red.set_up(other).await.ok();
    red.play(0, "e4-e5").await.refused(409, "not-started");
    red.set_up(ARMY).await.ok();
    assert_eq!(blue.set_up(ARMY).await.ok()["phase"], "playing");
    red.set_up(other).await.refused(409, "already-started");
    assert_eq!(red.set_up(ARMY).await.ok()["setups"]["red"], ARMY);
}

#[tokio::test]
async fn a_repeated_move_is_harmless_and_a_stale_one_is_refused() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({})).await;
    blue.play(0, "f7-f6").await.refused(409, "not-your-turn");
    red.play(0, "e4-e5").await.ok();
    assert_eq!(red.play(0, "e4-e5").await.ok()["ply"], 1);
    red.play(0, "f4-f5").await.refused(409, "stale-ply");
    blue.play(0, "e4-e5").await.refused(409, "stale-ply");
    blue.play(7, "f7-f6").await.refused(409, "stale-ply");
    blue.play(1, WINNING_MOVES[1]).await.ok();
    assert_eq!(blue.play(1, WINNING_MOVES[1]).await.ok()["ply"], 2);
    red.play(2, "e5-e4").await.refused(409, "game-over");
    assert_ended(&red, "blue", "flag").await;
}

#[tokio::test]
async fn a_refused_move_says_why() {
    let server = TestServer::new().await;
    let [red, _] = server.playing(json!({"rules": "basic scout-strike=off"})).await;
    for (notation, code) in [
        ("e2-e3", "no-piece"),
        ("f7-f6", "not-your-piece"),
        ("j4-j5", "immovable"),
        ("e4-e4", "same-square"),
        ("e4-f5", "not-straight"),
        ("e4-e6", "too-far"),
        ("c5-b5", "lake"),
        ("a4-g4", "blocked"),
        ("e4-f4", "own-piece"),
        ("a4-a7", "scout-strike"),
    ] {
        red.play(0, notation).await.refused(422, code);
    }
    assert!(red.play(0, "e4 to e5").await.refused(400, "bad-move").contains("e4-e5"));
    red.spectator().play(0, "e4-e5").await.refused(401, "token-required");
    red.with_token(&json!("guess")).play(0, "e4-e5").await.refused(401, "bad-token");
    assert_eq!(red.view().await["ply"], 0);
}

#[tokio::test]
async fn whoever_lost_an_attack_cannot_move_the_defender() {
    let server = TestServer::new().await;
    for (moves, defender) in [
        (&["f4-f5", "f7-f6", "f5-f6", "j8-i8"][..], "f6-f5"),
        (&["e4-e5", "e7-e6", "a3-b3", "e6-e5", "b3-a3"][..], "e5-e6"),
    ] {
        let (players, ply) = (server.playing(json!({})).await, moves.len());
        play_all(&players, moves).await;
        players[ply % 2].play(ply, defender).await.refused(422, "not-your-piece");
    }
}

#[tokio::test]
async fn friends_get_tournament_rules_with_reasons_and_a_countdown() {
    let server = TestServer::new().await;
    let players = server.playing(json!({})).await;
    play_all(&players, &SHUFFLE.repeat(2)[..6]).await;
    let view = players[0].view().await;
    assert_eq!(view["terms"]["rules"], "tournament");
    assert_eq!(view["quiet_left"], 194);
    assert_eq!(view["refused"], json!([{"move": "e5-e4", "code": "two-squares"}]));
    assert!(!view["legal"].as_array().unwrap().contains(&json!("e5-e4")));
    players[0].play(6, "e5-e4").await.refused(422, "two-squares");
    let waiting = players[1].view().await;
    assert_eq!([&waiting["legal"], &waiting["refused"]], [&json!([]); 2]);
}

#[tokio::test]
async fn an_endless_chase_is_refused() {
    let server = TestServer::new().await;
    let pieces = json!([
        {"square": "e4", "side": "red", "rank": "X"}, {"square": "e6", "side": "blue", "rank": "5"}
    ]);
    let mut moves = vec!["e4-e5", "e6-f6", "e5-e6", "f6-f5", "e6-f6", "f5-e5", "f6-f5", "e5-e6"];
    let board = |moves: &[&str]| json!({"pieces": pieces, "moves": moves, "rules": "tournament"});
    let view = server.post("/api/practice", board(&moves)).await.ok();
    assert_eq!(view["refused"], json!([{"move": "f5-e5", "code": "chase"}]));
    moves.push("f5-e5");
    assert!(
        server.post("/api/practice", board(&moves)).await.refused(422, "chase").contains("ply 9")
    );
}

#[tokio::test]
async fn a_fight_says_what_happened_and_why() {
    let server = TestServer::new().await;
    for (attacker, defender, rules, winner, reason) in [
        ("7", "5", "basic", "attacker", "higher-rank"),
        ("1", "9", "basic", "defender", "higher-rank"),
        ("5", "5", "basic", "neither", "tie"),
        ("5", "5", "basic ties=attacker", "attacker", "attacker-wins-tie"),
        ("6", "B", "basic", "defender", "bomb-stays"),
        ("6", "B", "basic bombs=once", "neither", "bomb-spent"),
        ("3", "B", "basic", "attacker", "miner-clears-bomb"),
        ("1", "X", "basic", "attacker", "spy-takes-marshal"),
        ("2", "F", "basic", "attacker", "flag-taken"),
    ] {
        let pieces = json!([
            {"square": "a1", "side": "red", "rank": attacker},
            {"square": "a2", "side": "blue", "rank": defender},
            {"square": "j10", "side": "blue", "rank": "4"},
        ]);
        let board = json!({"pieces": pieces, "moves": ["a1-a2"], "rules": rules});
        let view = server.post("/api/practice", board).await.ok();
        let fight =
            json!({"attacker": attacker, "defender": defender, "winner": winner, "reason": reason});
        assert_eq!(view["moves"], json!([{"move": "a1-a2", "side": "red", "fight": fight}]));
        let lost = u8::from(winner != "attacker");
        assert_eq!(view["graveyard"]["red"], json!([{"rank": attacker, "total": 1, "lost": lost}]));
    }
}

/// Red's marshal takes Blue's miner on e6 at the third ply, and two quiet plies follow.
const SKIRMISH: [&str; 5] = ["e4-e5", "e7-e6", "e5-e6", "j8-i8", "a3-b3"];

#[tokio::test]
async fn memory_aids_remember_for_both_players() {
    let server = TestServer::new().await;
    let players = server.playing(json!({})).await;
    play_all(&players, &SKIRMISH).await;
    for player in [&players[0], &players[1], &players[0].spectator()] {
        let view = player.view().await;
        let marshal = piece_on(&view, "e6");
        assert_eq!(
            json!([marshal["rank"], marshal["moved"], marshal["seen"]]),
            json!(["X", true, true])
        );
        assert_eq!(
            [&piece_on(&view, "b3")["moved"], &piece_on(&view, "b3")["seen"]],
            [true, false]
        );
        assert_eq!(view["moves"][2]["fight"]["defender"], "3");
    }
}

#[tokio::test]
async fn without_memory_aids_the_server_forgets_old_moves_and_fights() {
    let server = TestServer::new().await;
    let [red, blue] = server.playing(json!({"aids": false})).await;
    let mut socket = blue.socket().await;
    let mut attackers = Vec::new();
    for (ply, notation) in SKIRMISH.iter().enumerate() {
        [&red, &blue][ply % 2].play(ply, notation).await.ok();
        socket.until_ply(ply + 1).await;
        attackers.extend(socket.moves.get(2).map(|played| played["fight"]["attacker"].clone()));
    }
    assert_eq!(attackers, [json!("X"), json!("X"), Value::Null]);
    let view = blue.view().await;
    let bare = json!({"attacker": null, "defender": null, "winner": "attacker", "reason": null});
    assert_eq!(view["moves"][2]["fight"], bare);
    assert_eq!(view["moves"], json!(socket.moves));
    let squares = |moves: &[Value]| moves.iter().map(|it| it["move"].clone()).collect::<Vec<_>>();
    assert_eq!(squares(&socket.moves), ["", "", "", SKIRMISH[3], SKIRMISH[4]]);
    let marshal = piece_on(&view, "e6");
    assert_eq!(
        json!([marshal["rank"], marshal["moved"], marshal["seen"]]),
        json!([null, false, false])
    );

    red.act("resign").await.ok();
    socket.until_over().await;
    assert_eq!(socket.moves[2]["fight"]["attacker"], "X");
    assert_eq!(squares(&socket.moves), SKIRMISH);
}

#[tokio::test]
async fn only_new_moves_are_sent_to_whoever_has_the_old_ones() {
    let server = TestServer::new().await;
    let players = server.playing(json!({})).await;
    play_all(&players, &SHUFFLE).await;
    let mut socket = players[1].socket().await;
    assert_eq!(socket.next().await["moves"].as_array().unwrap().len(), 4);

    let reply = players[0].post("moves?since=4", json!({"ply": 4, "move": "f4-f5"})).await.ok();
    for view in [reply, socket.until_ply(5).await] {
        assert_eq!(view["moves_from"], 4);
        assert_eq!(view["moves"], json!([{"move": "f4-f5", "side": "red"}]));
    }
    assert_eq!(players[0].view().await["moves"], json!(socket.moves));
    assert_eq!(players[0].get("?since=99").await.ok()["moves_from"], 5);
}

#[tokio::test]
async fn a_walled_in_army_loses_at_once() {
    let server = TestServer::new().await;
    let walled = "BB22BB22BB/X988777666/6555544443/333322221F";
    let sound = "262X749426/5824261285/B57B65B723/33BFB34B23";
    for (setups, result) in
        [([walled, sound], "blue"), ([sound, walled], "red"), ([walled; 2], "draw")]
    {
        let players = server.seated(json!({"variant": "classic"})).await;
        for (player, setup) in players.iter().zip(setups) {
            player.set_up(setup).await.ok();
        }
        assert_ended(&players[0], result, "no-moves").await;
    }
}

#[tokio::test]
async fn long_games_are_drawn() {
    let server = TestServer::with(|config| config.limits.game_plies = 6).await;
    let quiet = server.playing(json!({"rules": "basic quiet-limit=4"})).await;
    play_all(&quiet, &SHUFFLE).await;
    assert_ended(&quiet[0], "draw", "quiet-limit").await;

    let endless = server.playing(json!({"rules": "basic"})).await;
    play_all(&endless, &SHUFFLE.repeat(2)[..6]).await;
    assert_ended(&endless[0], "draw", "move-limit").await;
}

#[tokio::test]
async fn a_player_may_resign_even_before_setting_up() {
    let server = TestServer::new().await;
    let [_, blue] = server.playing(json!({})).await;
    blue.act("resign").await.ok();
    assert_ended(&blue, "red", "resignation").await;

    let [red, _] = server.seated(json!({})).await;
    assert_eq!(red.act("resign").await.ok()["result"], "blue");
    red.set_up(ARMY).await.refused(409, "game-over");
    red.get("/record").await.refused(404, "no-record");
}

#[tokio::test]
async fn bad_terms_are_refused_by_name() {
    let server = TestServer::new().await;
    for (terms, code, cause) in [
        (json!({}), "bad-request", "opponent"),
        (json!({"opponent": "ghost"}), "bad-request", "ghost"),
        (json!({"opponent": "computer", "level": 6}), "bad-level", "1 to 5"),
        (json!({"opponent": "computer", "level": -1}), "bad-level", "1 to 5"),
        (json!({"opponent": "computer", "strength": 0}), "bad-level", "1 to 20"),
        (json!({"opponent": "computer", "strength": 257}), "bad-level", "1 to 20"),
        (json!({"opponent": "computer", "level": 1, "strength": 20}), "bad-level", "level 5"),
        (json!({"opponent": "friend", "rules": "basic chase=maybe"}), "bad-rules", "chase"),
        (json!({"opponent": "friend", "clock": {"minutes": 0}}), "bad-clock", "minutes"),
        (json!({"opponent": "friend", "clock": {"minutes": 5, "days": 1}}), "bad-clock", "either"),
        (json!({"opponent": "friend", "clock": {"days": 1e300}}), "bad-clock", "days"),
        (json!({"opponent": "friend", "clock": {"hours": 1}}), "bad-request", "hours"),
        (json!({"opponent": "friend", "name": "a\nb"}), "bad-name", "control"),
    ] {
        let message = server.post("/api/games", terms).await.refused(400, code);
        assert!(message.contains(cause), "{message}");
    }
    server.send("POST", "/api/games", &[], "{").await.refused(400, "bad-request");
    server.get("/api/games/AAAAAAAAAAAA").await.refused(404, "game-not-found");
    server.get("/api/games/%00%FF").await.refused(404, "game-not-found");
}
