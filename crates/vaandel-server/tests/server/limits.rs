//! Beyond each limit comes a clear refusal, and running games are unharmed.

use std::num::NonZeroU32;

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::*;

async fn handshake_status(player: &Player, headers: wire::Headers<'_>) -> u16 {
    match wire::open_socket(player.client.address, &player.id, headers).await {
        Ok(_) => 101,
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn sizes_are_limited() {
    let server = TestServer::with(|config| {
        (config.limits.body_bytes, config.limits.name_length, config.limits.game_plies) =
            (500, 5, 4);
    });
    let server = server.await;
    let [red, _] = server.playing(json!({"name": "Zoë😀!"})).await;
    let named =
        |name: String| server.post("/api/games", json!({"opponent": "local", "name": name}));
    assert!(named("x".repeat(6)).await.refused(400, "bad-name").contains('5'));
    assert!(named("x".repeat(600)).await.refused(413, "too-large").contains("500"));
    server
        .post("/api/games", crate::computer::from_start("red", &SHUFFLE))
        .await
        .refused(413, "too-large");

    let mut socket = red.socket().await;
    socket.stream.send(Message::text("x".repeat(1025))).await.unwrap();
    assert_eq!(socket.error().await, "too-large");
    red.play(0, "e4-e5").await.ok();
}

#[tokio::test]
async fn games_and_sockets_are_counted_for_each_client() {
    let server = TestServer::with(|config| {
        config.limits.games_per_hour = NonZeroU32::new(2).unwrap();
        config.limits.sockets_per_client = 2;
    });
    let server = server.await;
    let [red, blue] = server.playing(json!({})).await;
    server.create(json!({"opponent": "local"})).await;
    // Without a trusted proxy, this header changes nothing.
    let forged = [("x-forwarded-for", "192.0.2.1")];
    let third = server.send("POST", "/api/games", &forged, json!({"opponent": "local"})).await;
    third.refused(429, "too-many-games");
    let wait: u64 = third.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((900..=1800).contains(&wait), "at two an hour, the next is in half an hour: {wait}");

    let (mut kept, closed) = (blue.socket().await, red.socket().await);
    assert_eq!(handshake_status(&red, &[]).await, 429);
    red.get("?wait=999").await.refused(429, "too-many-sockets");
    red.play(0, "e4-e5").await.ok();
    kept.until_ply(1).await;
    drop(closed);
    eventually(async || (handshake_status(&red, &[]).await == 101).then_some(())).await;
}

#[tokio::test]
async fn a_flood_from_one_client_spares_the_others() {
    let server = TestServer::with(|config| {
        (config.trust_proxy, config.limits.requests_per_second) = (true, NonZeroU32::MIN);
    });
    let server = server.await;
    let [red, _] = server.playing(json!({})).await;
    for attempt in 0.. {
        // Only the last address is the proxy's word.
        let list = format!("198.51.100.{attempt}, 192.0.2.1");
        let reply = server.send("GET", "/api/lobby", &[("x-forwarded-for", &list)], "").await;
        if reply.status != 200 {
            reply.refused(429, "rate-limited");
            assert!(attempt >= 10, "a burst is allowed");
            break;
        }
        assert!(attempt < 250, "the flood was never refused");
    }
    red.play(0, "e4-e5").await.ok();

    let mut socket = red.socket().await;
    for _ in 0..250 {
        socket.stream.feed(Message::text("hello")).await.unwrap();
    }
    socket.stream.flush().await.unwrap();
    assert_eq!(socket.error().await, "rate-limited");
}

#[tokio::test]
async fn other_sites_are_kept_out() {
    let server =
        TestServer::with(|config| config.public_url = Some("https://play.example".into())).await;
    let [red, _] = server.playing(json!({})).await;
    let own = format!("http://{}", server.address);
    for (origin, allowed) in [
        (own.as_str(), true),
        ("https://play.example", true),
        ("https://other.example", false),
        ("https://play.example.other.example", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        let headers = [("origin", origin)];
        assert_eq!(
            handshake_status(&red, &headers).await,
            if allowed { 101 } else { 403 },
            "{origin}"
        );
        let reply = server.send("POST", "/api/games", &headers, json!({"opponent": "local"})).await;
        if allowed { drop(reply.ok()) } else { drop(reply.refused(403, "bad-origin")) }
    }
    for host in ["localhost:80", "[::1]:1815", "Play.Example"] {
        server.send("GET", "/api/server", &[("host", host)], "").await.ok();
    }
    for host in ["other.example", "localhost.other.example:1815"] {
        server.send("GET", "/api/server", &[("host", host)], "").await.refused(403, "bad-host");
    }
    assert_eq!(handshake_status(&red, &[("authorization", "Bearer guess")]).await, 401);
}

#[tokio::test]
async fn stalled_uploads_do_not_fill_the_computers_queue() {
    let server = TestServer::with(|config| config.limits.computer_queue = 10).await;
    let address = server.address;
    let head =
        format!("POST /api/setups/read HTTP/1.1\r\nHost: {address}\r\nContent-Length: 9\r\n\r\n");
    let mut stalled = Vec::new();
    for _ in 0..12 {
        let mut stream = std::net::TcpStream::connect(address).unwrap();
        std::io::Write::write_all(&mut stream, head.as_bytes()).unwrap();
        stalled.push(stream);
    }
    let refusal = async || {
        Some(server.post("/api/setups/read", json!({})).await).filter(|reply| reply.status == 429)
    };
    assert!(eventually(refusal).await.refused(429, "rate-limited").contains("at once"));
    server.get("/api/setups/suggestion").await.ok();
}

#[tokio::test]
async fn a_forwarded_address_counts_with_or_without_its_port() {
    let server = TestServer::with(|config| {
        (config.trust_proxy, config.limits.games_per_hour) = (true, NonZeroU32::MIN);
    });
    let server = server.await;
    for (address, status) in [
        ("192.0.2.1:50123", 200),
        ("192.0.2.2:50123", 200),
        ("192.0.2.1", 429),
        ("[2001:db8::1]:443", 200),
        ("[2001:db8::1]", 429),
        ("2001:db8::1", 429),
    ] {
        let headers = [("x-forwarded-for", address)];
        let reply = server.send("POST", "/api/games", &headers, json!({"opponent": "local"})).await;
        assert_eq!(reply.status, status, "{address}");
    }
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped() {
    let server = TestServer::with(|config| {
        config.limits.write_timeout = std::time::Duration::from_millis(200);
    });
    let server = server.await;
    let request = format!("GET /api/openapi.json HTTP/1.1\r\nHost: {}\r\n\r\n", server.address);
    let stream = tokio::net::TcpStream::connect(server.address).await.unwrap();
    let is_dropped = || {
        let sent = stream.try_write(request.repeat(20).as_bytes());
        sent.is_err_and(|error| error.kind() != std::io::ErrorKind::WouldBlock)
    };
    eventually(async || is_dropped().then_some(())).await;
    server.get("/api/health").await.ok();
}
