//! A PostgreSQL that is stopped, lacks the database, demands TLS or goes silent.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::process::{Served, serve};
use crate::support::vaandel;

fn refusal_to_start(listener_port: u16, query: &str) -> String {
    let url = format!("postgres://ada:sesame@127.0.0.1:{listener_port}/games{query}");
    let said = vaandel(&["serve", "--listen", "127.0.0.1:0", "--database", &url]).expect_status(1);
    assert!(!said.stderr.contains("sesame"), "{said:?}");
    said.stderr
}

#[test]
fn a_stopped_one_is_named() {
    // While a connection holds its end, no other test can get the port, and nothing listens there.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let held = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let port = held.local_addr().unwrap().port();
    let said = refusal_to_start(port, "");
    assert!(said.contains(&format!("PostgreSQL is not running at 127.0.0.1:{port}")), "{said}");
}

/// The port of a stand-in that answers every client with this error.
fn refusing(code: &'static str, message: &'static str) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        let fields = format!("SFATAL\0VFATAL\0C{code}\0M{message}\0\0");
        let length = (fields.len() as u32 + 4).to_be_bytes();
        for mut client in listener.incoming().flatten() {
            let _ = client.read(&mut [0; 1024]);
            let _ = client.write_all(&[b"E", &length[..], fields.as_bytes()].concat());
        }
    });
    port
}

#[test]
fn a_database_that_was_never_made_is_named_with_the_cure() {
    let port = refusing("3D000", "database \"games\" does not exist");
    let said = refusal_to_start(port, "?sslmode=disable");
    assert!(said.contains("no such database") && said.contains("createdb"), "{said}");
}

#[test]
fn one_that_demands_tls_is_named_with_the_cure() {
    let message = "no pg_hba.conf entry for host \"127.0.0.1\", user \"ada\", \
                   database \"games\", no encryption";
    let port = refusing("28000", message);
    let said = refusal_to_start(port, "?sslmode=disable");
    assert!(said.contains("without TLS") && said.contains("postgres-tls"), "{said}");
    let said = refusal_to_start(port, "?sslmode=require");
    assert!(said.contains("asks for TLS") && said.contains("postgres-tls"), "{said}");
}

/// Passes connections on to PostgreSQL. After a failover, those that were open swallow everything
/// and never close, and new ones work.
struct Relay {
    url: String,
    failovers: Arc<AtomicUsize>,
}

impl Relay {
    fn to(url: &str) -> Self {
        let parsed: ureq::http::Uri = url.parse().unwrap();
        let place = parsed.authority().unwrap().as_str().rsplit('@').next().unwrap();
        let target = (parsed.host().unwrap().to_owned(), parsed.port_u16().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = url.replace(place, &listener.local_addr().unwrap().to_string());
        let relay = Self { url, failovers: Arc::default() };
        let failovers = relay.failovers.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let far = TcpStream::connect(&target).unwrap();
                let born = failovers.load(Ordering::SeqCst);
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let failovers = failovers.clone();
                    thread::spawn(move || {
                        pass(from, to, || failovers.load(Ordering::SeqCst) == born)
                    });
                }
            }
        });
        relay
    }
}

fn pass(mut from: TcpStream, mut to: TcpStream, is_alive: impl Fn() -> bool) {
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        if is_alive() {
            let _ = to.write_all(&buffer[..length]);
        }
    }
    if is_alive() {
        let _ = to.shutdown(Shutdown::Both);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn silent_connections_are_logged_and_replaced_within_a_minute() {
    let url = std::env::var("VAANDEL_TEST_POSTGRES");
    let relay =
        Relay::to(&url.expect("VAANDEL_TEST_POSTGRES must hold a URL; see CONTRIBUTING.md"));
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = serve(&relay.url);
    command.stderr(log.reopen().unwrap());
    let served = Served::start(command);
    let game = served.local_game().unwrap();
    let notices = || served.metric("vaandel_notices_total");
    let is_back_after = |ply: usize, notation: &str| {
        let (since, route) = (Instant::now(), format!("/games/{}/moves", game.id));
        let until = |what: &str, is_done: &dyn Fn() -> bool| {
            while !is_done() {
                assert!(since.elapsed() < Duration::from_secs(60), "{what}");
                thread::sleep(Duration::from_millis(200));
            }
        };
        let body = json!({"ply": ply, "move": notation});
        let status = |method, route: &str, body| {
            served.call(method, route, &game.tokens[ply % 2], body).unwrap().0
        };
        until("no move is taken", &|| status("POST", &route, body.clone()) == 200);
        let before = notices();
        let change = || status("POST", "/games", json!({"opponent": "local"}));
        until("no notice comes", &|| change() == 200 && notices() > before);
        until("it is not healthy", &|| status("GET", "/health", json!(null)) == 200);
    };
    is_back_after(0, "e4-e5");
    relay.failovers.fetch_add(1, Ordering::SeqCst);
    is_back_after(1, "f7-f6");

    let log = std::fs::read_to_string(log.path()).unwrap();
    let silences = || log.lines().filter(|line| line.contains("the connection was silent"));
    assert!(silences().any(|line| line.contains("notifications")), "{log}");
    assert!(silences().any(|line| !line.contains("notifications")), "{log}");
}
