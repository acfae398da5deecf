//! Summing up times.

use std::time::Duration;

pub fn quantile_ms(times: &mut [Duration], share: f64) -> f64 {
    times.sort_unstable();
    let rank = (times.len() as f64 * share).ceil() as usize;
    times[rank.max(1) - 1].as_secs_f64() * 1000.0
}
