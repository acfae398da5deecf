//! Everything sent over whole games is captured, and holds no rank that the receiver may not know.
//!
//! Two checks that do not lean on each other. The ranks in each view are compared with a ledger of
//! what fights and long moves have shown. And the same moves are played again with one side's
//! unshown ranks swapped round, which must change no byte for the other side or a spectator,
//! whichever field might have carried it.

use std::collections::HashSet;

use serde_json::{Value, json};
use vaandel_ai::Player as _;
use vaandel_ai::scripted::Greedy;
use vaandel_rules::{Game, Rules, Setup, Side, Variant};

use crate::support::*;

/// A game that ends within `longest` plies, with unshown ranks left to swap on both sides.
fn script(variant: Variant, longest: usize) -> (Game, [Game; 2]) {
    let attempt = |seed: u64| {
        let mut player = Greedy::new(seed);
        let mut game =
            Game::new(Rules::TOURNAMENT, &player.setup(variant), &player.setup(variant)).ok()?;
        while game.outcome().is_none() {
            game.try_play(player.choose(&game.view(game.position().turn()))?).ok()?;
        }
        let fits = (longest / 3..=longest).contains(&game.history().len());
        let twins = [twin(&game, Side::Red)?, twin(&game, Side::Blue)?];
        fits.then_some((game, twins))
    };
    (0..5000).find_map(attempt).expect("some seed gives such a game")
}

/// The same moves, with the ranks of `side` that are never shown passed round.
fn twin(game: &Game, side: Side) -> Option<Game> {
    let (position, mut cells) = (game.position(), *game.setup(side).cells());
    for moved in [false, true] {
        let unshown = position.pieces(side).filter(|&(square, piece)| {
            position.shown_rank(piece).is_none() && position.moved().contains(square) == moved
        });
        let slots: Vec<_> = unshown.map(|(_, piece)| piece.slot()).collect();
        slots.windows(2).for_each(|pair| cells.swap(pair[0], pair[1]));
    }
    let mut setups = Side::ALL.map(|side| *game.setup(side));
    setups[side.index()] = Setup::new(cells).ok().filter(|setup| setup != game.setup(side))?;
    let mut twin = Game::new(*game.rules(), &setups[0], &setups[1]).ok()?;
    game.history().iter().try_for_each(|ply| twin.try_play(ply.mv).ok().map(drop))?;
    twin.outcome().map(|_| twin)
}

/// What Red, Blue and a spectator are sent before the game is over.
async fn capture(server: &Client, game: &Game, aids: bool) -> [Vec<Value>; 3] {
    let [red, blue] = server.seated(json!({"variant": game.variant().name(), "aids": aids})).await;
    let receivers = [red.clone(), blue, red.spectator()];
    let mut sockets =
        [receivers[0].socket().await, receivers[1].socket().await, receivers[2].socket().await];
    let mut replies: [Vec<Value>; 3] = Default::default();

    let plies = game.history().iter().enumerate();
    let setups = Side::ALL
        .map(|side| (side, "PUT", "/setup".into(), json!({"setup": game.setup(side).to_string()})));
    let moves = plies.map(|(n, ply)| {
        (
            ply.side,
            "POST",
            format!("/moves?since={n}"),
            json!({"ply": n, "move": ply.mv.to_string()}),
        )
    });
    for socket in &mut sockets {
        socket.next().await;
    }
    for (step, (side, method, route, body)) in setups.into_iter().chain(moves).enumerate() {
        let reply = receivers[side.index()].send(method, &route, body).await.ok();
        for socket in &mut sockets {
            socket.until(|view| view["version"].as_i64() >= reply["version"].as_i64()).await;
        }
        let (over, ply) = (reply["phase"] == "over", reply["ply"].as_u64().unwrap() as usize);
        replies[side.index()].push(reply);
        if step % 40 == 0 && !over {
            for (receiver, replies) in receivers.iter().zip(&mut replies) {
                replies.push(receiver.view().await);
                replies.push(receiver.get("/record").await.text().into());
                // Trying to move the other side's piece must not tell whether it is a bomb.
                for probe in ["a1-a2", "j10-j9", "a1-a9"] {
                    replies.push(receiver.play(ply + 1, probe).await.text().into());
                }
            }
            let enemy = game.rewound(ply).position().occupied(side);
            for square in enemy {
                let probe = receivers[(!side).index()].play(ply, &format!("{square}-e5")).await;
                replies[(!side).index()].push(probe.text().into());
            }
        }
    }
    for (replies, socket) in replies.iter_mut().zip(sockets) {
        replies.extend(socket.heard);
        assert_eq!(replies.last().unwrap()["phase"], "over");
        replies.retain(|message| message["phase"] != "over");
        for view in replies.iter_mut().filter_map(Value::as_object_mut) {
            view.remove("id");
        }
    }
    replies
}

/// Checks each view against the squares whose ranks the moves alone have shown.
fn assert_only_shown_ranks(game: &Game, receiver: Option<Side>, aids: bool, messages: &[Value]) {
    let mut ledger = vec![HashSet::new()];
    for ply in game.history() {
        let mut shown: HashSet<String> = ledger.last().unwrap().clone();
        let known = shown.remove(&ply.mv.from.to_string()) || ply.mv.from.distance(ply.mv.to) > 1;
        shown.remove(&ply.mv.to.to_string());
        shown.extend((aids && (known || ply.fight.is_some())).then(|| ply.mv.to.to_string()));
        ledger.push(shown);
    }
    let views: Vec<_> = messages.iter().filter(|message| message.is_object()).collect();
    assert!(views.len() > game.history().len());
    for view in views {
        let shown = &ledger[view["ply"].as_u64().unwrap() as usize];
        for piece in view["pieces"].as_array().unwrap() {
            let own = piece["side"].as_str() == receiver.map(Side::name);
            let may_know = own || shown.contains(piece["square"].as_str().unwrap());
            assert_eq!(piece["rank"].is_string(), may_know, "{piece} at ply {}", view["ply"]);
        }
    }
}

async fn assert_no_leak(variant: Variant, longest: usize, aids: bool) {
    let server = TestServer::new().await;
    let (game, twins) = script(variant, longest);
    let sent = capture(&server, &game, aids).await;
    for (receiver, messages) in [Some(Side::Red), Some(Side::Blue), None].into_iter().zip(&sent) {
        assert_only_shown_ranks(&game, receiver, aids, messages);
    }
    for (swapped, twin) in twins.iter().enumerate() {
        let sent_by_twin = capture(&server, twin, aids).await;
        for receiver in 0..3 {
            let same = sent[receiver] == sent_by_twin[receiver];
            assert_eq!(same, receiver != swapped, "receiver {receiver}, side {swapped} swapped");
        }
    }
}

#[tokio::test]
async fn a_classic_game_leaks_nothing() {
    assert_no_leak(Variant::Classic, 200, true).await;
}

#[tokio::test]
async fn a_duel_without_memory_aids_leaks_nothing() {
    assert_no_leak(Variant::Duel, 60, false).await;
}

#[tokio::test]
async fn a_setup_that_was_never_played_stays_private() {
    let server = TestServer::new().await;
    let walled = "BB22BB22BB/X988777666/6555544443/333322221F";
    let secret = "262X749426/5824261285/B57B65B723/33BFB34B23";
    // The stranger resigns without a setup, resigns with one, or sends one that loses at once.
    for setup in [None, Some("33BFB34B23/5824261285/B57B65B723/262X749426"), Some(walled)] {
        let [host, stranger] = server.seated(json!({"variant": "classic"})).await;
        host.set_up(secret).await.ok();
        let mut socket = stranger.socket().await;
        if let Some(setup) = setup {
            stranger.set_up(setup).await.ok();
        }
        stranger.act("resign").await;

        for view in [socket.until_over().await, stranger.spectator().view().await] {
            assert_eq!(json!([view["setups"]["red"], view["has_record"]]), json!([null, false]));
            let mut pieces = view["pieces"].as_array().unwrap().iter();
            assert!(pieces.all(|piece| piece["side"] == "blue" || piece["rank"].is_null()));
        }
        stranger.get("/record").await.refused(404, "no-record");
        for rest in ["", "/record", "/positions/0", "/beliefs/0", "/review"] {
            server.get(&format!("/api/replays/{}{rest}", host.id)).await.refused(404, "no-record");
        }
        assert_eq!(crate::seats::my_games(&server, &[&stranger]).await[0]["has_record"], false);
        assert_eq!(host.view().await["setups"]["red"], secret);
    }
}

#[tokio::test]
async fn only_whoever_made_a_game_alone_gets_its_record_without_a_move() {
    let server = TestServer::new().await;
    let red = server.create(crate::computer::from_start("red", &[])).await;
    red.act("resign").await.ok();
    assert_eq!(red.get("/record").await.status, 200);
    red.spectator().get("/record").await.refused(404, "no-record");
    red.with_token(&json!("guess")).get("/record").await.refused(404, "no-record");
}
