//! Each tournament's place in memory: a lock, and those who wait for its next version.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

#[derive(Default)]
pub struct Desk {
    /// Only spares this server's requests from racing. Between servers, the version decides.
    pub turn: tokio::sync::Mutex<()>,
    /// The version that was last heard of.
    pub latest: watch::Sender<i64>,
}

#[derive(Default)]
pub struct Desks(Mutex<HashMap<String, Arc<Desk>>>);

impl Desks {
    pub fn of(&self, id: &str) -> Arc<Desk> {
        self.0.lock().entry(id.to_owned()).or_default().clone()
    }

    /// Those that somebody waits at. The ones that nobody uses are forgotten.
    pub fn watched(&self) -> Vec<(String, Arc<Desk>)> {
        let mut desks = self.0.lock();
        desks.retain(|_, desk| Arc::strong_count(desk) > 1);
        let watched = desks.iter().filter(|(_, desk)| desk.latest.receiver_count() > 0);
        watched.map(|(id, desk)| (id.clone(), desk.clone())).collect()
    }
}
