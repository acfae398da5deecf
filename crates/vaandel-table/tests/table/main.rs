//! Tables on their own, at whatever time the test says. The server's tests cover the routes.

mod analysis;
mod chases;
mod clocks;
mod formats;
mod odds;
mod strengths;
mod support;
