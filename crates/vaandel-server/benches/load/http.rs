//! The HTTP connections of one player, or those that a proxy keeps for all.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hyper::body::Bytes;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::wire::Connection;

pub struct Http {
    idle: Mutex<Vec<Connection>>,
    turns: Semaphore,
}

impl Http {
    pub async fn open(server: SocketAddr, connections: usize) -> Result<Arc<Self>> {
        let mut idle = Vec::new();
        for _ in 0..connections {
            idle.push(Connection::open(server).await?);
        }
        Ok(Arc::new(Self { idle: Mutex::new(idle), turns: Semaphore::new(connections) }))
    }

    /// Fails unless the server says yes.
    pub async fn call(
        &self,
        method: &str,
        path: &str,
        cookie: &str,
        body: impl ToString,
    ) -> Result<Bytes> {
        let _turn = self.turns.acquire().await?;
        let mut connection = self.idle.lock().pop().context("a connection has failed")?;
        let reply = connection.send(method, path, &[("cookie", cookie)], body.to_string()).await?;
        // At the far end, so that none is idle for so long that the server closes it.
        self.idle.lock().insert(0, connection);
        ensure!(reply.status().is_success(), "{path}: {}", String::from_utf8_lossy(reply.body()));
        Ok(reply.into_body())
    }
}
