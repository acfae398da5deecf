//! One plain `vaandel` for each file of games.
//!
//! The first holds a lock beside that file, which the system lifts however the program ends, and
//! writes down where it is. So no port is probed, and nobody else's server is taken for ours.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use crate::commands::serve::Addresses;

/// How long the first may take to start, or to stop.
const PATIENCE: Duration = Duration::from_secs(30);

pub enum Instance {
    First(Claim),
    Second(Running),
}

/// What the first tells later ones, which may be of another version: fields may only be added.
#[derive(Serialize, Deserialize)]
pub struct Running {
    pub version: String,
    #[serde(flatten)]
    pub addresses: Addresses,
}

/// The lock, unless the database is no file or has no place for one.
pub struct Claim(Option<Files>);

/// Withdraws the address when dropped, so that a new start waits for the lock instead.
pub struct Published(Option<PathBuf>);

/// Two, since Windows lets nobody else read a locked file.
struct Files {
    lock: File,
    address: PathBuf,
}

impl Files {
    fn beside(database: &str) -> Option<Self> {
        let file = database.strip_prefix("sqlite://")?.split('?').next()?;
        if matches!(file, "" | ":memory:") {
            return None;
        }
        let mut options = File::options();
        let lock = options.write(true).create(true).truncate(false).open(format!("{file}.lock"));
        Some(Self { lock: lock.ok()?, address: format!("{file}.address").into() })
    }

    /// Takes the lock if it is free. On a disk without locks, everybody is first.
    fn is_held_by_another(&self) -> bool {
        matches!(self.lock.try_lock(), Err(TryLockError::WouldBlock))
    }

    fn running(&self) -> Option<Running> {
        serde_json::from_slice(&fs::read(&self.address).ok()?).ok()
    }
}

pub fn is_running(database: &str) -> bool {
    Files::beside(database).is_some_and(|files| files.is_held_by_another())
}

/// Becomes the first for this database, or finds the one that is.
pub fn claim(database: &str) -> anyhow::Result<Instance> {
    let Some(files) = Files::beside(database) else { return Ok(Instance::First(Claim(None))) };
    let started = Instant::now();
    while files.is_held_by_another() {
        // First, since the holder may not yet have removed the address that a crash left.
        std::thread::sleep(Duration::from_millis(100));
        if let Some(running) = files.running() {
            return Ok(Instance::Second(running));
        }
        ensure!(
            started.elapsed() < PATIENCE,
            "another Vaandel is still starting or stopping; close its window, and try again"
        );
    }
    let _ = fs::remove_file(&files.address);
    Ok(Instance::First(Claim(Some(files))))
}

impl Claim {
    pub fn publish(&self, addresses: Addresses) -> Published {
        let running = Running { version: env!("CARGO_PKG_VERSION").to_owned(), addresses };
        let file = self.0.as_ref().map(|files| files.address.clone());
        // A full disk must not keep this one from showing the games.
        let json = serde_json::to_vec(&running).unwrap_or_default();
        Published(file.filter(|file| fs::write(file, json).is_ok()))
    }
}

impl Drop for Published {
    fn drop(&mut self) {
        let _ = self.0.as_ref().map(fs::remove_file);
    }
}
