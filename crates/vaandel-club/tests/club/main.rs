//! Tournaments, without a server.

mod lists;
mod round_robin;
mod rounds;
mod standings;
mod support;
mod swiss;
