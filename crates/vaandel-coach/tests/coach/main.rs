//! The coach, through its public interface.

mod explain;
mod review;
mod start;
mod support;
mod workshop;
