//! Finding the outside data. The tests of other crates include this file too.

use std::env::var_os;
use std::path::{Path, PathBuf};

/// A path in the outside data, for a test marked `#[ignore = "needs the outside data"]`.
pub fn outside_data(name: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let folder = var_os("VAANDEL_DATA").map_or_else(beside, PathBuf::from);
    assert!(folder.is_dir(), "no outside data at {}; see CONTRIBUTING.md", folder.display());
    folder.join(name)
}
