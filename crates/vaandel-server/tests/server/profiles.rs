//! Profiles: their results and games, and the privacy of those.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::ratings::{between, win};
use crate::support::*;

on_both_databases!(
    games_are_searched_and_exported,
    pages_leave_out_no_game_even_of_one_instant,
    a_private_members_games_are_on_nobodys_list,
    a_guests_game_comes_along_into_the_profile,
    a_member_takes_their_ratings_along_and_leaves_no_game_open,
);

fn ids(reply: Reply) -> Vec<String> {
    let games = reply.ok()["games"].take();
    games.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().into()).collect()
}

fn records_in(reply: Reply) -> usize {
    assert_eq!(reply.status, 200, "{}", reply.text());
    vaandel_records::vgn::Reader::new(&reply.body[..]).unwrap().map(Result::unwrap).count()
}

async fn set_private(member: &Member, private: bool) {
    member.put("/api/account/settings", json!({"private": private})).await.ok();
}

async fn games_are_searched_and_exported(database: Database) {
    let server = TestServer::on(&database).await;
    let members = join_all(["Zoë", "Bob", "Cat"].map(|name| server.sign_up(name))).await;
    let [zoe, bob, cat] = &members[..] else { panic!() };
    let won = win([zoe, bob], true).await.id;
    let lost = win([cat, zoe], false).await.id;
    let practice = zoe
        .create(json!({"opponent": "computer", "start": {"red_setup": ARMY, "blue_setup": ARMY}}))
        .await;
    practice.play(0, WINNING_MOVES[0]).await.ok();
    between([zoe, bob], false).await[0].play(0, SHUFFLE[0]).await.ok();

    let profile = server.get("/api/members/ZO%C3%8B").await.ok();
    assert_eq!(profile["name"], "Zoë");
    assert_eq!(profile["results"], json!({"wins": 2, "draws": 0, "losses": 1}));
    let games = server.get("/api/members/Zo%C3%AB/games").await.ok()["games"].take();
    let (first, second) = (&games[2]["ended_at"], &games[1]["ended_at"]);
    let opponent = json!({"name": "Bob", "member": true, "bot": false, "strength": null});
    assert_eq!(
        games[2],
        json!({"id": won, "side": "red", "opponent": opponent, "variant": "barrage",
            "result": "win", "ending": "flag", "plies": 1, "ended_at": first, "rated": true,
            "rating_change": 162})
    );
    assert!(games[0]["opponent"]["strength"].is_i64() && games[0]["opponent"]["member"] == false);

    for (search, found) in [
        ("variant=barrage&opponent=", vec![&practice.id, &lost, &won]),
        ("variant=classic", vec![]),
        ("opponent=+cAT+", vec![&lost]),
        ("opponent=Cat&result=win", vec![]),
        ("opponent=%27%20OR%201=1%00", vec![]),
        ("result=win", vec![&practice.id, &won]),
        ("rated=true", vec![&won]),
        (&format!("from={second}"), vec![&practice.id, &lost]),
        (&format!("from={first}&until={second}"), vec![&won]),
    ] {
        let ask = async |what| server.get(&format!("/api/members/Zo%C3%AB/{what}?{search}")).await;
        assert_eq!(Vec::from_iter(&ids(ask("games").await)), found, "{search}");
        assert_eq!(records_in(ask("record").await), found.len(), "{search}");
    }
    let record = server.get(&format!("/api/games/{won}/record")).await;
    assert!(record.text().contains("[Rated \"yes\"]"));
    assert_eq!(server.get("/api/members/Bob/record").await.text().trim(), record.text().trim());
    for search in ["result=won", "from=yesterday", "after=2", "after=1-%00"] {
        server.get(&format!("/api/members/Bob/games?{search}")).await.refused(400, "bad-request");
    }
    for name in ["Nobody", "%00", "%FF"] {
        server.get(&format!("/api/members/{name}")).await.refused(404, "member-not-found");
    }
}

async fn pages_leave_out_no_game_even_of_one_instant(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let games = join_all((0..53).map(|_| win([&ann, &bob], false))).await;
    database.run("UPDATE profile_games SET ended_at = 7").await;
    let first = server.get("/api/members/Ann/games").await;
    let next = first.ok()["next"].as_str().unwrap().to_owned();
    let second = server.get(&format!("/api/members/Ann/games?after={next}")).await;
    assert_eq!(second.ok()["next"], Value::Null);
    let listed = [ids(first), ids(second)].concat();
    assert!(listed.len() == games.len() && games.iter().all(|game| listed.contains(&game.id)));
    assert_eq!(records_in(server.get("/api/members/Ann/record").await), games.len());
}

async fn a_private_members_games_are_on_nobodys_list(database: Database) {
    let server = TestServer::on(&database).await;
    let members = join_all(["Ann", "Bob", "Cat"].map(|name| server.sign_up(name))).await;
    let [ann, bob, cat] = &members[..] else { panic!() };
    win([ann, bob], true).await;
    win([bob, cat], true).await;
    set_private(ann, true).await;
    for what in ["games", "record"] {
        let path = format!("/api/members/Ann/{what}");
        server.get(&path).await.refused(403, "private");
        bob.get(&path).await.refused(403, "private");
        assert_eq!(ann.get(&path).await.status, 200);
    }
    assert_eq!(ids(server.get("/api/members/Bob/games").await).len(), 1);
    assert_eq!(ids(server.get("/api/members/Bob/games?opponent=Ann").await).len(), 0);
    for (reader, games) in [(ann, 2), (bob, 2), (cat, 1)] {
        assert_eq!(records_in(reader.get("/api/members/Bob/record").await), games);
    }
    let profile = server.get("/api/members/Ann").await.ok();
    assert_eq!((&profile["private"], &profile["results"]["wins"]), (&json!(true), &json!(1)));
}

#[track_caller]
fn assert_no_board(view: &Value) {
    let shown = ["private", "has_record", "pieces", "moves", "setups"].map(|field| &view[field]);
    assert_eq!(json!(shown), json!([true, false, [], [], {"red": null, "blue": null}]));
}

/// Tries every route that names a game, so that a new one cannot be overlooked.
#[tokio::test]
async fn no_road_by_the_games_id_leads_to_a_private_members_setup() {
    let server = TestServer::new().await;
    let (ann, cat) = (server.sign_up("Ann").await, server.sign_up("Cat").await);
    let red = ann.create(json!({"opponent": "friend", "side": "red"})).await;
    let join = red.spectator().post("join", json!({"invite": red.seat["invite"]})).await;
    let guest = server.player(join.ok());
    let mut socket = red.spectator().socket().await;
    set_private(&ann, true).await;
    for player in [&red, &guest] {
        player.set_up(ARMY).await.ok();
    }
    red.play(0, SHUFFLE[0]).await.ok();
    assert_no_board(&socket.until_ply(1).await);
    guest.play(1, WINNING_MOVES[1]).await.ok();
    let over = socket.until_over().await;
    assert_no_board(&over);
    assert_eq!(over["result"], "blue");
    assert_no_board(&cat.seat(&red.id).view().await);

    let api = server.get("/api/openapi.json").await.ok();
    let (mut closed, bearer) = (0, format!("Bearer {}", guest.token.as_ref().unwrap()));
    for (pattern, methods) in api["paths"].as_object().unwrap() {
        let path = pattern.replace("{id}", &red.id).replace("{ply}", "0");
        let is_study = pattern.starts_with("/api/replays/") || pattern == "/api/games/{id}/record";
        let methods = methods.as_object().unwrap().keys().map(|method| method.to_uppercase());
        for method in methods.filter(|_| is_study || pattern.starts_with("/api/games/")) {
            let body = json!({"tokens": [], "ply": 0, "action": "offer"});
            for reply in [
                server.send(&method, &path, &[], &body).await,
                cat.send(&method, &path, &body).await,
            ] {
                if is_study {
                    reply.refused(403, "private");
                    closed += 1;
                } else if reply.status == 200 && !path.ends_with("/ratings") {
                    assert_no_board(&reply.ok());
                }
            }
            if is_study && method == "GET" {
                let as_guest = server.send("GET", &path, &[("authorization", &bearer)], "").await;
                assert_eq!([as_guest.status, ann.get(&path).await.status], [200; 2], "{path}");
            }
        }
    }
    assert_eq!(closed, 14);
    guest.spectator().post("pack", json!({"tokens": [guest.token]})).await.ok();

    set_private(&ann, false).await;
    guest.offer("rematch", "offer").await.ok();
    assert_eq!(socket.until(|view| view["private"] == false).await["setups"]["red"], ARMY);
    assert_eq!(socket.moves.len(), 2);
    server.get(&format!("/api/replays/{}", red.id)).await.ok();
}

async fn a_guests_game_comes_along_into_the_profile(database: Database) {
    let server = TestServer::on(&database).await;
    let players = server.playing(json!({})).await;
    players[0].play(0, WINNING_MOVES[0]).await.ok();
    for (name, player) in ["Ann", "Bob"].into_iter().zip(&players) {
        let seats = json!({"seats": [{"id": player.id, "token": player.token}]});
        server.sign_up(name).await.post("/api/account/seats", seats).await.ok();
    }
    for search in ["Ann/games?opponent=Bob&result=win", "Bob/games?opponent=Ann&result=loss"] {
        let found = ids(server.get(&format!("/api/members/{search}&rated=false")).await);
        assert_eq!(found, [players[0].id.as_str()]);
    }
}

async fn a_member_takes_their_ratings_along_and_leaves_no_game_open(database: Database) {
    let server = TestServer::on(&database).await;
    let (ann, bob) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let red = win([&ann, &bob], true).await;
    let before = server.get("/api/members/Bob").await.ok();
    let data = ann.get("/api/account/export").await.ok();
    assert_eq!([&data["ratings"][0]["change"], &data["ratings"][0]["games"]], [162, 1]);
    let deleted = ann.send("DELETE", "/api/account", json!({"password": PASSWORD})).await;
    assert_eq!(deleted.status, 204);
    assert_eq!(server.get("/api/members/Bob").await.ok(), before);
    let games = bob.get("/api/members/Bob/games").await.ok();
    let nobody = json!({"name": null, "member": false, "bot": false, "strength": null});
    assert_eq!(games["games"][0]["opponent"], nobody);
    assert_eq!(records_in(bob.get("/api/members/Bob/record").await), 1);
    assert_eq!(records_in(server.get("/api/members/Bob/record").await), 0);
    red.spectator().get("/record").await.refused(403, "private");
    for table in ["ratings", "profile_games", "profile_results"] {
        let rows = database.texts(&format!("SELECT account_id FROM {table}")).await;
        assert_eq!(rows.len(), 1, "{table}");
    }
}
