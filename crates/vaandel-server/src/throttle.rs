//! The limits that apply to each client, and to each account.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use vaandel_table::{ApiError, ErrorCode};

use crate::config::Limits;

const HOUR: Duration = Duration::from_secs(3600);
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// A browser keeps up to six connections beside its socket.
const CONNECTIONS_PER_SOCKET: usize = 6;
/// An upload holds a place in a queue while it arrives, and one client must not hold them all.
const UPLOADS_AT_ONCE: usize = 8;
/// The same for passwords, of which a whole club may send one each at the same moment.
const PASSWORDS_AT_ONCE: usize = 200;
const CHALLENGES_PER_HOUR: NonZeroU32 = NonZeroU32::new(300).unwrap();
/// So that nobody can be pestered.
const CHALLENGES_TO_ONE_PER_HOUR: NonZeroU32 = NonZeroU32::new(30).unwrap();
const DOCUMENTS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(240).unwrap();
const EXPORTS_PER_HOUR: NonZeroU32 = NonZeroU32::new(30).unwrap();

/// Whom a limit counts: an IPv4 address, or an IPv6 /64, since one household owns a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Throttle {
    requests: DefaultKeyedRateLimiter<Client>,
    games: DefaultKeyedRateLimiter<Client>,
    imported_bytes: DefaultKeyedRateLimiter<Client>,
    accounts: DefaultKeyedRateLimiter<Client>,
    challenges: DefaultKeyedRateLimiter<String>,
    challenges_to_one: DefaultKeyedRateLimiter<String>,
    documents: DefaultKeyedRateLimiter<String>,
    exports: DefaultKeyedRateLimiter<String>,
    passwords: Arc<Tally>,
    sockets: Arc<Tally>,
    connections: Arc<Tally>,
    uploads: Arc<Tally>,
}

impl Throttle {
    pub fn new(limits: &Limits) -> Self {
        let rate = limits.requests_per_second;
        let requests = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        let tally = |limit: usize| Arc::new(Tally { open: Mutex::default(), limit });
        Self {
            requests: RateLimiter::keyed(requests),
            games: RateLimiter::keyed(Quota::per_hour(limits.games_per_hour)),
            imported_bytes: RateLimiter::keyed(Quota::per_hour(limits.imported_bytes_per_hour)),
            accounts: RateLimiter::keyed(Quota::per_hour(limits.accounts_per_hour)),
            challenges: RateLimiter::keyed(Quota::per_hour(CHALLENGES_PER_HOUR)),
            challenges_to_one: RateLimiter::keyed(Quota::per_hour(CHALLENGES_TO_ONE_PER_HOUR)),
            documents: RateLimiter::keyed(Quota::per_minute(DOCUMENTS_PER_MINUTE)),
            exports: RateLimiter::keyed(Quota::per_hour(EXPORTS_PER_HOUR)),
            passwords: tally(PASSWORDS_AT_ONCE),
            sockets: tally(limits.sockets_per_client),
            uploads: tally(UPLOADS_AT_ONCE),
            connections: tally(
                limits.sockets_per_client.max(10).saturating_mul(CONNECTIONS_PER_SOCKET),
            ),
        }
    }

    /// Counts a request or a socket message.
    pub fn request(&self, client: Client) -> Result<(), ApiError> {
        spend(&self.requests, client, 1).map_err(|wait| {
            let message = "too many requests from your address; slow down";
            ErrorCode::RateLimited.saying(message).retry_after(wait)
        })
    }

    pub fn new_game(&self, client: Client) -> Result<(), ApiError> {
        spend(&self.games, client, 1).map_err(|wait| {
            let message = "too many new games from your address; try again later";
            ErrorCode::TooManyGames.saying(message).retry_after(wait)
        })
    }

    pub fn new_account(&self, client: Client) -> Result<(), ApiError> {
        spend(&self.accounts, client, 1).map_err(too_many("new accounts from your address"))
    }

    pub fn new_challenge(&self, from: &str, to: &str) -> Result<(), ApiError> {
        spend(&self.challenges_to_one, format!("{from} {to}"), 1)
            .map_err(too_many("challenges to this member"))?;
        spend(&self.challenges, from.to_owned(), 1).map_err(too_many("challenges"))
    }

    pub fn store_document(&self, account: &str) -> Result<(), ApiError> {
        spend(&self.documents, account.to_owned(), 1).map_err(too_many("changes to documents"))
    }

    pub fn export(&self, account: &str) -> Result<(), ApiError> {
        spend(&self.exports, account.to_owned(), 1).map_err(too_many("downloads"))
    }

    pub fn begin_hashing(&self, client: Client) -> Result<Permit, ApiError> {
        self.passwords.add(client).ok_or_else(|| {
            ErrorCode::RateLimited
                .saying(format!("your address may send {PASSWORDS_AT_ONCE} passwords at once"))
        })
    }

    /// Counts the bytes that an import is about to store.
    pub fn import(&self, client: Client, bytes: usize) -> Result<(), ApiError> {
        spend(&self.imported_bytes, client, bytes).map_err(|wait| {
            let message = if wait == HOUR {
                "these games are more than your address may import in an hour; send fewer at once"
            } else {
                "your address has imported too many games; try again later"
            };
            ErrorCode::TooManyGames.saying(message).retry_after(wait)
        })
    }

    pub fn open_socket(&self, client: Client) -> Result<Permit, ApiError> {
        self.sockets.add(client).ok_or_else(|| {
            let limit = self.sockets.limit;
            ErrorCode::TooManySockets
                .saying(format!("your address may open {limit} sockets at most"))
        })
    }

    pub fn begin_upload(&self, client: Client) -> Result<Permit, ApiError> {
        self.uploads.add(client).ok_or_else(|| {
            ErrorCode::RateLimited
                .saying(format!("your address may upload {UPLOADS_AT_ONCE} files at once"))
        })
    }

    /// Counts a plain HTTP connection, so that idle ones cannot use up the server's files.
    pub fn open_connection(&self, client: Client) -> Option<Permit> {
        self.connections.add(client)
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.open.lock().values().sum()
    }

    /// Forgets the clients whose allowance is full again.
    pub fn prune(&self) {
        for limiter in [&self.requests, &self.games, &self.imported_bytes, &self.accounts] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        for limiter in [&self.challenges, &self.challenges_to_one, &self.documents, &self.exports] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn too_many(what: &str) -> impl FnOnce(Duration) -> ApiError {
    move |wait| {
        ErrorCode::RateLimited.saying(format!("too many {what}; try again later")).retry_after(wait)
    }
}

/// Takes from a client's allowance, or says how long it is until there is enough: an hour, if even
/// a full allowance is too small.
fn spend<Key: Clone + Eq + Hash>(
    limiter: &DefaultKeyedRateLimiter<Key>,
    client: Key,
    amount: usize,
) -> Result<(), Duration> {
    let Some(amount) = NonZeroU32::new(amount.try_into().unwrap_or(u32::MAX)) else {
        return Ok(());
    };
    let spent = limiter.check_key_n(&client, amount).map_err(|_| HOUR)?;
    spent.map_err(|refusal| refusal.wait_time_from(limiter.clock().now()))
}

/// How many of something each client has open.
struct Tally {
    open: Mutex<HashMap<Client, usize>>,
    limit: usize,
}

impl Tally {
    fn add(self: &Arc<Self>, client: Client) -> Option<Permit> {
        let mut open = self.open.lock();
        let count = open.get(&client).map_or(1, |count| count + 1);
        (count <= self.limit).then(|| {
            open.insert(client, count);
            Permit { client, tally: self.clone() }
        })
    }
}

/// One open socket, connection or upload, counted until dropped.
pub struct Permit {
    client: Client,
    tally: Arc<Tally>,
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.tally.open.lock();
        match open.get_mut(&self.client) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(open.remove(&self.client)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(address: &str) -> Client {
        address.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_household_is_one_client() {
        assert_eq!(client("2001:db8:1:2::1"), client("2001:db8:1:2:ffff::9"));
        assert_ne!(client("2001:db8:1:2::1"), client("2001:db8:1:3::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
