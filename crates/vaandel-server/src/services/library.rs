//! The games that may be seen whole: those that are over, and those that were imported.

use vaandel_table::coach::OpenBook;
use vaandel_table::{ApiResult, Credentials};

use super::app::App;
use super::privacy;

/// A record above this size is mostly remarks, and reading it would hold up other requests.
const LIGHT_RECORD_BYTES: usize = 64 * 1024;

/// The one way to a game for every replay route. Refuses a running game with `game-not-over`.
pub async fn read<T: Send + 'static>(
    app: &App,
    id: &str,
    caller: &Credentials,
    reader: impl FnOnce(OpenBook) -> T + Send + 'static,
) -> ApiResult<T> {
    let Some(text) = app.games.store.imported_record(id).await? else {
        let record = privacy::read(app, id, caller).await?.table().record(None)?;
        return OpenBook::played(id, record).map(reader);
    };
    let (id, is_light) = (id.to_owned(), text.len() <= LIGHT_RECORD_BYTES);
    let read = move || OpenBook::imported(&id, &text).map(reader);
    if is_light { read() } else { app.workers.slow.reserve()?.run(read).await? }
}

/// Stores imported records by their ids.
pub async fn shelve(app: &App, records: Vec<(String, String)>) -> ApiResult<()> {
    Ok(app.games.store.add_imported_records(records).await?)
}
