//! Tournaments and seasons, around the decisions of `vaandel-club`.

pub mod entries;
pub mod events;
mod games;
pub mod organising;
pub mod seasons;
pub mod views;
mod writes;
