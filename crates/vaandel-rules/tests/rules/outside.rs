//! Finding the outside data. The tests of other crates include this file too.

use std::env::var_os;
use std::path::{Path, PathBuf};

/// A path in the outside data, or `None` when that is absent and the test should be skipped.
pub fn outside_data(name: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let folder = var_os("VAANDEL_DATA").map_or_else(beside, PathBuf::from);
    if folder.is_dir() {
        return Some(folder.join(name));
    }
    let is_required = var_os("VAANDEL_REQUIRE_DATA").is_some_and(|value| !value.is_empty());
    assert!(!is_required, "no outside data at {}; see CONTRIBUTING.md", folder.display());
    eprintln!("skipped: no outside data at {}", folder.display());
    None
}
