//! Taking in games that were played elsewhere.

use axum::extract::{Request, State};
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::IntoParams;
use vaandel_records::{Entry, Importer, Limits};

use super::library;
use super::wire::{Import, ImportedGame, ReadFailure, ReplaySummary};
use crate::error::ApiResult;
use crate::routes::extract::{Query, Shared, read_body};
use crate::secret;
use crate::throttle::Client;

/// One request stops after this many games and faults, or once it has this many bytes to store.
const PAGE_ENTRIES: usize = 500;
const PAGE_BYTES: usize = 4 << 20;
const MAX_NAME_LENGTH: usize = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Upload {
    /// The file's name, which serves only to say where a game came from.
    name: Option<String>,
    /// How many games and faults to pass over: the `next` of the last reply.
    #[serde(default)]
    skip: usize,
}

/// Stores the games of a file in any known format, so that each can be replayed and reviewed.
#[utoipa::path(post, path = "/api/imports", params(Upload),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = Import)))]
pub async fn import(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Query(Upload { name, skip }): Query<Upload>,
    request: Request,
) -> ApiResult<Json<Import>> {
    let _upload = app.throttle.begin_upload(client)?;
    // The place comes first, so that the queue's limit also bounds the files held in memory.
    let place = app.workers.slow.reserve()?;
    let file = read_body(request, app.config.limits.upload_bytes).await?;
    let name: String = name.as_deref().unwrap_or("upload").chars().take(MAX_NAME_LENGTH).collect();
    let importer = Importer::new().limits(Limits::upload().plies(app.config.limits.game_plies));
    let page = place.run(move || Page::read(&importer, &name, &file, skip)).await?;

    app.throttle.import(client, page.bytes)?;
    library::shelve(&app, page.records).await?;
    Ok(Json(page.reply))
}

/// The part of a file that one request takes.
#[derive(Default)]
struct Page {
    reply: Import,
    /// Each game's id and its `.vgn`.
    records: Vec<(String, String)>,
    bytes: usize,
}

impl Page {
    fn read(importer: &Importer, name: &str, file: &[u8], skip: usize) -> Self {
        let (mut page, mut seen) = (Self::default(), 0_usize);
        let next = importer.read_bytes(name, file, |entry| {
            match seen.checked_sub(skip) {
                Some(taken) if taken >= PAGE_ENTRIES || page.bytes >= PAGE_BYTES => {
                    return Err(seen);
                }
                Some(_) => page.add(entry),
                None => {}
            }
            seen += 1;
            Ok(())
        });
        page.reply.next = next.err();
        page
    }

    fn add(&mut self, entry: Entry) {
        let source = entry.source.to_string();
        match entry.record.and_then(|record| Ok((record.replay()?, record))) {
            Ok((game, record)) => {
                let text = record.to_string();
                let id = secret::id_after(&text);
                let summary = ReplaySummary::new(id.clone(), &record, &game);
                self.reply.games.push(ImportedGame { summary, source });
                self.bytes += text.len();
                self.records.push((id, text));
            }
            Err(error) => self.reply.failures.push(ReadFailure::new(source, &error)),
        }
    }
}
