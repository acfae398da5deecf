//! The built-in puzzles, and the judge.

mod judging;
mod plain_search;
mod set;
