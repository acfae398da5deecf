//! Somebody who asks for a seat.

use vaandel_records::clean_name;

use crate::error::{ApiResult, ErrorCode};
use crate::limits::Limits;
use crate::secret::SecretHash;

#[derive(Clone)]
pub struct Guest {
    pub(super) name: Option<String>,
    pub(super) key: Option<String>,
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
        Ok(Self { name: (!name.is_empty()).then_some(name), key })
    }

    pub(super) fn key_hash(&self) -> Option<SecretHash> {
        self.key.as_deref().map(SecretHash::of)
    }
}
