//! The coach, through its public interface.

mod explain;
mod review;
mod support;
mod workshop;
