//! Runs the built program as a user or a script would. One module a command.

mod analyse;
mod bench;
mod bot;
mod check;
mod convert;
mod frame;
mod r#match;
mod play;
mod released;
mod serve;
mod setup;
mod support;
