use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, which stays hidden when that is no terminal.
pub fn bar(stage: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:>10} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(stage)
}
