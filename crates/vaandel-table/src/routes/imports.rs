//! Taking in games that were played elsewhere.

use serde::Deserialize;
use utoipa::IntoParams;

use super::{Effort, Plan, Request};
use crate::api::coach::Import;
use crate::coach::ImportPage;
use crate::error::ApiResult;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Part {
    /// The file's name, which serves only to say where a game came from.
    name: Option<String>,
    /// How many games and faults to pass over: the `next` of the last reply.
    #[serde(default)]
    skip: usize,
}

/// Stores the games of a file in any known format, so that each can be replayed and reviewed.
#[utoipa::path(post, path = "/api/imports", params(Part),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = Import)))]
pub fn import(request: &Request) -> ApiResult<Plan> {
    let Part { name, skip } = request.query()?;
    let (file, max_plies) = (request.body.clone(), request.limits.game_plies);
    let read =
        move |()| Ok(Plan::Import(ImportPage::read(name.as_deref(), &file, skip, max_plies)));
    Ok(Plan::Work(Effort::Slow, Box::new(read)))
}
