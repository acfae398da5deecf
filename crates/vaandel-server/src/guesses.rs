//! Limits on guessing passwords and the club's code.
//!
//! Only wrong guesses count. At an account that has signed in from an address, only those aimed at
//! it do, so that nobody's typing shuts out the other members there.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use vaandel_table::{ApiResult, ErrorCode};

use crate::throttle::Client;

/// How long an address stays known to an account that signed in from it.
const KNOWN_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Counter {
    /// At an account, from one address.
    From(String, Client),
    /// At an account, from all the addresses that it never signed in from.
    Strangers(String),
    /// From one address, at all the accounts that never signed in from it.
    Spraying(Client),
    /// At the club's code.
    Code(Client),
}

impl Counter {
    /// How many wrong guesses may come at once, and how long each takes to be forgiven.
    fn allowance(&self) -> (u32, Duration) {
        match self {
            Self::From(..) => (10, Duration::from_secs(60)),
            Self::Strangers(_) => (30, Duration::from_secs(30)),
            // More than the passwords that one address may have under way.
            Self::Spraying(_) => (300, Duration::from_secs(6)),
            Self::Code(_) => (100, Duration::from_secs(10)),
        }
    }
}

#[derive(Default)]
pub struct Guesses {
    /// When all of a counter's wrong guesses will be forgiven.
    clear_at: Mutex<HashMap<Counter, Instant>>,
    known: Mutex<HashMap<(String, Client), Instant>>,
}

/// Counted as wrong from the start, so that guesses sent at once cannot outrun the limit.
pub struct Guess<'a> {
    guesses: &'a Guesses,
    counters: Vec<Counter>,
}

impl Guesses {
    pub fn at_password(&self, account: &str, client: Client, now: Instant) -> ApiResult<Guess<'_>> {
        let mut counters = vec![Counter::From(account.to_owned(), client)];
        if !self.known.lock().contains_key(&(account.to_owned(), client)) {
            counters.extend([Counter::Strangers(account.to_owned()), Counter::Spraying(client)]);
        }
        self.count(counters, now)
    }

    pub fn at_code(&self, client: Client, now: Instant) -> ApiResult<Guess<'_>> {
        self.count(vec![Counter::Code(client)], now)
    }

    fn count(&self, counters: Vec<Counter>, now: Instant) -> ApiResult<Guess<'_>> {
        let mut clear_at = self.clear_at.lock();
        let wait = |counter: &Counter| {
            let (burst, each) = counter.allowance();
            let owed = clear_at.get(counter)?.saturating_duration_since(now);
            owed.checked_sub(each * (burst - 1)).filter(|wait| !wait.is_zero())
        };
        if let Some(wait) = counters.iter().filter_map(wait).max() {
            let message = format!("too many wrong guesses; wait {} seconds", wait.as_secs() + 1);
            return Err(ErrorCode::TooManyGuesses.saying(message).retry_after(wait));
        }
        for counter in &counters {
            let time = clear_at.entry(counter.clone()).or_insert(now);
            *time = now.max(*time) + counter.allowance().1;
        }
        Ok(Guess { guesses: self, counters })
    }

    /// Notes that the account's owner is at this address.
    pub fn welcome(&self, account: &str, client: Client) {
        self.known.lock().insert((account.to_owned(), client), Instant::now());
    }

    /// For a new password, which the wrong guesses from its owner's address were not aimed at.
    pub fn forgive(&self, account: &str, client: Client) {
        self.clear_at.lock().remove(&Counter::From(account.to_owned(), client));
    }

    pub fn prune(&self) {
        let now = Instant::now();
        self.clear_at.lock().retain(|_, time| *time > now);
        self.known.lock().retain(|_, time| time.elapsed() < KNOWN_FOR);
    }
}

impl Guess<'_> {
    /// Takes back the count of a guess that was right.
    pub fn was_right(self) {
        let mut clear_at = self.guesses.clear_at.lock();
        for counter in &self.counters {
            if let Some(time) = clear_at.get_mut(counter) {
                *time = time.checked_sub(counter.allowance().1).unwrap_or(*time);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn client(last: u8) -> Client {
        IpAddr::from([192, 0, 2, last]).into()
    }

    #[test]
    fn wrong_guesses_are_forgiven_in_time_and_right_ones_at_once() {
        let (guesses, now) = (Guesses::default(), Instant::now());
        let guess =
            |seconds| guesses.at_password("ann", client(1), now + Duration::from_secs(seconds));
        (0..100).for_each(|_| guess(0).unwrap().was_right());
        assert_eq!((0..100).filter(|_| guess(0).is_ok()).count(), 10);
        assert_eq!(guess(20).err().unwrap().retry_after, Some(Duration::from_secs(40)));
        assert_eq!((0..100).filter(|_| guess(60).is_ok()).count(), 1);
        assert!(guesses.at_password("bob", client(1), now).is_ok());
    }

    #[test]
    fn many_strangers_share_one_allowance_and_do_not_shut_the_owner_out() {
        let (guesses, now) = (Guesses::default(), Instant::now());
        guesses.welcome("ann", client(0));
        let guess = |last| guesses.at_password("ann", client(last), now).is_ok();
        assert_eq!((1..=200).filter(|&last| guess(last)).count(), 30);
        assert!(guess(0));
    }

    #[test]
    fn one_address_cannot_try_every_name_nor_shut_out_the_members_there() {
        let (guesses, now) = (Guesses::default(), Instant::now());
        guesses.welcome("ann", client(1));
        let guess = |name: &str, last| guesses.at_password(name, client(last), now);
        (0..1000).for_each(|name| guess(&name.to_string(), 1).unwrap().was_right());
        assert_eq!((0..1000).filter(|name| guess(&name.to_string(), 1).is_ok()).count(), 300);
        assert!(guess("ann", 1).is_ok());
        assert!(guess("bob", 2).is_ok());
    }
}
