//! Signing up, signing in, and an account's secrets.

use std::time::Instant;

use vaandel_club::names;
use vaandel_table::api::members::{
    AccountSettings, NewPassword, NewSession, Recovery, SignIn, SignUp,
};
use vaandel_table::secret::{self, SecretHash};
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::app::App;
use super::sessions::{self, Device};
use crate::config::Admission;
use crate::passwords::{Password, hash_recovery_code, new_recovery_code};
pub use crate::store::Account;
use crate::store::{Proof, wall_clock};
use crate::throttle::Client;

/// The member with this name, in any case. They may be banned.
pub async fn named(app: &App, name: &str) -> ApiResult<Account> {
    find(app, name)
        .await?
        .ok_or_else(|| ErrorCode::MemberNotFound.saying("no member has that name"))
}

async fn find(app: &App, name: &str) -> ApiResult<Option<Account>> {
    Ok(app.games.store.account_named(&names::key(name)).await?)
}

/// An account that has yet to be stored.
pub fn new_account(name: String, bot: bool) -> Account {
    let (id, created_at) = (secret::new_id(&mut rand::rng()), wall_clock());
    Account { id, name, bot, private: false, banned: false, created_at, version: 0 }
}

pub async fn sign_up(app: &App, request: &SignUp, device: &Device) -> ApiResult<NewSession> {
    admit(app, request.code.as_deref(), device.client)?;
    let name = names::checked(&request.name, app.config.limits.name_length);
    let name = name.map_err(|error| ErrorCode::BadName.saying(error.to_string()))?;
    let password = Password::chosen(&request.password)?;
    let taken = || ErrorCode::NameTaken.saying("a member has that name, or one that looks like it");
    let store = &app.games.store;
    if store.is_name_taken(&name).await? {
        return Err(taken());
    }
    app.throttle.new_account(device.client)?;
    let hash = hashing(app, device.client, move || password.hash()).await?;
    let (account, code) = (new_account(name, request.bot == Some(true)), new_recovery_code());
    if !store.add_account(&account, Some(&hash), &hash_recovery_code(&code)).await? {
        return Err(taken());
    }
    tracing::info!(account = account.id, "account created");
    new_session(app, &account, &hash, Some(code), device).await
}

fn admit(app: &App, typed: Option<&str>, client: Client) -> ApiResult<()> {
    let code = match &app.config.admission {
        Admission::Open => return Ok(()),
        Admission::Code(code) => code,
        Admission::Closed => {
            return Err(ErrorCode::SignUpClosed.saying("only the host adds members here"));
        }
    };
    let typed =
        typed.ok_or_else(|| ErrorCode::BadCode.saying("signing up takes the club's `code`"))?;
    let guess = app.guesses.at_code(client, Instant::now())?;
    let hash = |code: &str| SecretHash::of(&code.trim().to_lowercase());
    if hash(typed) != hash(code) {
        return Err(ErrorCode::BadCode.saying("that is not the club's code"));
    }
    guess.was_right();
    Ok(())
}

pub async fn sign_in(app: &App, request: &SignIn, device: &Device) -> ApiResult<NewSession> {
    let account = find(app, &request.name).await?.ok_or_else(wrong_password)?;
    let hash = confirm(app, &account, &request.password, device.client).await?;
    if account.banned {
        return Err(sessions::banned());
    }
    new_session(app, &account, &hash, None, device).await
}

/// A code is too long to guess, so no limit applies that a stranger could use up.
pub async fn recover(app: &App, request: &Recovery, device: &Device) -> ApiResult<NewSession> {
    let wrong = || ErrorCode::BadCode.saying("that is not this member's recovery code");
    let (store, used) = (&app.games.store, hash_recovery_code(&request.code));
    let account = find(app, &request.name).await?.ok_or_else(wrong)?;
    if !store.has_recovery_code(&account.id, &used).await? {
        return Err(wrong());
    } else if account.banned {
        return Err(sessions::banned());
    }
    let password = Password::chosen(&request.password)?;
    let hash = hashing(app, device.client, move || password.hash()).await?;
    let code = new_recovery_code();
    let (proof, next) = (Proof::RecoveryCode(&used), hash_recovery_code(&code));
    if !store.replace_secrets(&account.id, proof, Some(&hash), Some(&next)).await? {
        return Err(wrong());
    }
    sessions::follow_changes(app).await?;
    app.guesses.forgive(&account.id, device.client);
    new_session(app, &account, &hash, Some(code), device).await
}

/// Ends every session, and begins one.
pub async fn change_password(
    app: &App,
    account: &Account,
    request: &NewPassword,
    device: &Device,
) -> ApiResult<NewSession> {
    let password = Password::chosen(&request.new_password)?;
    let old = confirm(app, account, &request.password, device.client).await?;
    let hash = hashing(app, device.client, move || password.hash()).await?;
    let proof = Proof::PasswordHash(&old);
    if !app.games.store.replace_secrets(&account.id, proof, Some(&hash), None).await? {
        return Err(wrong_password());
    }
    sessions::follow_changes(app).await?;
    new_session(app, account, &hash, None, device).await
}

pub async fn replace_recovery_code(
    app: &App,
    account: &Account,
    password: &str,
    client: Client,
) -> ApiResult<String> {
    let (hash, code) = (confirm(app, account, password, client).await?, new_recovery_code());
    let (proof, next) = (Proof::PasswordHash(&hash), hash_recovery_code(&code));
    let replaced = app.games.store.replace_secrets(&account.id, proof, None, Some(&next)).await?;
    replaced.then_some(code).ok_or_else(wrong_password)
}

pub async fn change_settings(
    app: &App,
    mut account: Account,
    settings: &AccountSettings,
) -> ApiResult<Account> {
    if let Some(private) = settings.private {
        app.games.store.set_private(&account.id, private).await?;
        sessions::follow_changes(app).await?;
        account.private = private;
    }
    Ok(account)
}

/// Checks a password, within the limits on guessing, and returns its stored hash.
pub async fn confirm(
    app: &App,
    account: &Account,
    typed: &str,
    client: Client,
) -> ApiResult<String> {
    let hash = app.games.store.password_hash(&account.id).await?.ok_or_else(|| {
        ErrorCode::WrongPassword
            .saying("this account has no password; use the host's recovery code")
    })?;
    let (_turn, place) = (app.throttle.begin_hashing(client)?, app.workers.passwords.reserve()?);
    let guess = app.guesses.at_password(&account.id, client, Instant::now())?;
    let (password, stored) = (Password::typed(typed), hash.clone());
    if !place.run(move || password.fits(&stored)).await?? {
        return Err(wrong_password());
    }
    guess.was_right();
    Ok(hash)
}

async fn hashing(
    app: &App,
    client: Client,
    job: impl FnOnce() -> ApiResult<String> + Send + 'static,
) -> ApiResult<String> {
    let _turn = app.throttle.begin_hashing(client)?;
    app.workers.passwords.reserve()?.run(job).await?
}

async fn new_session(
    app: &App,
    account: &Account,
    password_hash: &str,
    recovery_code: Option<String>,
    device: &Device,
) -> ApiResult<NewSession> {
    let token = sessions::begin(app, &account.id, password_hash, device).await?;
    Ok(NewSession { token: Some(token), account: account.describe(), recovery_code })
}

fn wrong_password() -> ApiError {
    ErrorCode::WrongPassword.saying("the name or the password is wrong")
}
