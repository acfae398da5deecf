//! What every request handler shares.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::coach::Reviews;
use crate::config::Config;
use crate::games::Games;
use crate::metrics::Metrics;
use crate::reach::Reach;
use crate::throttle::Throttle;
use crate::workers::Workers;

pub struct App {
    pub config: Config,
    pub reach: Reach,
    pub games: Games,
    pub workers: Workers,
    pub reviews: Reviews,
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
    pub fn is_personal(&self) -> bool {
        self.config.personal && self.reach.is_loopback_only() && !self.config.trust_proxy
    }
}
