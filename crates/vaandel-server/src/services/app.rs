//! What every request handler shares.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::desks::Desks;
use super::games::Games;
use super::online::Online;
use super::review_jobs::ReviewJobs;
use super::session_cache::SessionCache;
use crate::config::{Config, Limits};
use crate::guesses::Guesses;
use crate::metrics::Metrics;
use crate::reach::Reach;
use crate::throttle::Throttle;
use crate::workers::Workers;

/// How long a request may wait for news.
pub const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub struct App {
    pub config: Config,
    pub reach: Reach,
    pub games: Games,
    pub desks: Desks,
    pub workers: Workers,
    pub reviews: ReviewJobs,
    pub sessions: SessionCache,
    pub online: Online,
    pub guesses: Guesses,
    pub throttle: Throttle,
    pub metrics: Arc<Metrics>,
    /// Held while looking for an open game and opening one, so that two arrivals meet.
    pub pairing: tokio::sync::Mutex<()>,
    /// Cancelled when the server starts to shut down.
    pub stopping: CancellationToken,
    /// The connections, requests and sockets that a shutdown waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub fn table_limits(&self) -> vaandel_table::Limits {
        let Limits { name_length, game_plies, claim_after, invitation_lifetime, .. } =
            self.config.limits;
        vaandel_table::Limits { name_length, game_plies, claim_after, invitation_lifetime }
    }

    pub fn is_personal(&self) -> bool {
        self.config.personal && self.reach.is_loopback_only() && !self.config.trust_proxy
    }
}
