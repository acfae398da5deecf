//! Tournaments and seasons. Dates are milliseconds since 1970.

mod log;
mod points;
mod requests;
mod seasons;
mod view;
mod words;

pub use log::*;
pub use points::Points;
pub use requests::*;
pub use seasons::*;
pub use view::*;
pub use words::*;

#[cfg(test)]
pub(super) fn visit_routes(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ClockOrder>();
    types.visit::<EntrantChange>();
    types.visit::<JoinTournament>();
    types.visit::<MyBoards>();
    types.visit::<NameImport>();
    types.visit::<NewAnnouncement>();
    types.visit::<NewEntrant>();
    types.visit::<NewRound>();
    types.visit::<NewSeason>();
    types.visit::<NewTournament>();
    types.visit::<PairedRound>();
    types.visit::<ResultEntry>();
    types.visit::<SeasonChange>();
    types.visit::<SeasonList>();
    types.visit::<SeasonView>();
    types.visit::<Swap>();
    types.visit::<TournamentChange>();
    types.visit::<TournamentList>();
    types.visit::<TournamentLog>();
}
