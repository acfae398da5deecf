//! The server under load, in a process of its own so that its cost can be told apart.

use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener};
use std::num::NonZeroU32;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use vaandel_server::{Config, Server};

/// Serves until standard input closes, so that it cannot outlive the benchmark.
pub fn serve(database: String) -> Result<()> {
    let mut config = Config::new(database);
    // All the players share one address. The limits are still checked, but never reached.
    let plenty = NonZeroU32::new(1_000_000).context("not zero")?;
    (config.limits.games_per_hour, config.limits.requests_per_second) = (plenty, plenty);
    config.limits.sockets_per_client = 1_000_000;
    tokio::runtime::Runtime::new()?.block_on(async {
        let server = Server::start(TcpListener::bind("127.0.0.1:0")?, config).await?;
        println!("{}", server.address());
        let closed = tokio::task::spawn_blocking(|| std::io::stdin().read_to_end(&mut Vec::new()));
        server.run_until(async { drop(closed.await) }).await;
        Ok(())
    })
}

pub struct ServerProcess {
    pub address: SocketAddr,
    child: Child,
}

impl ServerProcess {
    pub fn start(database: &str) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["--serve", database]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let mut address = String::new();
        BufReader::new(child.stdout.take().context("no pipe")?).read_line(&mut address)?;
        Ok(Self { address: address.trim().parse().context("the server did not start")?, child })
    }

    /// `None` on a system without `/proc`, like the figures that are read from it.
    fn proc_file(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.child.id())).ok()
    }

    /// The most that was ever resident, in bytes.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = self.proc_file("status")?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? * 1024)
    }

    /// User and system time, which Linux gives in hundredths of a second.
    pub fn cpu_time(&self) -> Option<Duration> {
        let stat = self.proc_file("stat")?;
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks = times.map(|ticks| ticks.parse::<u64>().ok()).sum::<Option<u64>>()?;
        Some(Duration::from_millis(10 * ticks))
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        // Waiting closes its standard input first.
        let _ = self.child.wait();
    }
}
