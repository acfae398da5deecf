//! What goes over the wire. The OpenAPI description and the page's types are made from these.

mod analysis;
pub mod coach;
mod lists;
pub mod members;
mod notation;
mod packing;
mod puzzles;
pub mod ratings;
mod requests;
#[cfg(test)]
mod rules_for_the_page;
pub mod tournaments;
#[cfg(test)]
mod typescript;
mod view;
mod words;

pub use analysis::*;
pub use lists::*;
pub use notation::*;
pub use packing::*;
pub use puzzles::*;
pub use requests::*;
pub use view::*;
pub use words::*;
