//! Starting, accepting connections, and stopping.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use futures_util::future::BoxFuture;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;

use crate::config::Config;
use crate::metrics::Metrics;
use crate::reach::Reach;
use crate::routes;
use crate::services::app::App;
use crate::services::games::{ComputerCalls, Games};
use crate::services::{background, computer};
use crate::start_error::StartError;
use crate::store::{Store, Uptime};
use crate::throttle::Throttle;
use crate::workers::Workers;

/// How long a connection may take to send a request's head, which also ends an idle one.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// A proxy must be the one to close an idle connection, or a request may meet our closing it.
/// Caddy does so after 2 minutes.
const PROXY_HEAD_TIMEOUT: Duration = Duration::from_secs(150);
const HEAD_BYTES: usize = 64 * 1024;
/// How long each step of a shutdown may take.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// A server with its database open, ready to run on a Tokio runtime.
pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
    computer_calls: ComputerCalls,
}

impl Server {
    /// Opens the database, creating or upgrading its tables, and raises the process's limit on
    /// open files as far as the system allows.
    pub async fn start(
        listener: std::net::TcpListener,
        config: Config,
    ) -> Result<Self, StartError> {
        Self::open(listener, config).await
    }

    // Boxed, here and in `run`, or the crate that awaits it would compile it all again.
    fn open(
        listener: std::net::TcpListener,
        config: Config,
    ) -> BoxFuture<'static, Result<Self, StartError>> {
        Box::pin(async move {
            listener.set_nonblocking(true).map_err(StartError::Listen)?;
            let listener = TcpListener::from_std(listener).map_err(StartError::Listen)?;
            let address = listener.local_addr().map_err(StartError::Listen)?;
            let reach = Reach::new(address, config.public_url.as_deref())?;
            if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
                tracing::warn!(%error, "could not raise the limit on open files");
            }

            let metrics = Arc::new(Metrics::new());
            let store = Store::open(&config.database, metrics.clone()).await?;
            let uptime = Uptime::start(&store).await?;
            let limits = &config.limits;
            let (games, computer_calls) =
                Games::new(store, uptime, metrics.clone(), limits.claim_after);
            let app = App {
                reach,
                games,
                desks: Default::default(),
                workers: Workers::new(limits),
                reviews: Default::default(),
                sessions: Default::default(),
                online: Default::default(),
                guesses: Default::default(),
                throttle: Throttle::new(limits),
                metrics,
                pairing: Default::default(),
                stopping: Default::default(),
                tasks: Default::default(),
                config,
            };
            Ok(Self { listener, app: Arc::new(app), computer_calls })
        })
    }

    /// The address that the server listens on.
    pub fn address(&self) -> SocketAddr {
        self.app.reach.address()
    }

    /// The address to give to other people, if they can reach the server.
    pub fn share_url(&self) -> Option<String> {
        self.app.reach.share_url()
    }

    /// Serves until `stop` is ready. Then finishes the requests under way, tells each socket to
    /// reconnect, and closes the database.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let stopping = self.app.stopping.clone();
        let stop = async {
            stop.await;
            stopping.cancel();
        };
        tokio::join!(self.run(), stop);
    }

    fn run(self) -> BoxFuture<'static, ()> {
        let Self { listener, app, computer_calls } = self;
        Box::pin(async move {
            let mut background = background::start(&app);
            background.spawn(computer::answer_calls(app.clone(), computer_calls));
            tracing::info!(address = %app.reach.address(), "listening");
            app.stopping.run_until_cancelled(accept(listener, &app)).await;

            tracing::info!("shutting down");
            app.tasks.close();
            if timeout(SHUTDOWN_TIMEOUT, app.tasks.wait()).await.is_err() {
                tracing::warn!(left = app.tasks.len(), "gave up waiting for connections");
            }
            background.shutdown().await;
            let _ = timeout(SHUTDOWN_TIMEOUT, close_database(&app)).await;
        })
    }
}

async fn close_database(app: &App) {
    if let Err(error) = app.games.uptime.stop(&app.games.store).await {
        tracing::warn!(%error, "could not sign off in the database");
    }
    app.games.store.close().await;
}

async fn accept(listener: TcpListener, app: &Arc<App>) {
    let router = routes::router(app);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                drop(app.tasks.spawn(serve(stream, peer, router.clone(), app.clone())))
            }
            Err(error) => {
                // Mostly the limit on open files, which only time can cure.
                tracing::error!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, app: Arc<App>) {
    // Behind a proxy every connection is the proxy's, and it is for the proxy to limit them.
    let counted = (!app.config.trust_proxy).then(|| app.throttle.open_connection(peer.ip().into()));
    if matches!(counted, Some(None)) {
        return;
    }
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(app.config.limits.write_timeout));
    let is_proxied = app.config.trust_proxy || app.config.public_url.is_some();
    let head_timeout = if is_proxied { PROXY_HEAD_TIMEOUT } else { HEAD_TIMEOUT };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(head_timeout).max_buf_size(HEAD_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    // An error here is the client's: it hung up, stalled or spoke something other than HTTP.
    tokio::select! {
        _ = connection.as_mut() => return,
        () = app.stopping.cancelled() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
