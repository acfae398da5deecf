//! Entering a tournament, and leaving it.

use axum::extract::{Request, State};
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_club::name_list::{Layout, MAX_LIST_BYTES};
use vaandel_table::ErrorCode;
use vaandel_table::api::tournaments::{
    EntrantChange, JoinTournament, NameImport, NewEntrant, TournamentView,
};

use super::asked::{Asked, ViewReply};
use crate::routes::caller::{Caller, SignedIn};
use crate::routes::extract::{Body, Shared, read_body};
use crate::routes::reply::Reply;
use crate::services::tournaments::{entries, views};
use crate::throttle::Client;

const MAX_NAME_COLUMNS: usize = 5;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Importing {
    /// Enters nobody, and says what would happen.
    #[serde(default)]
    preview: bool,
    /// Those with the name, such as `2,3`.
    columns: Option<String>,
    /// How many rows come before the first name.
    skip: Option<usize>,
}

/// Enters the caller.
#[utoipa::path(post, path = "/api/tournaments/{id}/join", params(("id" = String, Path)),
    request_body = JoinTournament, security((), ("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn join_tournament(
    State(app): Shared,
    Caller(caller): Caller,
    asked: Asked,
    Body(request): Body<JoinTournament>,
) -> ViewReply {
    Ok(Json(entries::join(&app, asked.id(), caller.as_ref(), request).await?))
}

/// Enters somebody, who needs no account at real boards.
#[utoipa::path(post, path = "/api/tournaments/{id}/players", params(("id" = String, Path)),
    request_body = NewEntrant, security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn enter_player(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(NewEntrant { name }): Body<NewEntrant>,
) -> ViewReply {
    let event = entries::enter(&app, asked.id(), &account, name).await?;
    Ok(Json(views::view(&app, &event, Some(&account)).await?))
}

/// Enters the names in pasted text, CSV, `.xlsx` or `.ods`.
#[utoipa::path(post, path = "/api/tournaments/{id}/players/import",
    params(("id" = String, Path), Importing),
    request_body(content = String, content_type = "text/csv"), security(("token" = [])),
    responses((status = OK, body = NameImport)))]
pub async fn import_players(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Extension(client): Extension<Client>,
    request: Request,
) -> Reply<Json<NameImport>> {
    let _upload = app.throttle.begin_upload(client)?;
    let (parts, body) = request.into_parts();
    let file = read_body(&parts.headers, body, MAX_LIST_BYTES).await?;
    let Importing { preview, columns, skip } = asked.query()?;
    let numbers = |list: String| {
        let numbers = list.splitn(MAX_NAME_COLUMNS, ',').map(|number| number.trim().parse());
        numbers.collect::<Result<_, _>>().map_err(|_| {
            let cause = format!("`columns` is up to {MAX_NAME_COLUMNS} numbers, such as 2,3");
            ErrorCode::BadRequest.saying(cause)
        })
    };
    let layout = Layout { columns: columns.map(numbers).transpose()?, skip };
    Ok(Json(entries::import(&app, asked.id(), &account, file, layout, preview).await?))
}

/// Renames a player, withdraws them or brings them back, or excuses them from the next round.
#[utoipa::path(put, path = "/api/tournaments/{id}/players/{player}",
    params(("id" = String, Path), ("player" = usize, Path)), request_body = EntrantChange,
    security(("token" = [])), responses((status = OK, body = TournamentView)))]
pub async fn change_player(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(change): Body<EntrantChange>,
) -> ViewReply {
    let player = asked.number("player")?;
    asked.act(&app, &account, move |it, context| it.change_entrant(context, player, &change)).await
}

/// Removes a player who has not been paired, and withdraws any other.
#[utoipa::path(delete, path = "/api/tournaments/{id}/players/{player}",
    params(("id" = String, Path), ("player" = usize, Path)), security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn remove_player(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> ViewReply {
    let player = asked.number("player")?;
    asked.act(&app, &account, move |event, context| event.remove(context, player)).await
}
