//! The parts of the OpenAPI description that hold for every route.

use axum::body::Bytes;
use axum::http::{HeaderName, StatusCode, header};
use utoipa::OpenApi as _;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, ResponseBuilder};
use vaandel_table::ApiError;
use vaandel_table::api::LiveMessage;
use vaandel_table::routes::Description;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Vaandel", description = "Play Vaandel's games, as its own page does."),
    components(schemas(ApiError, LiveMessage))
)]
struct Frame;

pub fn frame() -> OpenApi {
    Frame::openapi().merge_from(Description::openapi())
}

/// The whole description, written out once.
pub fn as_reply(api: OpenApi) -> ([(HeaderName, &'static str); 1], Bytes) {
    let json = finish(api).to_json().expect("a description has only text for keys");
    ([(header::CONTENT_TYPE, "application/json")], json.into())
}

/// Adds the seat's token, the error reply that any route can give, and to every other reply the
/// description that OpenAPI demands.
fn finish(mut api: OpenApi) -> OpenApi {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    let error = ResponseBuilder::new()
        .description("A refusal or a failure")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for path in api.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.put, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            for (status, response) in &mut operation.responses.responses {
                if let RefOr::T(response) = response
                    && response.description.is_empty()
                {
                    let reason = status.parse().ok().and_then(|s: StatusCode| s.canonical_reason());
                    response.description = reason.unwrap_or(status).to_owned();
                }
            }
            operation.responses.responses.insert("default".into(), error.clone().into());
        }
    }
    api
}
