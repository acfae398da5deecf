//! Rounds, results and clocks.

use axum::Json;
use axum::extract::State;
use vaandel_club::tournament::People;
use vaandel_table::api::tournaments::{
    ClockOrder, NewRound, PairedRound, ResultEntry, Swap, TournamentView,
};

use super::asked::{Asked, ViewReply};
use crate::routes::caller::SignedIn;
use crate::routes::extract::{Body, Shared};
use crate::routes::reply::Reply;
use crate::services::tournaments::{events, views};

/// Pairs the next round, and starts it unless told not to.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds", params(("id" = String, Path)),
    request_body = NewRound, security(("token" = [])),
    responses((status = OK, body = PairedRound)))]
pub async fn pair_round(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(request): Body<NewRound>,
) -> Reply<Json<PairedRound>> {
    let pairing =
        events::change(&app, asked.id(), Some(&account), People::new(), move |it, context| {
            let round = it.pair(context, &request)?;
            Ok(it.pairings(&context.people).swap_remove(round - 1))
        });
    let (paired, event) = pairing.await?;
    let tournament = views::view(&app, &event, Some(&account)).await?;
    // By now it has its games too, unless another organiser has discarded it.
    let round = tournament.pairings.get(paired.round - 1).cloned().unwrap_or(paired);
    Ok(Json(PairedRound { round, tournament }))
}

/// Takes back a round that has not begun.
#[utoipa::path(delete, path = "/api/tournaments/{id}/rounds/{round}",
    params(("id" = String, Path), ("round" = usize, Path)), security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn discard_round(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> ViewReply {
    let round = asked.number("round")?;
    asked.act(&app, &account, move |event, context| event.discard(context, round)).await
}

/// Lets two players change places in a round that has not begun.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds/{round}/swap",
    params(("id" = String, Path), ("round" = usize, Path)), request_body = Swap,
    security(("token" = [])), responses((status = OK, body = TournamentView)))]
pub async fn swap_players(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(swap): Body<Swap>,
) -> ViewReply {
    let round = asked.number("round")?;
    asked.act(&app, &account, move |event, context| event.swap(context, round, &swap)).await
}

/// Publishes a draft. Online, that makes its games.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds/{round}/start",
    params(("id" = String, Path), ("round" = usize, Path)), security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn start_round(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> ViewReply {
    let round = asked.number("round")?;
    asked.act(&app, &account, move |event, context| event.start(context, round)).await
}

/// Enters or corrects a result. An online game that is still running ends with it.
#[utoipa::path(put, path = "/api/tournaments/{id}/rounds/{round}/boards/{board}",
    params(("id" = String, Path), ("round" = usize, Path), ("board" = usize, Path)),
    request_body = ResultEntry, security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn enter_result(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(ResultEntry { result }): Body<ResultEntry>,
) -> ViewReply {
    let (round, board, result) = (asked.number("round")?, asked.number("board")?, Some(result));
    asked.act(&app, &account, move |it, context| it.set_result(context, round, board, result)).await
}

/// Clears the result of a real board.
#[utoipa::path(delete, path = "/api/tournaments/{id}/rounds/{round}/boards/{board}",
    params(("id" = String, Path), ("round" = usize, Path), ("board" = usize, Path)),
    security(("token" = [])), responses((status = OK, body = TournamentView)))]
pub async fn clear_result(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
) -> ViewReply {
    let (round, board) = (asked.number("round")?, asked.number("board")?);
    asked.act(&app, &account, move |it, context| it.set_result(context, round, board, None)).await
}

/// Pauses, resumes or adds time to every running game of a round.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds/{round}/clock",
    params(("id" = String, Path), ("round" = usize, Path)), request_body = ClockOrder,
    security(("token" = [])), responses((status = OK, body = TournamentView)))]
pub async fn order_round_clocks(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(order): Body<ClockOrder>,
) -> ViewReply {
    let round = asked.number("round")?;
    asked
        .act(&app, &account, move |it, context| it.order_clocks(context, round, None, &order))
        .await
}

/// Pauses, resumes or adds time to one game.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds/{round}/boards/{board}/clock",
    params(("id" = String, Path), ("round" = usize, Path), ("board" = usize, Path)),
    request_body = ClockOrder, security(("token" = [])),
    responses((status = OK, body = TournamentView)))]
pub async fn order_board_clock(
    State(app): Shared,
    SignedIn(account): SignedIn,
    asked: Asked,
    Body(order): Body<ClockOrder>,
) -> ViewReply {
    let (round, board) = (asked.number("round")?, Some(asked.number("board")?));
    asked
        .act(&app, &account, move |it, context| it.order_clocks(context, round, board, &order))
        .await
}
