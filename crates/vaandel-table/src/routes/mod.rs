//! The routes that need no second machine, which the server and the static site both serve.
//!
//! A route is a function from a [`Request`] to a [`Plan`], which its host carries out. Its
//! `#[utoipa::path]` is both its address and its OpenAPI entry.

mod analysis;
mod games;
mod hint;
mod imports;
mod packing;
mod plan;
mod play;
mod puzzles;
mod replays;
mod request;
mod reviews;
mod workshop;

pub use plan::{Action, Effort, Next, Plan, Reader, Reply, to_json};
pub use request::{Caller, GameId, Request, Since, Upload};
pub use utoipa::openapi::HttpMethod;

use crate::error::ApiResult;

macro_rules! routes {
    ($($module:ident::$name:ident $(takes $upload:expr)?,)*) => {
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($module::$name),*))]
        pub struct Description;

        pub fn all() -> Vec<Route> {
            // utoipa describes each function in a type of this name.
            pastey::paste!(vec![$(Route {
                $(upload: Some($upload),)?
                ..Route::new::<$module::[<__path_ $name>]>($module::$name)
            }),*])
        }
    };
}

routes! {
    games::create,
    games::view,
    games::cancel,
    games::resume,
    games::rematch,
    games::my_games,
    packing::pack,
    packing::unpack,

    play::set_up,
    play::play_move,
    play::take_back,
    play::resign,
    play::draw,
    play::claim,
    play::record,
    play::practice,
    hint::hint,

    puzzles::list_puzzles,
    puzzles::try_puzzle,
    puzzles::puzzle_hint,

    replays::replay,
    replays::replay_position,
    replays::replay_beliefs,
    replays::replay_record,
    reviews::review_status,
    reviews::start_review,
    imports::import takes Upload::Games,

    analysis::analysis_board,
    analysis::analysis_advice,
    analysis::analysis_beliefs,

    workshop::suggest_setup,
    workshop::check_setup,
    workshop::try_setup,
    workshop::read_setups takes Upload::Setups,
}

pub struct Route {
    pub method: HttpMethod,
    /// Such as `/api/games/{id}`.
    pub path: String,
    /// When the body is a file, and not JSON.
    pub upload: Option<Upload>,
    pub plan: fn(&Request) -> ApiResult<Plan>,
}

impl Route {
    fn new<Described: utoipa::Path>(plan: fn(&Request) -> ApiResult<Plan>) -> Self {
        Self { method: Described::methods().remove(0), path: Described::path(), upload: None, plan }
    }
}
