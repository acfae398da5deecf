//! Runs the built program as a user or a script would. One module a command.

mod frame;
mod support;
