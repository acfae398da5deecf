//! Tables for spreadsheets.

use axum::extract::State;
use axum::http::{HeaderName, header};
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_club::spreadsheet;
use vaandel_table::ApiResult;
use vaandel_table::api::tournaments::Separator;

use super::asked::Asked;
use crate::routes::extract::Shared;
use crate::routes::reply::Reply;
use crate::services::tournaments::events::{self, Event};
use crate::services::tournaments::seasons;

type Csv = ([(HeaderName, String); 2], Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Dialect {
    /// With `semicolon`, decimals have a comma.
    #[param(inline)]
    separator: Option<Separator>,
}

/// The id in the path has been found, and so is fit for a header.
fn download(asked: &Asked, kind: &str, write: impl FnOnce(Separator) -> Vec<u8>) -> ApiResult<Csv> {
    let file = write(asked.query::<Dialect>()?.separator.unwrap_or(Separator::Comma));
    let name = format!("attachment; filename=\"vaandel-{kind}-{}.csv\"", asked.id());
    let format = "text/csv; charset=utf-8".to_owned();
    Ok(([(header::CONTENT_TYPE, format), (header::CONTENT_DISPOSITION, name)], file))
}

/// The standings with the cross table.
#[utoipa::path(get, path = "/api/tournaments/{id}/standings.csv",
    params(("id" = String, Path), Dialect),
    responses((status = OK, body = String, content_type = "text/csv")))]
pub async fn standings_csv(State(app): Shared, asked: Asked) -> Reply<Csv> {
    let Event { tournament, people, .. } = events::read(&app, asked.id()).await?;
    let standings = tournament.standings(&people);
    Ok(download(&asked, "standings", |it| spreadsheet::standings_csv(&standings, it))?)
}

/// Every board with its result.
#[utoipa::path(get, path = "/api/tournaments/{id}/pairings.csv",
    params(("id" = String, Path), Dialect),
    responses((status = OK, body = String, content_type = "text/csv")))]
pub async fn pairings_csv(State(app): Shared, asked: Asked) -> Reply<Csv> {
    let Event { tournament, people, .. } = events::read(&app, asked.id()).await?;
    let rounds = tournament.pairings(&people);
    Ok(download(&asked, "pairings", |it| spreadsheet::pairings_csv(&rounds, it))?)
}

/// The season's table.
#[utoipa::path(get, path = "/api/seasons/{id}/standings.csv",
    params(("id" = String, Path), Dialect),
    responses((status = OK, body = String, content_type = "text/csv")))]
pub async fn season_csv(State(app): Shared, asked: Asked) -> Reply<Csv> {
    let season = seasons::view(&app, asked.id(), None).await?;
    Ok(download(&asked, "season", |it| spreadsheet::season_csv(&season, it))?)
}
