//! What the tournaments' handlers share.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use vaandel_club::tournament::{Context, People, Tournament};
use vaandel_table::api::tournaments::TournamentView;
use vaandel_table::routes::Request;
use vaandel_table::{ApiResult, ErrorCode};

use crate::routes::extract::describe;
use crate::routes::reply::{HttpError, Reply};
use crate::services::accounts::Account;
use crate::services::app::App;
use crate::services::tournaments::{events, views};

pub type ViewReply = Reply<Json<TournamentView>>;

/// The path and the query.
pub struct Asked(Request);

impl FromRequestParts<Arc<App>> for Asked {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        Ok(Self(describe(app, parts, Vec::new()).await))
    }
}

impl Asked {
    pub fn id(&self) -> &str {
        self.text("id")
    }

    pub fn text(&self, name: &str) -> &str {
        self.0.param(name)
    }

    pub fn number(&self, name: &str) -> ApiResult<usize> {
        let missing = |_| ErrorCode::NotFound.saying(format!("the {name} must be a number"));
        self.text(name).parse().map_err(missing)
    }

    pub fn query<T: DeserializeOwned>(&self) -> ApiResult<T> {
        self.0.query()
    }

    /// Changes the tournament in the path, and replies with it.
    pub async fn act(
        &self,
        app: &App,
        account: &Account,
        action: impl Fn(&mut Tournament, &Context) -> ApiResult<()> + Send + Sync + 'static,
    ) -> ViewReply {
        let ((), event) =
            events::change(app, self.id(), Some(account), People::new(), action).await?;
        Ok(Json(views::view(app, &event, Some(account)).await?))
    }
}
