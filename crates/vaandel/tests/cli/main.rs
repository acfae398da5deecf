//! Runs the built program as a user or a script would. One module a command.

mod bot;
mod frame;
mod r#match;
mod support;
