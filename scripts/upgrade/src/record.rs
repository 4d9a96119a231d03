//! Fingerprints of the files that nimkit wrote into a workspace.
//!
//! After a heading with the release's version, each line has a file's path, a hash of its text, and
//! for a file that may need merging a hash of each of its lines. Tabs stand between the three.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::Path;

use judge::names::natural_key;
use judge::text;

use crate::error::Error;
use crate::plan::contents;
use crate::release::{LOCK, Release};

/// The record's name, at the top of a workspace.
pub const RECORD: &str = ".nimkit-files";
const HEADING: &str = "# For `nimkit upgrade`: the files as they were written by nimkit ";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// That of the first release, which left none in its workspaces. It never changes.
const FIRST_RELEASE: &str = include_str!("../first-release.tsv");
/// Hex digits in the hash of a line.
const LINE_DIGITS: usize = 6;

/// What is remembered of each file, by its path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(pub(crate) BTreeMap<String, Fingerprint>);

/// It is the same however the file's lines end, since git and editors change that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint {
    whole: u64,
    /// Empty for a file that is never merged.
    pub(crate) lines: Vec<u32>,
}

impl Fingerprint {
    pub(crate) fn of(path: &str, contents: &[u8]) -> Self {
        let text = text::clean(contents);
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        Self {
            whole: hash(&text),
            lines: lines
                .filter(|_| is_mergeable(path))
                .map(line_hash)
                .collect(),
        }
    }

    pub(crate) fn fits(&self, contents: &[u8]) -> bool {
        self.whole == hash(&text::clean(contents))
    }
}

impl Record {
    /// The record of `release`.
    pub fn of(release: &Release) -> Self {
        let files = release.files().iter().filter(|(path, _)| path != LOCK);
        Self(BTreeMap::from_iter(files.map(|(path, contents)| {
            (path.clone(), Fingerprint::of(path, contents))
        })))
    }

    /// The record of the first release, with its whole course.
    pub fn first_release() -> Self {
        Self::parse(FIRST_RELEASE, Path::new(RECORD)).expect("it is as it was written")
    }

    /// That of the workspace at `root`, if it has one.
    pub(crate) fn read(root: &Path) -> Result<Option<Self>, Error> {
        let path = root.join(RECORD);
        let parse =
            |saved: Vec<u8>| Self::parse(&String::from_utf8_lossy(&text::clean(&saved)), &path);
        contents(&path)?.map(parse).transpose()
    }

    fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        let damaged = |line| Error::Damaged {
            path: path.to_owned(),
            line,
        };
        let mut lines = text.lines().map(str::trim_end).zip(1..);
        let version = lines
            .next()
            .and_then(|(line, _)| line.strip_prefix(HEADING));
        let version = version.ok_or_else(|| damaged(1))?;
        if natural_key(version) > natural_key(VERSION) {
            let (path, version) = (path.to_owned(), version.to_owned());
            return Err(Error::TooNew { path, version });
        }
        let entries = lines.filter(|(line, _)| !line.is_empty());
        let entries = entries.map(|(line, number)| entry(line).ok_or_else(|| damaged(number)));
        Ok(Self(entries.collect::<Result<_, _>>()?))
    }
}

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING}{VERSION}")?;
        for (path, Fingerprint { whole, lines }) in &self.0 {
            let gap = if lines.is_empty() { "" } else { "\t" };
            write!(f, "{path}\t{whole:016x}{gap}")?;
            (lines.iter()).try_for_each(|line| write!(f, "{line:0LINE_DIGITS$x}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

fn entry(line: &str) -> Option<(String, Fingerprint)> {
    let mut fields = line.split('\t');
    // An upgrade deletes files by these paths.
    let is_within = |path: &&str| {
        path.split(['/', '\\', ':'])
            .all(|part| !["", ".."].contains(&part))
    };
    let path = fields.next().filter(is_within)?;
    let whole = u64::from_str_radix(fields.next()?, 16).ok()?;
    let lines = fields
        .next()
        .unwrap_or_default()
        .as_bytes()
        .chunks(LINE_DIGITS);
    let lines = lines.map(|digits| u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
    let lines = lines.collect::<Option<_>>()?;
    Some((path.to_owned(), Fingerprint { whole, lines }))
}

/// The files that users edit and that the rest of a workspace depends on.
fn is_mergeable(path: &str) -> bool {
    path.starts_with("src/") || matches!(path, "Cargo.toml" | ".gitignore")
}

pub(crate) fn line_hash(line: &[u8]) -> u32 {
    // The last multiplication spreads the bytes of a short line over the top bits.
    (hash(line).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - 4 * LINE_DIGITS)) as u32
}

/// FNV-1a. Records outlive releases of Rust, whose own hashes may change.
fn hash(text: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    text.iter().fold(0xCBF2_9CE4_8422_2325, step)
}
