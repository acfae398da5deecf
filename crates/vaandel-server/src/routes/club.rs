//! Members among each other: challenges, who is there, and set phrases.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use vaandel_table::api::View;
use vaandel_table::api::members::{
    Challenge, ChallengeAnswer, Challenges, NewChallenge, Online, Say, Watchable,
};
use vaandel_table::routes::{GameId, Since};

use super::caller::{Caller, SignedIn};
use super::extract::{Body, Calling, Param, Query, Shared};
use super::reply::Reply;
use super::tokens::SessionToken;
use crate::services::app::{App, LONGEST_WAIT};
use crate::services::{challenges, lists, sessions};
use crate::throttle::Client;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(make_challenge, list_challenges))
        .routes(routes!(answer_challenge))
        .routes(routes!(online))
        .routes(routes!(watchable))
        .routes(routes!(say_phrase))
}

/// Challenges a member, in place of your open challenge to them.
#[utoipa::path(post, path = "/api/challenges", request_body = NewChallenge,
    security(("token" = [])), responses((status = OK, body = Challenge)))]
async fn make_challenge(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(request): Body<NewChallenge>,
) -> Reply<Json<Challenge>> {
    Ok(Json(challenges::make(&app, &account, request).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Hold the reply while the version is this one, for at most 25 seconds.
    wait: Option<i64>,
}

/// The challenges to you and from you.
#[utoipa::path(get, path = "/api/challenges", params(Wait), security(("token" = [])),
    responses((status = OK, body = Challenges)))]
async fn list_challenges(
    State(app): Shared,
    Extension(client): Extension<Client>,
    token: SessionToken,
    Query(Wait { wait }): Query<Wait>,
) -> Reply<Json<Challenges>> {
    let mut account = sessions::look_up(&app, &token.hash).await?;
    if wait == Some(account.version) {
        let _permit = app.throttle.open_socket(client)?;
        let news =
            timeout(LONGEST_WAIT, challenges::wait_for_news(&app, &account.id, account.version));
        if let Some(Ok(heard)) = app.stopping.run_until_cancelled(news).await {
            heard?;
        }
        account = sessions::look_up(&app, &token.hash).await?;
    }
    Ok(Json(challenges::list(&app, &account).await?))
}

/// Accepts, declines or withdraws a challenge. Doing so again is harmless.
#[utoipa::path(post, path = "/api/challenges/{challenge}", request_body = ChallengeAnswer,
    params(("challenge" = String, Path, description = "The challenge's id.")),
    security(("token" = [])), responses((status = OK, body = Challenge)))]
async fn answer_challenge(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Param(id): Param,
    Body(ChallengeAnswer { action }): Body<ChallengeAnswer>,
) -> Reply<Json<Challenge>> {
    Ok(Json(challenges::answer(&app, &account, &id, action).await?))
}

/// The members who are online, but for those who keep to themselves.
#[utoipa::path(get, path = "/api/online", security(("token" = [])),
    responses((status = OK, body = Online)))]
async fn online(State(app): Shared, _: SignedIn) -> Reply<Json<Online>> {
    Ok(Json(lists::online(&app).await?))
}

/// The games that two members are playing now, unless one of them keeps theirs private.
#[utoipa::path(get, path = "/api/watchable", responses((status = OK, body = Watchable)))]
async fn watchable(State(app): Shared, _: Caller) -> Reply<Json<Watchable>> {
    Ok(Json(lists::watchable(&app).await?))
}

/// Says a set phrase to your opponent. Saying it again before the next move is harmless.
#[utoipa::path(post, path = "/api/games/{id}/phrases", params(GameId, Since), request_body = Say,
    security(("token" = [])), responses((status = OK, body = View)))]
async fn say_phrase(
    State(app): Shared,
    Calling(caller): Calling,
    Query(Since { since }): Query<Since>,
    Body(Say { phrase }): Body<Say>,
) -> Reply<Json<View>> {
    let ((), held) = app.games.act(&caller, |table, side, _| table.state.say(side, phrase)).await?;
    Ok(Json(held.view(since)))
}
