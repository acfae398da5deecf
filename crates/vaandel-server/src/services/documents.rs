//! What a member's devices share, such as saved setups. The server does not read it: a device
//! that finds a newer version merges the two itself, so nothing is overwritten unseen.

use serde_json::Value;
use vaandel_table::api::members::Document;
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::app::App;
use crate::store::{Quota, Replaced};

pub const MOST_BYTES: usize = 1 << 20;
const QUOTA: Quota = Quota { documents: 16, bytes: 2 << 20 };
const KIND_LENGTH: usize = 32;

fn check_kind(kind: &str) -> ApiResult<()> {
    let is_fit = |letter: u8| letter.is_ascii_lowercase() || letter == b'-';
    if kind.is_empty() || kind.len() > KIND_LENGTH || !kind.bytes().all(is_fit) {
        let message = format!("a document's kind is up to {KIND_LENGTH} small letters and hyphens");
        return Err(ErrorCode::BadRequest.saying(message));
    }
    Ok(())
}

pub async fn read(app: &App, account: &str, kind: &str) -> ApiResult<Document> {
    check_kind(kind)?;
    let Some((version, json)) = app.games.store.document(account, kind).await? else {
        return Ok(Document { version: 0, content: Value::Null });
    };
    Ok(Document { version, content: serde_json::from_str(&json).map_err(ApiError::internal)? })
}

/// Sending what is stored already is harmless, whatever its version.
pub async fn replace(app: &App, account: &str, kind: &str, sent: Document) -> ApiResult<Document> {
    check_kind(kind)?;
    app.throttle.store_document(account)?;
    let json = sent.content.to_string();
    match app.games.store.replace_document(account, kind, sent.version, &json, &QUOTA).await? {
        Replaced::Stored => Ok(Document { version: sent.version + 1, ..sent }),
        Replaced::Stale => match read(app, account, kind).await? {
            stored if stored.content == sent.content => Ok(stored),
            Document { version, .. } => Err(ErrorCode::StaleVersion.saying(format!(
                "the stored version is {version}; read it, merge, and send that version"
            ))),
        },
        Replaced::OverQuota => Err(ErrorCode::TooLarge.saying(format!(
            "an account has at most {} documents, of {} bytes in all",
            QUOTA.documents, QUOTA.bytes
        ))),
    }
}
