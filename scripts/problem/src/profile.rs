//! What one judge compiles with, and what it allows.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use judge::Bytes;
use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer};

use crate::from_table::from_table;
use crate::toml_file::parsed;

/// A judge, as `judges.toml` describes it.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// Its name, as `--judge` takes it.
    pub name: String,
    /// The hosts of its URLs. Each covers its subdomains.
    pub hosts: Vec<String>,
    /// Its compiler.
    pub rustc: RustVersion,
    /// The editions that a submission must compile as: at least one, the usual one first.
    pub editions: Vec<String>,
    /// Its arguments to `rustc`, beside the edition.
    pub flags: Vec<String>,
    /// The longest source that it takes.
    pub source_limit: SourceLimit,
    /// The crates that it has, by package name.
    pub crates: BTreeMap<String, Crate>,
    /// The main thread's stack, or `None` where it is unlimited.
    pub stack: Option<Bytes>,
    /// From the path of a problem's URL to that of its submit page. `{name}` stands for a segment.
    pub submit_pages: BTreeMap<String, String>,
    /// The user's own command that submits a file, as a list of arguments. Empty if there is none.
    pub submit_command: Vec<String>,
    /// The keys whose values are cautious guesses.
    pub assumed: Vec<String>,
}

/// A crate that a judge has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crate {
    /// Its exact version.
    pub version: String,
    /// The features that are on, beside the default ones.
    pub features: Vec<String>,
}

from_table!(closed Profile {
    "hosts" => hosts,
    "rustc" => rustc by version,
    "editions" => editions by editions,
    "flags" => flags,
    "source-limit" => source_limit by parsed,
    "crates" => crates,
    "stack" => stack by stack,
    "submit-pages" => submit_pages,
    "submit-command" => submit_command,
    "assumed" => assumed,
});
from_table!(closed Crate needs "version" { "version" => version, "features" => features, });

impl Profile {
    /// Whether `url` is one of this judge's.
    pub fn serves(&self, url: &str) -> bool {
        let host = split_url(url).0.to_ascii_lowercase();
        self.hosts.iter().any(|known| {
            host.strip_suffix(&known.to_ascii_lowercase())
                .is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        })
    }

    /// Where the problem at `url` is submitted: its own page, unless a pattern says otherwise.
    pub fn submit_page(&self, url: &str) -> String {
        let (host, path) = split_url(url);
        let page = self
            .submit_pages
            .iter()
            .find_map(|(from, to)| rewrite(path, from, to));
        match page {
            Some(path) if path.starts_with('/') => format!("https://{host}{path}"),
            page => page.unwrap_or_else(|| url.to_owned()),
        }
    }
}

/// The host and the path.
fn split_url(url: &str) -> (&str, &str) {
    let url = url.trim().split(['?', '#']).next().unwrap_or_default();
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    rest.split_once('/').unwrap_or((rest, ""))
}

/// `template` with the segments of `path` filled in, if `path` fits `pattern`.
fn rewrite(path: &str, pattern: &str, template: &str) -> Option<String> {
    let mut segments = path.trim_matches('/').split('/');
    let mut filled = template.to_owned();
    for wanted in pattern.trim_matches('/').split('/') {
        let segment = segments.next()?;
        if wanted.starts_with('{') {
            filled = filled.replace(wanted, segment);
        } else if wanted != segment {
            return None;
        }
    }
    segments.next().is_none().then_some(filled)
}

/// A release of Rust, written `1.73`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RustVersion {
    /// The number after `1.`.
    pub minor: u32,
}

/// Also reads `1.73.0` and `1.73.0-nightly`.
impl FromStr for RustVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let minor = text
            .strip_prefix("1.")
            .and_then(|rest| rest.split('.').next()?.parse().ok());
        minor
            .map(|minor| Self { minor })
            .ok_or("expected a version such as \"1.73\"")
    }
}

impl fmt::Display for RustVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}

/// The longest source that a judge takes, written `64KB` or `65536 characters`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLimit {
    /// Counted in bytes of UTF-8.
    Bytes(Bytes),
    /// Counted in Unicode scalar values.
    Characters(u64),
}

impl SourceLimit {
    /// Whether `source` is short enough.
    pub fn admits(self, source: &str) -> bool {
        match self {
            Self::Bytes(most) => source.len() as u64 <= most.0,
            Self::Characters(most) => source.chars().count() as u64 <= most,
        }
    }
}

impl Default for SourceLimit {
    fn default() -> Self {
        Self::Bytes(Bytes(64 << 10))
    }
}

impl FromStr for SourceLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let limit = match text.strip_suffix("characters") {
            Some(count) => count.trim().parse().ok().map(Self::Characters),
            None => text.parse().ok().map(Self::Bytes),
        };
        limit.ok_or("expected a size such as \"64KB\" or \"65536 characters\"")
    }
}

impl fmt::Display for SourceLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bytes(most) => most.fmt(f),
            Self::Characters(most) => write!(f, "{most} characters"),
        }
    }
}

/// Only a string will do: as a number, 1.80 is 1.8.
fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RustVersion, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(D::Error::custom)
}

fn editions<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let editions = Vec::<String>::deserialize(deserializer)?;
    let is_year = |edition: &String| edition.parse().is_ok_and(|year: u16| year >= 2015);
    if editions.is_empty() || !editions.iter().all(is_year) {
        return Err(D::Error::custom(
            "expected at least one edition, such as [\"2021\"]",
        ));
    }
    Ok(editions)
}

fn stack<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Bytes>, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "unlimited" => Ok(None),
        size => size
            .parse()
            .map(Some)
            .map_err(|error| D::Error::custom(format!("{error}, or unlimited"))),
    }
}
