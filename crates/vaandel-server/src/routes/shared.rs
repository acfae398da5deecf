//! Serves the routes of `vaandel-table`, by carrying out their plans.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::{MethodFilter, on};
use axum::{Extension, Router};
use vaandel_table::routes::{self, Effort, HttpMethod, Plan, Reply, Route, Upload};
use vaandel_table::{ApiError, ApiResult, Credentials};

use super::extract::{Shared, describe, read_body};
use super::reply::{HttpError, respond};
use super::{caller, live};
use crate::services::app::App;
use crate::services::{library, lists, privacy, reviews, seating};
use crate::throttle::Client;
use crate::workers::{Place, Queue};

pub fn router() -> Router<Arc<App>> {
    routes::all().into_iter().map(Arc::new).fold(Router::new(), |router, route| {
        let (path, method) = (route.path.clone(), filter(&route.method));
        let handler = move |State(app): Shared, Extension(client), request| async move {
            serve(&app, client, &route, request).await.map_err(HttpError)
        };
        router.route(&path, on(method, handler))
    })
}

fn filter(method: &HttpMethod) -> MethodFilter {
    utoipa_axum::PathItemExt::to_method_filter(method)
}

async fn serve(
    app: &Arc<App>,
    client: Client,
    route: &Route,
    request: Request,
) -> ApiResult<Response> {
    let (limits, workers) = (&app.config.limits, &app.workers);
    let _upload = route.upload.map(|_| app.throttle.begin_upload(client)).transpose()?;
    // The place comes first, so that the queue's limit also bounds the files held in memory.
    let place = match route.upload {
        Some(Upload::Games) => Some(workers.slow.reserve()?),
        Some(Upload::Setups) => Some(workers.setup_files.reserve()?),
        None => None,
    };
    let limit = route.upload.map_or(limits.body_bytes, |file| file.limit(limits.upload_bytes));
    let (mut parts, body) = request.into_parts();
    let body = match parts.method.is_safe() {
        true => Vec::new(),
        false => read_body(&parts.headers, body, limit).await?,
    };
    let session = caller::session(app, &parts.headers).await?;
    let is_signed_in = session.is_some();
    let (plan, reader) = {
        let request = routes::Request { session, ..describe(app, &mut parts, body).await };
        let token = request.token.clone().unwrap_or_default();
        ((route.plan)(&request)?, Credentials { token, account: request.account() })
    };
    let may_wait = matches!(plan, Plan::View { wait: Some(_), .. });
    let reply = carry_out(app, client, &reader, plan, place).await?;
    if is_signed_in && may_wait {
        // The session may have ended meanwhile.
        caller::session(app, &parts.headers).await?.ok_or_else(ApiError::sign_in_required)?;
    }
    Ok(respond(reply))
}

fn queue(app: &App, effort: Effort) -> &Queue {
    match effort {
        Effort::Light => &app.workers.light,
        Effort::Hint => &app.workers.hints,
        Effort::Slow => &app.workers.slow,
    }
}

/// The plan's first work takes the `reserved` place, if there is one.
///
/// The large steps are boxed, or every move would take as much memory as the largest.
async fn carry_out(
    app: &Arc<App>,
    client: Client,
    reader: &Credentials,
    mut plan: Plan,
    mut reserved: Option<Place>,
) -> ApiResult<Reply> {
    let mut has_worked = false;
    loop {
        plan = match plan {
            Plan::Reply(reply) => return Ok(reply),
            Plan::Work(effort, job) => {
                let place = match reserved.take() {
                    Some(place) => place,
                    // Work that has begun is not given up for a queue that has filled since.
                    None if has_worked => queue(app, effort).reserve_always(),
                    None => queue(app, effort).reserve()?,
                };
                has_worked = true;
                place.run(|| job(())).await??
            }
            Plan::Reserve(effort, then) => {
                reserved = Some(queue(app, effort).reserve()?);
                *then
            }
            Plan::View { caller, since, wait } => {
                let held = Box::pin(live::wait_for(app, client, &caller, wait)).await?;
                Plan::reply(&privacy::view(app, held, since).await?)?
            }
            Plan::Update { caller, since, action } => {
                match app.games.update(&caller, action).await? {
                    (Some(next), _) => next,
                    (None, held) => Plan::reply(&privacy::view(app, held, since).await?)?,
                }
            }
            Plan::Read(id, read) => read(Box::pin(privacy::read(app, &id, reader)).await?.table())?,
            Plan::Insert { table, host, then } => {
                app.throttle.new_game(client)?;
                Box::pin(seating::insert(app, *table, host)).await?;
                *then
            }
            Plan::Pair(wish) => {
                app.throttle.new_game(client)?;
                Plan::reply(&Box::pin(seating::pair(app, *wish)).await?)?
            }
            Plan::MyGames(keyring) => Plan::reply(&Box::pin(lists::my_games(app, keyring)).await?)?,
            Plan::Study(id, next) => Box::pin(library::read(app, &id, reader, next)).await??,
            Plan::Review { key, book } => {
                Plan::reply(&Box::pin(reviews::status(app, key, book)).await?)?
            }
            Plan::StoredReview(key, next) => next(reviews::stored(app, &key).await?)?,
            Plan::Import(page) => {
                app.throttle.import(client, page.bytes)?;
                library::shelve(app, page.records).await?;
                Plan::reply(&page.reply)?
            }
        };
    }
}
