//! Beginning, recognising and ending sessions.

use std::sync::Arc;
use std::time::Duration;

use vaandel_table::api::members::SessionInfo;
use vaandel_table::secret::{self, SecretHash};
use vaandel_table::{ApiError, ApiResult, ErrorCode, millis};

use super::app::App;
use crate::store::{Account, StoreResult, wall_clock};
use crate::throttle::Client;

/// No seat's token has an underscore.
const TOKEN_PREFIX: &str = "m_";
const REMEMBER_FOR: Duration = Duration::from_secs(600);
/// A session's last use is stored no more often.
const NOTE_USE_EVERY: Duration = Duration::from_secs(3600);
const DEVICE_LENGTH: usize = 200;

/// Where somebody signs in.
pub struct Device {
    pub client: Client,
    pub user_agent: String,
}

pub fn is_account_token(token: &str) -> bool {
    token.starts_with(TOKEN_PREFIX)
}

/// Begins a session for somebody who knows the password with this hash, and returns its token.
pub async fn begin(
    app: &App,
    account: &str,
    password_hash: &str,
    device: &Device,
) -> ApiResult<String> {
    let token = format!("{TOKEN_PREFIX}{}", secret::new_secret(&mut rand::rng()));
    let now = wall_clock();
    let session = SessionInfo {
        id: secret::new_id(&mut rand::rng()),
        current: true,
        device: device.user_agent.chars().take(DEVICE_LENGTH).collect(),
        created_at: now,
        used_at: now,
    };
    if !app
        .games
        .store
        .add_session(account, password_hash, &SecretHash::of(&token), &session)
        .await?
    {
        return Err(ErrorCode::WrongPassword.saying("the password has just been changed"));
    }
    app.guesses.welcome(account, device.client);
    app.online.note(account);
    Ok(token)
}

/// The session's account, from memory if it is there. A change on another server, or by the host's
/// command, takes a fraction of a second to show.
pub async fn recall(app: &App, token: &SecretHash) -> ApiResult<Arc<Account>> {
    let Some(account) = app.sessions.get(token) else { return Box::pin(look_up(app, token)).await };
    app.online.note(&account.id);
    Ok(account)
}

/// The session's account, as the database has it now.
pub async fn look_up(app: &App, token: &SecretHash) -> ApiResult<Arc<Account>> {
    let (store, lifetime) = (&app.games.store, app.config.limits.session_lifetime);
    let (mark, now) = (app.sessions.mark(), wall_clock());
    let session = store.session(token).await?;
    let (account, used_at) = session
        .filter(|(_, used_at)| now - used_at < millis(lifetime))
        .ok_or_else(|| ErrorCode::SessionEnded.saying("this session has ended; sign in again"))?;
    if account.banned {
        return Err(banned());
    }
    if now - used_at > millis(NOTE_USE_EVERY.min(lifetime / 4)) {
        store.note_session_used(token, now).await?;
    }
    let account = Arc::new(account);
    app.sessions.keep(mark, token, account.clone(), REMEMBER_FOR.min(lifetime / 4));
    app.online.note(&account.id);
    Ok(account)
}

pub fn banned() -> ApiError {
    ErrorCode::Banned.saying("the host has banned this account")
}

pub async fn list(app: &App, account: &str, current: &SecretHash) -> ApiResult<Vec<SessionInfo>> {
    let mut sessions = app.games.store.sessions(account, current).await?;
    sessions.retain(|session| session.used_at > oldest_use(app));
    Ok(sessions)
}

/// Ends the session with this id, the `current` one, or all `others`. True if the current one ended.
pub async fn end(app: &App, account: &str, current: &SecretHash, which: &str) -> ApiResult<bool> {
    let mut sessions = app.games.store.sessions(account, current).await?;
    sessions.retain(|session| match which {
        "current" => session.current,
        "others" => !session.current,
        id => session.id == id,
    });
    if sessions.is_empty() && which != "others" {
        return Err(ErrorCode::NotFound.saying("you have no such session"));
    }
    let ids: Vec<_> = sessions.iter().map(|session| session.id.clone()).collect();
    app.games.store.end_sessions(account, &ids).await?;
    follow_changes(app).await?;
    let is_signed_out = sessions.iter().any(|session| session.current);
    if is_signed_out {
        app.online.forget(account);
    }
    Ok(is_signed_out)
}

/// Makes this server act on the changes to accounts that are stored.
pub async fn follow_changes(app: &App) -> StoreResult<()> {
    app.sessions.follow(&app.games.store).await
}

pub async fn purge(app: &App) -> StoreResult<()> {
    app.sessions.prune();
    app.guesses.prune();
    app.games.store.purge_sessions(oldest_use(app)).await
}

/// A session that was last used at this time has just expired.
fn oldest_use(app: &App) -> i64 {
    wall_clock() - millis(app.config.limits.session_lifetime)
}
