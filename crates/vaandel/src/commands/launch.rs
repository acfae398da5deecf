//! Plain `vaandel`: a server for the person at this machine, opened in their browser.

mod instance;

use std::io::{self, ErrorKind};
use std::net::{IpAddr, TcpListener};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use tracing_subscriber::filter::LevelFilter;

use super::serve::{Place, USUAL_PORT, serve, start_logging};
use crate::{double_click, output};
use instance::{Instance, Running};

/// How many ports after the usual one are tried, before the system is asked for any.
const NEXT_PORTS: u16 = 20;

// A doc comment here would replace the program's own help.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: Place,
    /// Only print the address; do not open the browser
    #[arg(long)]
    no_browser: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // A second start needs no window, and one that closed at once could take the browser with it.
    let is_second = || args.place.database.url().is_ok_and(|url| instance::is_running(&url));
    if double_click::lacks_window() && !is_second() && double_click::restart_in_window() {
        return Ok(ExitCode::SUCCESS);
    }

    start_logging(LevelFilter::ERROR, false);
    let mut config = args.place.config()?;
    config.personal = true;
    let claim = match instance::claim(&config.database)? {
        Instance::First(claim) => claim,
        Instance::Second(first) => return show(&first, &args),
    };
    let listener = first_free_port(args.place.ip()).context("cannot listen on any port")?;
    let has_usual_port = listener.local_addr()?.port() == USUAL_PORT;
    serve(listener, config, |addresses| {
        output::note("Keep this running while you play; every move is saved.");
        output::note("To stop it, close this window or press Ctrl+C.");
        if !has_usual_port {
            output::note(format_args!(
                "Port {USUAL_PORT} is taken. A browser keeps setups and progress for each port \
                 apart; \"Save or load everything\", under My games, moves them."
            ));
        }
        if !args.no_browser {
            let url = addresses.own.clone();
            // Some browsers do not return until they are closed.
            std::thread::spawn(move || open_browser(&url));
        }
        claim.publish(addresses)
    })
}

/// Leads the player to the server that runs already.
fn show(first: &Running, args: &Args) -> anyhow::Result<ExitCode> {
    let Running { addresses, version } = first;
    ensure!(
        addresses.everywhere || !args.place.lan,
        "Vaandel is already running at {}, for this machine only; stop it, and then use --lan",
        addresses.own
    );
    addresses.announce();
    output::note("It was running already. To stop it, close its window or press Ctrl+C there.");
    let is_other_version = version != env!("CARGO_PKG_VERSION");
    if is_other_version {
        output::note(format_args!("That is version {version}. Stop it first, to use this one."));
    }
    let is_shown = args.no_browser || open_browser(&addresses.own);
    if is_other_version || !is_shown {
        double_click::keep_window_open();
    }
    Ok(ExitCode::SUCCESS)
}

fn open_browser(url: &str) -> bool {
    let opened = webbrowser::open(url).is_ok();
    if !opened {
        output::note("No browser would start. Open the address above yourself.");
    }
    opened
}

fn first_free_port(ip: IpAddr) -> io::Result<TcpListener> {
    for port in USUAL_PORT..=USUAL_PORT + NEXT_PORTS {
        match TcpListener::bind((ip, port)) {
            // Windows answers with the second for a port that it has reserved.
            Err(error)
                if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {}
            bound => return bound,
        }
    }
    TcpListener::bind((ip, 0))
}
