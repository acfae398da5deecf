//! The parts of the OpenAPI description that hold for every route.

use utoipa::OpenApi as _;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};
use vaandel_table::ApiError;
use vaandel_table::api::LiveMessage;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Vaandel", description = "Play Vaandel's games, as its own page does."),
    components(schemas(ApiError, LiveMessage))
)]
struct Frame;

pub fn frame() -> OpenApi {
    Frame::openapi()
}

/// Adds the seat's token, and the error reply that any route can give.
pub fn finish(mut api: OpenApi) -> OpenApi {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    let error = ResponseBuilder::new()
        .description("A refusal or a failure")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for path in api.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.put, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), error.clone().into());
        }
    }
    api
}
