//! The games that may be seen whole: those that are over, and those that were imported.

use vaandel_table::ApiResult;
use vaandel_table::coach::OpenBook;

use super::app::App;
use super::games::Caller;

/// The one way to a game for every replay route. Refuses a running game with `game-not-over`.
pub async fn read<T: Send + 'static>(
    app: &App,
    id: &str,
    reader: impl FnOnce(OpenBook) -> T + Send + 'static,
) -> ApiResult<T> {
    let Some(text) = app.games.store.imported_record(id).await? else {
        let record = app.games.read(&Caller::anonymous(id)).await?.table().record()?;
        return OpenBook::played(id, record).map(reader);
    };
    OpenBook::imported(id, &text).map(reader)
}

/// Stores imported records by their ids.
pub async fn shelve(app: &App, records: Vec<(String, String)>) -> ApiResult<()> {
    Ok(app.games.store.add_imported_records(records).await?)
}
