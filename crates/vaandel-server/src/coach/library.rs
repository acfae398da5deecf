//! The games that may be seen whole: those that are over, and those that were imported.

use sqlx::AssertSqlSafe;
use vaandel_records::Record;
use vaandel_rules::Game;

use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::games::Caller;
use crate::store::{tuples, wall_clock};

/// Records stored in one query. Between two queries, the moves of running games get their turn.
const BATCH: usize = 50;

/// A game with no secrets left.
pub struct OpenBook {
    pub record: Record,
    pub game: Game,
    pub imported: bool,
}

/// The one way to a game for every replay route. Refuses a running game with `game-not-over`.
pub async fn open(app: &App, id: &str) -> ApiResult<OpenBook> {
    let imported: Option<String> =
        sqlx::query_scalar("SELECT record FROM imported_games WHERE id = $1")
            .bind(id)
            .fetch_optional(app.games.store.reads())
            .await?;
    // No cause is logged, since it could quote a setup.
    let damaged = |_| ApiError::internal(format_args!("the record of {id} does not replay"));
    let record = match &imported {
        Some(text) => text.parse().map_err(damaged)?,
        None => app.games.read(&Caller::anonymous(id)).await?.table().record()?,
    };
    Ok(OpenBook { game: record.replay().map_err(damaged)?, record, imported: imported.is_some() })
}

/// Stores records by their ids. One that is there already stays as it is.
pub async fn shelve(app: &App, mut records: Vec<(String, String)>) -> ApiResult<()> {
    // In one order, so that two uploads of the same games cannot deadlock.
    records.sort_unstable();
    for batch in records.chunks(BATCH) {
        let sql = format!(
            "INSERT INTO imported_games (id, record, imported_at) VALUES {} ON CONFLICT DO NOTHING",
            tuples(batch.len(), 3)
        );
        let query = batch.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, (id, record)| {
            query.bind(id).bind(record).bind(wall_clock())
        });
        query.execute(app.games.store.writes()).await?;
    }
    Ok(())
}
