//! When a file really changed, whatever date it bears.

use std::fs::{File, Metadata};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::Error;

/// Whether `path`, or the file that it links to, has been written or replaced after `time`.
pub fn changed_since(path: &Path, time: SystemTime) -> bool {
    let entries = [path.metadata(), path.symlink_metadata()];
    (entries.iter().flatten()).any(|entry| last_change(entry) > Some(time))
}

/// As [`changed_since`], or the same of a folder between it and `root`: a file that is moved with
/// its folder shows no trace of that.
pub fn changed_or_moved_since(path: &Path, root: &Path, time: SystemTime) -> bool {
    path.ancestors()
        .take_while(|place| !root.starts_with(place))
        .any(|place| changed_since(place, time))
}

/// Dates `path` now, or after `built` if the clock has been set back since then.
pub(crate) fn set_after(path: &Path, built: SystemTime) -> Result<(), Error> {
    let date = SystemTime::now().max(built + Duration::from_millis(1));
    // Only Windows needs write access for this.
    let file = File::options().read(true).write(cfg!(windows)).open(path);
    file.and_then(|file| file.set_modified(date))
        .map_err(|source| Error::Undatable {
            path: path.to_owned(),
            source,
        })
}

/// The time of the last change of status, which no program can set.
#[cfg(unix)]
fn last_change(entry: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let (seconds, nanos) = (entry.ctime().try_into(), entry.ctime_nsec().try_into());
    Some(SystemTime::UNIX_EPOCH + Duration::new(seconds.ok()?, nanos.ok()?))
}

#[cfg(not(unix))]
fn last_change(entry: &Metadata) -> Option<SystemTime> {
    entry.modified().ok().max(entry.created().ok())
}
