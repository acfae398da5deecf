//! Bringing a tournament and its online games into line. Every step can be repeated, so after a
//! crash any server simply starts again.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use vaandel_club::tournament::{Actor, Context, GameTask, People, Tournament};
use vaandel_table::api::BySide;
use vaandel_table::routes::Caller;
use vaandel_table::{ApiResult, Member};

use super::writes::commit;
use crate::services::app::App;
use crate::services::seating;
use crate::store::Event;

/// Enough to fill the writer's batches.
const GAMES_AT_ONCE: usize = 64;

/// Makes the games that are missing, gives them their orders, and enters their results.
pub async fn settle(app: &App, event: Event) -> ApiResult<Event> {
    if !event.is_unsettled {
        return Ok(event);
    }
    let tasks = stream::iter(event.tournament.game_tasks()?);
    let done =
        tasks.map(|task| carry_out(app, task, &event.people)).buffer_unordered(GAMES_AT_ONCE);
    // A failure is logged where it happens, holds up no other game, and is tried again.
    let applied: HashMap<_, _> = done.collect::<Vec<_>>().await.into_iter().flatten().collect();

    let store = &app.games.store;
    let ended = store.states(&store.ended_games(&event.tournament.id).await?).await?;
    let results: HashMap<_, _> =
        ended.into_iter().filter_map(|(id, state)| Some((id, state.board_result()?))).collect();
    let hear = move |tournament: &mut Tournament, context: &Context| {
        tournament.hear_from_games(context, &applied, &results);
        Ok(())
    };
    Ok(commit(app, event, &Actor::Server, &People::new(), Arc::new(hear)).await?.1)
}

/// Gives the game's id, and the revision of the orders that it now has.
async fn carry_out(app: &App, task: GameTask, people: &People) -> ApiResult<(String, u32)> {
    let GameTask { id, terms, accounts, arbiter, orders } = task;
    if let Some(terms) = terms {
        let players = BySide::from_fn(|side| {
            let person = people.get(&accounts[side]);
            let name = person.map(|person| person.name.clone()).unwrap_or_default();
            Member { id: accounts[side].clone(), name, bot: person.is_some_and(|it| it.bot) }
        });
        seating::seat_members(app, &id, terms, players, |state| state.place_under(arbiter)).await?;
    }
    if orders.revision > 0 {
        let game = Caller::anonymous(&id);
        let obeying = app.games.update(&game, |table, _, now| {
            table.state.obey(orders, now);
            Ok(())
        });
        obeying.await?;
    }
    Ok((id, orders.revision))
}
