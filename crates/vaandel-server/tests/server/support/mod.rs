//! A server to test, and players for it. Nothing here waits a fixed time for something to happen.

#[macro_use]
mod database;
mod client;
mod member;
pub mod wire;

use std::net::TcpListener;
use std::ops::Deref;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;
use vaandel_server::{Config, Server};

pub use client::{Client, Player, Reply, Socket};
pub use database::Database;
pub use member::{Member, PASSWORD};

/// A Barrage army. As Red: scouts a4 and j3, marshal e4, miner f4, flag j4, general a3, spy i3 and
/// bomb a1. As Blue: scouts j7 and a8, marshal f7, miner e7, flag a7, general j8 and spy b8.
pub const ARMY: &str = "2...X3...F/9.......12/........../B.........";
/// With that army on both sides: a scout takes the flag, for Red and for Blue.
pub const WINNING_MOVES: [&str; 2] = ["a4-a7", "j7-j4"];
/// Both marshals step out and back.
pub const SHUFFLE: [&str; 4] = ["e4-e5", "f7-f6", "e5-e4", "f6-f7"];

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// Tries until it gets something.
pub async fn eventually<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let trying = async {
        loop {
            match attempt().await {
                Some(value) => return value,
                None => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, trying).await.expect("it never happened")
}

/// A server with a runtime of its own, so that it can die with all its tasks.
pub struct TestServer {
    client: Client,
    /// Sending stops the server gracefully, and dropping crashes it.
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
    _database: Option<Database>,
}

impl TestServer {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(configure: impl FnOnce(&mut Config)) -> Self {
        let database = Database::sqlite();
        let mut server = Self::on_with(&database, configure).await;
        server._database = Some(database);
        server
    }

    pub async fn on(database: &Database) -> Self {
        Self::on_with(database, |_| {}).await
    }

    pub async fn on_with(database: &Database, configure: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::new(&database.url);
        configure(&mut config);
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (ready, address) = oneshot::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(async {
                let server = Server::start(listener, config).await.unwrap();
                ready.send(server.address()).unwrap();
                let shutdown = tokio_util::sync::CancellationToken::new();
                let crash = async {
                    if stopped.await.is_ok() {
                        shutdown.cancel();
                        std::future::pending::<()>().await;
                    }
                };
                tokio::select! {
                    () = server.run_until(shutdown.cancelled()) => {}
                    () = crash => {}
                }
            });
        });
        let client = Client { address: address.await.expect("the server did not start") };
        Self { client, stop: Some(stop), thread: Some(thread), _database: None }
    }

    pub async fn shut_down(mut self) {
        self.stop.take().unwrap().send(()).unwrap();
        let thread = self.thread.take().unwrap();
        tokio::task::spawn_blocking(|| thread.join().unwrap()).await.unwrap();
    }

    pub fn crash(self) {}
}

impl Deref for TestServer {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.stop = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
