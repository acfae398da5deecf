//! What a server does without being asked.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::MissedTickBehavior;
use vaandel_table::Millis;
use vaandel_table::routes::Caller;

use super::app::App;
use super::entry::Entry;
use super::tournaments::events;
use super::{account_games, challenges, seating, sessions};
use crate::store::{BEAT_INTERVAL, StoreResult, wall_clock};

const CACHED_EVERY: Duration = Duration::from_millis(250);
/// A game that both players watch here is looked at this often, in case another server has died.
const LONGEST_REST: Millis = 2000;
const DUE_EVERY: Duration = Duration::from_secs(1);
const COMPARE_EVERY: Duration = Duration::from_secs(3);
const PAIR_EVERY: Duration = Duration::from_secs(1);
const FILE_EVERY: Duration = Duration::from_secs(5);
const RATE_EVERY: Duration = Duration::from_secs(1);
const ACCOUNTS_EVERY: Duration = Duration::from_millis(250);
const ONLINE_EVERY: Duration = Duration::from_secs(2);
const TOURNAMENTS_EVERY: Duration = Duration::from_millis(500);
const PURGE_EVERY: Duration = Duration::from_secs(60);
/// A cancelled game stays this many milliseconds, so that no stale cache can write it back.
const KEEP_CANCELLED: i64 = 24 * 3600 * 1000;

/// Starts the tasks, which run until the set is dropped.
pub fn start(app: &Arc<App>) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    tasks.spawn(every(BEAT_INTERVAL, "beat", app.clone(), beat));
    tasks.spawn(every(CACHED_EVERY, "settle-cached", app.clone(), settle_cached));
    tasks.spawn(every(DUE_EVERY, "settle-due", app.clone(), settle_due));
    tasks.spawn(every(COMPARE_EVERY, "compare", app.clone(), compare_versions));
    tasks.spawn(every(PAIR_EVERY, "pair", app.clone(), pair));
    tasks.spawn(every(FILE_EVERY, "file-results", app.clone(), file_results));
    tasks.spawn(every(RATE_EVERY, "rate", app.clone(), rate));
    tasks.spawn(every(ACCOUNTS_EVERY, "follow-accounts", app.clone(), follow_accounts));
    tasks.spawn(every(DUE_EVERY, "settle-accounts", app.clone(), settle_accounts));
    tasks.spawn(every(DUE_EVERY, "settle-challenges", app.clone(), settle_challenges));
    tasks.spawn(every(ONLINE_EVERY, "online", app.clone(), publish_online));
    tasks.spawn(every(TOURNAMENTS_EVERY, "settle-events", app.clone(), events::settle_all));
    tasks.spawn(every(TOURNAMENTS_EVERY, "compare-events", app.clone(), events::compare_versions));
    tasks.spawn(every(PURGE_EVERY, "purge", app.clone(), purge));
    let app = app.clone();
    tasks.spawn(async move {
        let hear = |id: &str, version: i64| {
            app.games.hear_of(id, version);
            app.metrics.notices.inc();
        };
        app.games.store.follow_changes(hear).await;
    });
    tasks
}

async fn every<F>(period: Duration, name: &str, app: Arc<App>, task: impl Fn(Arc<App>) -> F)
where
    F: Future<Output = StoreResult<()>>,
{
    let mut ticks = tokio::time::interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut failing = false;
    loop {
        ticks.tick().await;
        // One line when a task starts to fail and one when it recovers, however long the outage.
        match task(app.clone()).await {
            Err(error) if !failing => tracing::error!(task = name, %error, "the database failed"),
            Ok(()) if failing => tracing::info!(task = name, "the database is back"),
            _ => continue,
        }
        failing = !failing;
    }
}

async fn beat(app: Arc<App>) -> StoreResult<()> {
    app.games.uptime.beat(&app.games.store).await
}

/// Keeps the games in memory current, and lets go of the idle ones.
async fn settle_cached(app: Arc<App>) -> StoreResult<()> {
    let now = app.games.uptime.now();
    let mut unsettled = Vec::new();
    app.games.entries.lock().retain(|id, entry| {
        if entry.is_resting(now.time) {
            return true;
        }
        let look = entry.glance(|table| match table.map(|table| &table.state) {
            Some(state) => {
                let is_due = state.is_due(now.time) && !entry.is_thinking();
                let watching = entry.watching();
                let has_come = state.awaited.is_some_and(|side| watching[side]);
                let is_unsettled =
                    is_due || has_come || !state.is_presence_current(entry.present(), &now);
                if !is_unsettled && watching.red && watching.blue {
                    let due_at = state.due_at().unwrap_or(Millis::MAX);
                    entry.rest_until(due_at.min(now.time + LONGEST_REST));
                }
                (is_unsettled, entry.idle_for() < app.config.limits.idle_after)
            }
            None => (entry.is_watched(), false),
        });
        let (is_unsettled, is_wanted) = look.unwrap_or((false, true));
        unsettled.extend(is_unsettled.then(|| id.clone()));
        // While a player counts as connected here, this server must stay to say when they go.
        let present = entry.present();
        is_unsettled || is_wanted || present.red || present.blue || Arc::strong_count(entry) > 1
    });
    if app.games.uptime.is_healthy() {
        settle_all(&app, unsettled).await;
    }
    Ok(())
}

/// Picks up clocks and computer moves that no server has in memory, as after a crash.
async fn settle_due(app: Arc<App>) -> StoreResult<()> {
    let due = app.games.store.due(app.games.uptime.now().time).await?;
    settle_all(&app, due).await;
    Ok(())
}

async fn settle_all(app: &Arc<App>, ids: Vec<String>) {
    let mut settling = JoinSet::new();
    for id in ids {
        let app = app.clone();
        // Reading a game settles it. A failure is logged where it happens, and is tried again.
        settling.spawn(async move { drop(app.games.read(&Caller::anonymous(&id)).await) });
    }
    while settling.join_next().await.is_some() {}
}

/// Catches the changes whose notice was lost, those of another program on one SQLite file, and a
/// backup that was restored under a running server.
async fn compare_versions(app: Arc<App>) -> StoreResult<()> {
    let watched =
        |entry: &Arc<Entry>| entry.is_watched().then(|| (entry.id.clone(), entry.latest()));
    let heard_of: HashMap<_, _> = app.games.entries.lock().values().filter_map(watched).collect();
    let ids: Vec<_> = heard_of.keys().cloned().collect();
    let stored: HashMap<_, _> = app.games.store.versions(&ids).await?.into_iter().collect();
    stored.iter().for_each(|(id, &version)| app.games.hear_of(id, version));
    let gone_back = |id: &String| stored.get(id).unwrap_or(&0) < &heard_of[id];
    settle_all(&app, ids.into_iter().filter(gone_back).collect()).await;
    Ok(())
}

async fn pair(app: Arc<App>) -> StoreResult<()> {
    seating::pair_waiting(&app).await
}

async fn file_results(app: Arc<App>) -> StoreResult<()> {
    while app.games.store.file_old_results().await? {}
    Ok(())
}

async fn rate(app: Arc<App>) -> StoreResult<()> {
    while app.games.store.rate_some().await? {}
    Ok(())
}

async fn follow_accounts(app: Arc<App>) -> StoreResult<()> {
    sessions::follow_changes(&app).await
}

async fn settle_accounts(app: Arc<App>) -> StoreResult<()> {
    account_games::settle(&app, None).await
}

async fn settle_challenges(app: Arc<App>) -> StoreResult<()> {
    challenges::settle_due(&app).await
}

async fn publish_online(app: Arc<App>) -> StoreResult<()> {
    app.online.publish(&app.games.store, &app.games.uptime.now().servers.this).await
}

async fn purge(app: Arc<App>) -> StoreResult<()> {
    app.throttle.prune();
    sessions::purge(&app).await?;
    app.games.store.purge_challenges(wall_clock() - KEEP_CANCELLED).await?;
    app.online.purge(&app.games.store).await?;
    app.games.store.purge_cancelled(wall_clock() - KEEP_CANCELLED).await
}
