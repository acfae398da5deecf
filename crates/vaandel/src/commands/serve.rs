//! `vaandel serve`.

mod limits;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::error::ErrorKind;
use serde::{Deserialize, Serialize};
use tracing_subscriber::filter::LevelFilter;
use vaandel_server::{Admission, Config, Server};

use super::database::{DatabaseArg, explain};
use crate::output;

pub const USUAL_PORT: u16 = 1815;

const EXAMPLES: &str = "\
Examples:
  vaandel serve                                    This machine only, on port 1815
  vaandel serve --lan                              Everyone on the home network
  vaandel serve --public-url https://play.example --trust-proxy
                                                   Behind a TLS proxy
  vaandel serve --database postgres://vaandel@db/vaandel --listen 0.0.0.0:8080
                                                   One of several servers";

/// Serve the game and its API, without opening a browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The address and port to listen on [default: 127.0.0.1:1815]
    #[arg(long, value_name = "ADDR", env = "VAANDEL_LISTEN", value_parser = resolve)]
    #[arg(conflicts_with = "lan")]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    place: Place,
    /// The address that players use, when a proxy stands in front
    #[arg(long, value_name = "URL", env = "VAANDEL_PUBLIC_URL")]
    public_url: Option<String>,
    /// Take each client's address from X-Forwarded-For. Only for a server that is reached through
    /// a proxy alone
    #[arg(long, env = "VAANDEL_TRUST_PROXY")]
    trust_proxy: bool,
    /// The members who may make tournaments, with commas between them, or `none` [default: any]
    #[arg(long, value_name = "NAMES", env = "VAANDEL_ORGANISERS", value_delimiter = ',')]
    organisers: Option<Vec<String>>,
    /// Who may make an account [default: open, or code if there is a club code]
    #[arg(long, value_name = "WHO", env = "VAANDEL_SIGN_UP")]
    sign_up: Option<SignUp>,
    /// The code that whoever signs up must know
    #[arg(long, value_name = "CODE", env = "VAANDEL_CLUB_CODE", hide_env_values = true)]
    club_code: Option<String>,
    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", env = "VAANDEL_LOG", default_value = "info")]
    log: LevelFilter,
    /// Log one JSON object a line
    #[arg(long, env = "VAANDEL_LOG_JSON")]
    log_json: bool,
    #[command(flatten)]
    limits: limits::LimitArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SignUp {
    /// Anybody
    Open,
    /// Whoever knows the club's code
    Code,
    /// Nobody: the host adds members with `vaandel members add`
    #[value(alias = "none")]
    Closed,
}

fn admission(sign_up: Option<SignUp>, code: Option<String>) -> Result<Admission, clap::Error> {
    let refuse =
        |cause: &str| Err(clap::Error::raw(ErrorKind::ArgumentConflict, format!("{cause}\n")));
    match (sign_up, code) {
        (Some(SignUp::Closed), _) => Ok(Admission::Closed),
        (_, Some(code)) if code.trim().is_empty() => refuse("the club code is empty"),
        (None | Some(SignUp::Open), None) => Ok(Admission::Open),
        (None | Some(SignUp::Code), Some(code)) => Ok(Admission::Code(code)),
        (Some(SignUp::Open), Some(_)) => refuse("--sign-up open takes no --club-code"),
        (Some(SignUp::Code), None) => refuse("--sign-up code needs a --club-code"),
    }
}

#[derive(clap::Args)]
pub struct Place {
    /// Let others on the home network play, and print the address for them
    #[arg(long)]
    pub lan: bool,
    #[command(flatten)]
    pub database: DatabaseArg,
}

impl Place {
    pub fn ip(&self) -> IpAddr {
        if self.lan { Ipv4Addr::UNSPECIFIED.into() } else { Ipv4Addr::LOCALHOST.into() }
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        Ok(Config::new(self.database.url()?))
    }
}

fn resolve(text: &str) -> Result<SocketAddr, String> {
    let first = text.to_socket_addrs().ok().and_then(|addresses| addresses.min());
    first.ok_or_else(|| "expected an address and a port, such as 127.0.0.1:1815".to_owned())
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let admission = admission(args.sign_up, args.club_code)?;
    start_logging(args.log, args.log_json);
    let address = args.listen.unwrap_or(SocketAddr::new(args.place.ip(), USUAL_PORT));
    let listener =
        TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
    let mut config = args.place.config()?;
    config.public_url = args.public_url;
    config.trust_proxy = args.trust_proxy;
    config.organisers = args.organisers.map(|names| match &names[..] {
        [only] if only == "none" => Vec::new(),
        _ => names,
    });
    config.admission = admission;
    config.limits = args.limits.into();
    serve(listener, config, drop)
}

pub fn start_logging(level: LevelFilter, json: bool) {
    // Below debug, libraries trace what they send, and that includes setups.
    let logs = tracing_subscriber::fmt()
        .with_max_level(level.min(LevelFilter::DEBUG))
        .with_writer(io::stderr);
    if json { logs.json().flatten_event(true).init() } else { logs.with_target(false).init() }
}

/// Serves until the program is told to stop. What `ready` returns is dropped at that moment.
pub fn serve<T>(
    listener: TcpListener,
    config: Config,
    ready: impl FnOnce(Addresses) -> T,
) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    runtime.block_on(async {
        let url = config.database.clone();
        let server = Server::start(listener, config).await.map_err(|error| explain(error, &url))?;
        let stop = stop_signal()?;
        let addresses = Addresses::of(&server);
        addresses.announce();
        let while_serving = ready(addresses);
        let stop = async {
            stop.await;
            drop(while_serving);
        };
        server.run_until(stop).await;
        anyhow::Ok(())
    })?;
    // A review that is still being worked out is not worth waiting for.
    runtime.shutdown_timeout(Duration::from_millis(200));
    Ok(ExitCode::SUCCESS)
}

/// Where a server is.
#[derive(Serialize, Deserialize)]
pub struct Addresses {
    /// For this machine.
    pub own: String,
    /// For other devices.
    shared: Option<String>,
    /// Whether it listens on every interface.
    pub everywhere: bool,
}

impl Addresses {
    fn of(server: &Server) -> Self {
        let mut address = server.address();
        let everywhere = address.ip().is_unspecified();
        match address.ip() {
            IpAddr::V4(_) if everywhere => address.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(_) if everywhere => address.set_ip(std::net::Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        Self { own: format!("http://{address}"), shared: server.share_url(), everywhere }
    }

    pub fn announce(&self) {
        // A server goes on serving when nobody reads its output.
        let _ = output::line(format_args!("Vaandel is at {}", self.own));
        match &self.shared {
            Some(shared) if *shared != self.own => {
                drop(output::line(format_args!("Others can join at {shared}")))
            }
            None if self.everywhere => {
                output::note("This machine is on no network that others could use.")
            }
            _ => {}
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending::<()>().await;
        }
    })
}
