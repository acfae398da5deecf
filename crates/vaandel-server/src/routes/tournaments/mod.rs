//! Tournaments and seasons. Anybody may read them.

mod asked;
mod events;
mod files;
mod players;
mod rounds;
mod seasons;

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::services::app::App;

pub fn router() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(events::list_tournaments, events::create_tournament))
        .routes(routes!(events::tournament, events::change_tournament, events::delete_tournament))
        .routes(routes!(events::announce))
        .routes(routes!(events::take_down))
        .routes(routes!(events::tournament_log))
        .routes(routes!(events::my_boards))
        .routes(routes!(players::join_tournament))
        .routes(routes!(players::enter_player))
        .routes(routes!(players::import_players))
        .routes(routes!(players::change_player, players::remove_player))
        .routes(routes!(rounds::pair_round))
        .routes(routes!(rounds::discard_round))
        .routes(routes!(rounds::swap_players))
        .routes(routes!(rounds::start_round))
        .routes(routes!(rounds::enter_result, rounds::clear_result))
        .routes(routes!(rounds::order_round_clocks))
        .routes(routes!(rounds::order_board_clock))
        .routes(routes!(seasons::list_seasons, seasons::create_season))
        .routes(routes!(seasons::season, seasons::change_season, seasons::delete_season))
        .routes(routes!(seasons::add_to_season, seasons::take_out_of_season))
        .routes(routes!(files::standings_csv))
        .routes(routes!(files::pairings_csv))
        .routes(routes!(files::season_csv))
}
