//! Somebody who asks for a seat.

use vaandel_records::clean_name;

use crate::credentials::{Member, Session};
use crate::error::{ApiResult, ErrorCode};
use crate::limits::Limits;
use crate::secret::SecretHash;

#[derive(Clone)]
pub struct Guest {
    pub(super) name: Option<String>,
    pub(super) key: Option<String>,
    pub(super) session: Option<Session>,
    /// Whether they have chosen to play a rated game.
    pub accepts_rated: bool,
}

impl Guest {
    pub fn new(name: Option<&str>, key: Option<&str>, limits: &Limits) -> ApiResult<Self> {
        // These would break a line or turn the text around the name backwards.
        let is_unfit = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let typed = name.unwrap_or_default().trim();
        if typed.contains(is_unfit) {
            return Err(ErrorCode::BadName.saying("a name cannot hold control characters"));
        }
        let (name, most) = (clean_name(typed), limits.name_length);
        if name.chars().count() > most {
            return Err(ErrorCode::BadName.saying(format!("a name has at most {most} characters")));
        }
        let key = key.filter(|key| !key.is_empty()).map(str::to_owned);
        Ok(Self {
            name: (!name.is_empty()).then_some(name),
            key,
            session: None,
            accepts_rated: false,
        })
    }

    /// With a session, the seat will be its account's, and bear the account's name.
    pub fn sign_in(&mut self, session: Option<Session>) {
        if let Some(session) = session {
            self.name = Some(session.member.name.clone());
            self.session = Some(session);
        }
    }

    pub fn member(&self) -> Option<&Member> {
        self.session.as_ref().map(|session| &session.member)
    }

    /// The name of somebody who is not signed in.
    pub fn typed_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.session.is_none())
    }

    /// Says in the name that it is a guest's.
    pub fn mark_as_guest(&mut self) {
        mark(&mut self.name);
    }

    pub(super) fn key_hash(&self) -> Option<SecretHash> {
        self.key.as_deref().map(SecretHash::of)
    }
}

/// No member's name has brackets.
pub(super) fn mark(name: &mut Option<String>) {
    if let Some(name) = name {
        name.push_str(" (guest)");
    }
}
