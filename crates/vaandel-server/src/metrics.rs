//! Figures for Prometheus.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    request_seconds: Histogram,
    pub games_created: Counter,
    pub moves: Counter,
    pub moves_cut_short: Counter,
    pub commit_seconds: Histogram,
    pub commit_failures: Counter,
    pub notices: Counter,
    pub games_in_memory: Gauge,
    pub sockets: Gauge,
    pub computer_jobs: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(to: &mut Registry, name: &str, help: &str, metric: M) -> M {
            to.register(name, help, metric.clone());
            metric
        }
        let seconds = || Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        let mut registry = Registry::with_prefix("vaandel");
        let to = &mut registry;
        Self {
            requests: add(to, "requests", "Requests by route and status", Family::default()),
            request_seconds: add(to, "request_seconds", "Time to answer a write", seconds()),
            games_created: add(to, "games_created", "Games created", Counter::default()),
            moves: add(to, "moves", "Moves stored", Counter::default()),
            moves_cut_short: add(to, "moves_cut_short", "Searches cut by load", Counter::default()),
            commit_seconds: add(to, "commit_seconds", "Time to store a batch", seconds()),
            commit_failures: add(to, "commit_failures", "Batches not stored", Counter::default()),
            notices: add(to, "notices", "Changes announced by PostgreSQL", Counter::default()),
            games_in_memory: add(to, "games_in_memory", "Games in the cache", Gauge::default()),
            sockets: add(to, "sockets", "Open sockets and waiting requests", Gauge::default()),
            computer_jobs: add(to, "computer_jobs", "Jobs waiting or running", Gauge::default()),
            registry,
        }
    }

    pub fn count_request(&self, route: &str, status: u16) {
        self.requests.get_or_create(&RequestLabels { route: route.to_owned(), status }).inc();
    }

    pub fn time_write(&self, taken: Duration) {
        self.request_seconds.observe(taken.as_secs_f64());
    }

    /// Everything, in the OpenMetrics text format.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}
