//! What the operator chooses.

use std::num::NonZeroU32;
use std::time::Duration;

/// How a [`Server`](crate::Server) runs. Start from [`Config::new`] and change fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// `sqlite://FILE` or `postgres://...`. A missing SQLite file is created.
    pub database: String,
    /// The address that players use when a proxy stands in front, such as `https://example.org`.
    pub public_url: Option<String>,
    /// Whether a client's address is the last one in `X-Forwarded-For`. Set it only when every
    /// request comes through a proxy that writes that header.
    pub trust_proxy: bool,
    /// Whether the server belongs to the one person at this machine, who may then resume its
    /// games against the computer or at one screen without a token. Ignored unless the server is
    /// reachable on loopback only.
    pub personal: bool,
    /// Who may make an account.
    pub admission: Admission,
    /// The names of the members who may make tournaments and seasons. `None` lets any member.
    pub organisers: Option<Vec<String>>,
    /// What clients may ask for.
    pub limits: Limits,
}

impl Config {
    /// The default settings, with games stored at this URL.
    pub fn new(database: impl Into<String>) -> Self {
        Self {
            database: database.into(),
            public_url: None,
            trust_proxy: false,
            personal: false,
            admission: Admission::Open,
            organisers: None,
            limits: Limits::default(),
        }
    }
}

/// Who may make an account. The host always can, and playing needs none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Admission {
    /// Anybody.
    Open,
    /// Whoever knows this code, in any case.
    Code(String),
    /// Nobody.
    Closed,
}

/// Limits of size, rate and time. A client is one IPv4 address or one IPv6 /64 network, and the
/// defaults suit a club that shares one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes in a request body.
    pub body_bytes: usize,
    /// Bytes in an uploaded file of games or setups.
    pub upload_bytes: usize,
    /// Bytes of imported games, as `.vgn`, that one client may store in an hour.
    pub imported_bytes_per_hour: NonZeroU32,
    /// Bytes in a message that a client sends on a socket.
    pub message_bytes: usize,
    /// Characters in a player's name.
    pub name_length: usize,
    /// Plies after which a game is drawn.
    pub game_plies: usize,
    /// Games that one client may create in an hour.
    pub games_per_hour: NonZeroU32,
    /// Sockets and waiting requests that one client may hold open.
    pub sockets_per_client: usize,
    /// Requests and socket messages a second from one client. Ten seconds' worth may come at once.
    pub requests_per_second: NonZeroU32,
    /// Jobs that may wait for the computer before new work is refused.
    pub computer_queue: usize,
    /// How many moves the computer thinks about at once.
    pub computer_threads: usize,
    /// How long the computer may think about a move. A server that is not overloaded needs less.
    pub thinking_time: Duration,
    /// How long a client may take nothing of a reply before it is dropped.
    pub write_timeout: Duration,
    /// How long a player must be gone before the opponent may claim a timed game.
    pub claim_after: Duration,
    /// How long a game waits for its second player.
    pub invitation_lifetime: Duration,
    /// How long a game that nobody looks at stays in memory.
    pub idle_after: Duration,
    /// Accounts that one client may make in an hour.
    pub accounts_per_hour: NonZeroU32,
    /// How long a session lasts after its last use.
    pub session_lifetime: Duration,
    /// How long a challenge waits for its answer, if it has minutes on the clock. Any other waits
    /// as long as an invitation.
    pub challenge_lifetime: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        use vaandel_table::Limits as Table;

        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            body_bytes: Table::USUAL_BODY_BYTES,
            upload_bytes: Table::USUAL_UPLOAD_BYTES,
            imported_bytes_per_hour: const { NonZeroU32::new(64 << 20).unwrap() },
            message_bytes: 1024,
            name_length: Table::USUAL.name_length,
            game_plies: Table::USUAL.game_plies,
            games_per_hour: const { NonZeroU32::new(1000).unwrap() },
            sockets_per_client: 500,
            requests_per_second: const { NonZeroU32::new(500).unwrap() },
            computer_queue: 64,
            // One core stays free for requests.
            computer_threads: (cores - 1).max(1),
            thinking_time: Duration::from_millis(900),
            write_timeout: Duration::from_secs(30),
            claim_after: Table::USUAL.claim_after,
            invitation_lifetime: Table::USUAL.invitation_lifetime,
            idle_after: Duration::from_secs(300),
            accounts_per_hour: const { NonZeroU32::new(1000).unwrap() },
            session_lifetime: Duration::from_secs(90 * 24 * 3600),
            challenge_lifetime: Duration::from_secs(15 * 60),
        }
    }
}
