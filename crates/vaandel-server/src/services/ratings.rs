//! Ratings as people read them: in a game, and on the leaderboard.

use vaandel_club::rating::Rating;
use vaandel_table::ApiResult;
use vaandel_table::api::ratings::{self, GameRatings, Leader, Leaderboard, PlayerRating};
use vaandel_table::api::{BySide, Side, Variant};
use vaandel_table::routes::Caller;

use super::app::App;
use crate::store::wall_clock;

const LEADERS: usize = 100;

/// Rates the games that have just ended, so that a reader need not wait for the background task.
pub async fn catch_up(app: &App) {
    // A database that takes no writes can still show ratings, and that task logs the failure.
    let _ = app.games.store.rate_some().await;
}

pub fn describe(rating: Rating, at: i64) -> ratings::Rating {
    ratings::Rating {
        rating: rating.rounded(),
        deviation: rating.deviation_at(at).round() as i64,
        provisional: at >= rating.provisional_from(),
        games: rating.games,
    }
}

pub async fn of_game(app: &App, id: &str) -> ApiResult<GameRatings> {
    let held = app.games.read(&Caller::anonymous(id)).await?;
    let (id, state) = (held.table().id.clone(), held.table().state.clone());
    drop(held);
    catch_up(app).await;
    let (store, variant) = (&app.games.store, state.terms.variant);
    let mut players = BySide::from_fn(|_| None);
    for side in Side::ALL {
        let Some(account) = state.account(side) else { continue };
        let (rating, at, change) = match store.rating_change(&id, account, variant).await? {
            Some((before, at, change)) => (before, at, Some(change)),
            None => (store.rating(account, variant).await?, wall_clock(), None),
        };
        players[side] = Some(PlayerRating { before: describe(rating, at), change });
    }
    Ok(GameRatings { players })
}

pub async fn leaderboard(app: &App, variant: Variant) -> ApiResult<Leaderboard> {
    catch_up(app).await;
    let (now, mut players) = (wall_clock(), Vec::<Leader>::new());
    for provisional in [false, true] {
        let best = app.games.store.best_rated(variant, provisional, now, LEADERS - players.len());
        players.extend((1..).zip(best.await?).map(|(rank, member)| Leader {
            rank: (!provisional).then_some(rank),
            name: member.name,
            bot: member.bot,
            rating: describe(member.rating, now),
        }));
    }
    Ok(Leaderboard { variant, players })
}
