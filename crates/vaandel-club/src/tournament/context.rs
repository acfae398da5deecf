//! Who acts on a tournament, and what is known of its members at that moment.

use std::collections::HashMap;

/// A member. A tournament keeps only the account's id, so it follows a renaming or a deletion.
#[derive(Clone)]
pub struct Person {
    pub name: String,
    pub bot: bool,
    pub banned: bool,
}

/// By account. One that is missing has been deleted.
pub type People = HashMap<String, Person>;

#[derive(Clone, PartialEq)]
pub enum Actor {
    Guest,
    Member(String),
    Server,
}

impl Actor {
    pub fn account(&self) -> Option<&str> {
        match self {
            Self::Member(account) => Some(account),
            Self::Guest | Self::Server => None,
        }
    }
}

#[derive(Clone)]
pub struct Context {
    pub actor: Actor,
    /// The tournament's members, and any that the action brings in.
    pub people: People,
    /// Milliseconds since 1970.
    pub now: i64,
}
