//! The web page, which is built into the program.

use std::collections::BTreeMap;
use std::io::Write;

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::GzEncoder;
use parking_lot::Mutex;
use rust_embed::{Embed, EmbeddedFile};
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::reply::Reply;

/// A debug build reads these from disk, so that a rebuilt page needs no rebuilt server.
#[derive(Embed)]
#[folder = "page/"]
#[allow_missing = true]
struct Files;

/// Each file is compressed once, and kept by the hash of its content.
static COMPRESSED: Mutex<BTreeMap<[u8; 32], Bytes>> = Mutex::new(BTreeMap::new());

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Reply<Response> {
    let path = uri.path().trim_start_matches('/');
    // Some chat programs escape a link's `#`. The page reads what follows it.
    let path = path.split_once("%23").map_or(path, |(screen, _)| screen);
    let is_api = path == "api" || path.starts_with("api/");
    // Any other path without an extension is one of the page's own screens, also with the full stop
    // of the sentence that it stood in. A member's name may have one anywhere.
    let is_file = path.trim_end_matches('.').contains('.') && !path.starts_with("members/");
    let name = if is_file { path } else { "index.html" };
    let file = Files::get(name).filter(|_| !is_api && matches!(method, Method::GET | Method::HEAD));
    let file = file.ok_or_else(|| ErrorCode::NotFound.saying("there is no such route or file"))?;

    // An asset's name holds a hash of its content.
    let caching =
        if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let tag = format!("W/\"{}\"", URL_SAFE_NO_PAD.encode(&file.metadata.sha256_hash()[..12]));
    let list = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let is_cached = list(header::IF_NONE_MATCH).contains(&tag);
    let validators = [
        (header::CACHE_CONTROL, caching.to_owned()),
        (header::ETAG, tag),
        (header::VARY, "accept-encoding".to_owned()),
    ];
    if is_cached {
        return Ok((StatusCode::NOT_MODIFIED, validators).into_response());
    }

    let mime = file.metadata.mimetype();
    let is_text = mime.starts_with("text/");
    let shrinks = is_text || ["javascript", "json", "xml"].iter().any(|kind| mime.ends_with(kind));
    let charset = if is_text { "; charset=utf-8" } else { "" };
    let content_type = [(header::CONTENT_TYPE, format!("{mime}{charset}"))];
    if shrinks && accepts_gzip(list(header::ACCEPT_ENCODING)) {
        let encoding = [(header::CONTENT_ENCODING, "gzip")];
        return Ok((validators, content_type, encoding, compressed(file).await?).into_response());
    }
    Ok((validators, content_type, file.data).into_response())
}

fn accepts_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(';').unwrap_or((encoding, ""));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

async fn compressed(file: EmbeddedFile) -> ApiResult<Bytes> {
    let hash = file.metadata.sha256_hash();
    if let Some(bytes) = COMPRESSED.lock().get(&hash) {
        return Ok(bytes.clone());
    }
    let compressing = tokio::task::spawn_blocking(move || {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&file.data).and_then(|()| encoder.finish())
    });
    let bytes = compressing.await.map_err(ApiError::internal)?.map_err(ApiError::internal)?;
    Ok(COMPRESSED.lock().entry(hash).or_insert(bytes.into()).clone())
}
