//! Folders in which the compiler keeps its work from one bundle to the next.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::package::Graph;
use crate::text::Text;

/// A smaller program compiles in less time than its cache takes to write.
const LEAST_BYTES: usize = 100 << 10;
/// Each takes some tens of MB. Bundles beyond this many at once go without.
const FOLDERS: usize = 4;

/// One of them, which nobody else uses until this is dropped. The compiler must run inside it,
/// since it forgets its work when the working folder changes.
pub(super) struct Cache {
    folder: PathBuf,
    _lock: File,
}

impl Cache {
    /// A free folder, if there is one and `program` is worth it.
    pub(super) fn for_program(graph: &Graph, program: &Text) -> Option<Self> {
        if program.len() < LEAST_BYTES {
            return None;
        }
        (0..FOLDERS).find_map(|number| {
            let folder = graph.target_folder.join(format!("nimkit/proofs/{number}"));
            fs::create_dir_all(&folder).ok()?;
            let lock = File::create(folder.join("lock")).ok()?;
            lock.try_lock().ok()?;
            Some(Self {
                folder,
                _lock: lock,
            })
        })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }
}
