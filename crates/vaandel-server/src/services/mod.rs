//! What the routes ask for, and what a server does unasked: locks, queues and the order of writes
//! around the decisions of `vaandel-table`.

pub mod account_games;
pub mod accounts;
pub mod app;
pub mod background;
pub mod challenges;
pub mod computer;
mod desks;
pub mod documents;
pub mod entry;
pub mod games;
pub mod library;
pub mod lists;
mod online;
pub mod personal_data;
pub mod privacy;
pub mod profiles;
pub mod ratings;
mod review_jobs;
pub mod reviews;
pub mod seating;
mod session_cache;
pub mod sessions;
pub mod tournaments;
