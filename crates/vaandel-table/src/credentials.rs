//! What a request shows to prove who sent it.

use crate::secret::SecretHash;

/// The token of every seat that an account holds, for a client whose session is in a cookie. It
/// is no secret, and opens nothing by itself.
pub const ACCOUNT_SEAT: &str = "account";

/// An account, as a game knows it.
#[derive(Clone)]
pub struct Member {
    pub id: String,
    pub name: String,
    pub bot: bool,
}

/// A member whom the host has recognised.
#[derive(Clone)]
pub struct Session {
    pub member: Member,
    /// What this client is given in place of a seat's token: the bearer token that it sent, or
    /// [`ACCOUNT_SEAT`]. A token of the seat's own would outlive the session.
    pub seat_token: String,
}

/// What may open a seat. With neither, the caller is a spectator.
#[derive(Clone, Default)]
pub struct Credentials {
    pub token: Option<SecretHash>,
    /// The id of the account that is signed in.
    pub account: Option<String>,
}

impl From<SecretHash> for Credentials {
    fn from(token: SecretHash) -> Self {
        Self { token: Some(token), account: None }
    }
}
