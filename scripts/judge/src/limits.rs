//! Limits, and the units that they are written in.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::Expected;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time. A program may also wait this long (at least a second) without running.
    pub time: Seconds,
    /// Peak resident memory.
    pub memory: Bytes,
    /// The size of stdout. Stderr has no limit.
    pub output: Bytes,
    /// The main thread's stack, or `None` for as much as the system gives.
    ///
    /// On Windows it holds only for a [built](crate::Program::built) program.
    pub stack: Option<Bytes>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Seconds(Duration::from_secs(2)),
            memory: Bytes::mb(256),
            output: Bytes::mb(256),
            stack: Some(Bytes::mb(256)),
        }
    }
}

impl Limits {
    /// Limits that stop only a runaway, for programs whose speed is not being judged.
    pub fn relaxed(self) -> Self {
        Self {
            time: Seconds((self.time.0 * 5).max(Duration::from_secs(5))),
            memory: self.memory.max(Bytes::mb(2048)),
            ..self
        }
    }
}

/// A length of time, written `2s`, `0.5s` or `500ms`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seconds(pub Duration);

impl FromStr for Seconds {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        quantity(text, &[("ms", 1), ("s", 1000), ("sec", 1000)])
            .filter(|millis| (1..=86_400_000).contains(millis))
            .map(|millis| Self(Duration::from_millis(millis)))
            .ok_or("a time such as 2s or 500ms, from 1ms up to a day".into())
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.as_millis() {
            millis if millis % 1000 == 0 => write!(f, "{}s", millis / 1000),
            millis => write!(f, "{millis}ms"),
        }
    }
}

/// A size, written `64KB`, `256MB` or `1GB`. The units are binary: 1KB is 1024 bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bytes(pub u64);

const KB: u64 = 1 << 10;
const MB: u64 = 1 << 20;
const GB: u64 = 1 << 30;

impl Bytes {
    /// `count` times 2^20 bytes.
    pub const fn mb(count: u64) -> Self {
        Self(count * MB)
    }

    /// A spelling that parses to just this size. `Display` rounds.
    pub fn exactly(self) -> String {
        if self.0.is_multiple_of(MB) {
            format!("{}MB", self.0 / MB)
        } else {
            format!("{}B", self.0)
        }
    }
}

impl FromStr for Bytes {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let units = [("b", 1), ("kb", KB), ("mb", MB), ("gb", GB)];
        quantity(&text.to_ascii_lowercase().replace("ib", "b"), &units)
            .filter(|bytes| (1..=1024 * GB).contains(bytes))
            .map(Self)
            .ok_or("a size such as 256MB or 64KB, from 1B up to 1024GB".into())
    }
}

/// Rounds to one decimal of the largest unit that fits.
impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, unit) = [("GB", GB), ("MB", MB), ("KB", KB)]
            .into_iter()
            .find(|&(_, unit)| self.0 >= unit)
            .unwrap_or(("B", 1));
        let decimals = usize::from(!self.0.is_multiple_of(unit));
        f.pad(&format!("{:.decimals$}{name}", self.0 as f64 / unit as f64))
    }
}

/// A decimal number times the unit that follows it.
fn quantity(text: &str, units: &[(&str, u64)]) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, scale) = units
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(unit.trim()))?;
    Some((number.trim().parse::<f64>().ok()? * *scale as f64).round() as u64)
}
