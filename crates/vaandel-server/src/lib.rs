//! The game server: the HTTP API, live sockets, storage and the web page.
//!
//! The database is the truth. A game is its start and its moves, changed by compare-and-set, and
//! whatever is in memory is a cache. So a crash loses nothing, and any server can take any game.
//!
//! ```no_run
//! use vaandel_server::{Config, Server};
//!
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let listener = std::net::TcpListener::bind("127.0.0.1:1815")?;
//! let server = Server::start(listener, Config::new("sqlite://games.db")).await?;
//! server.run_until(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

mod config;
mod guesses;
mod home_network;
mod metrics;
mod passwords;
mod reach;
mod roster;
mod routes;
mod server;
mod services;
mod start_error;
mod store;
mod throttle;
mod workers;

pub use config::{Admission, Config, Limits};
pub use roster::{Roster, RosterEntry, RosterError};
pub use server::Server;
pub use start_error::StartError;
pub use store::{BackupError, back_up, restore};
