//! The files of a workspace, which are inside this binary.

use upgrade::Release;

/// From `build.rs`.
pub(in crate::commands) const FILES: &[(&str, &[u8])] =
    include!(concat!(env!("OUT_DIR"), "/files.rs"));
const README: (&str, &[u8]) = ("README.md", include_bytes!("workspace_readme.md"));

/// A workspace with the whole course.
pub(super) fn whole() -> Release {
    let owned = |&(path, contents): &(&str, &[u8])| (path.to_owned(), contents.to_vec());
    Release::new(FILES.iter().chain([&README]).map(owned).collect())
}
