//! One key of `[package.metadata.problem]`, on its way into a manifest.

use judge::{Bytes, Seconds};
use toml_edit::Value;

/// The comment after a value that is only a guess.
const ASSUMED: &str = "# assumed";

/// A key, and what a page or a package gives for it.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) key: &'static str,
    pub(crate) value: Value,
}

impl Setting {
    pub(crate) fn new(key: &'static str, value: impl Into<Value>) -> Self {
        let value = value.into();
        Self { key, value }
    }

    pub(crate) fn time_limit(time: Seconds) -> Self {
        Self::new("time-limit", time.to_string())
    }

    pub(crate) fn memory_limit(Bytes(bytes): Bytes) -> Self {
        let unrounded = bytes as f64 / Bytes::mb(1).0 as f64;
        Self::new("memory-limit", format!("{unrounded}MB"))
    }

    /// Written as `1e-6`, not as `0.000001`.
    pub(crate) fn tolerance(error: f64) -> Self {
        let short = format!("{error:e}").parse::<Value>();
        Self::new("tolerance", short.unwrap_or(error.into()))
    }

    pub(crate) fn assumed(mut self) -> Self {
        self.value.decor_mut().set_suffix(format!(" {ASSUMED}"));
        self
    }
}

pub(crate) fn is_assumed(value: &Value) -> bool {
    let comment = value.decor().suffix().and_then(|text| text.as_str());
    comment.is_some_and(|comment| comment.trim() == ASSUMED)
}

/// Text from a page, with nothing left that could end a comment or steer a terminal.
pub(crate) fn one_line(text: &str) -> String {
    // rustc rejects a comment that changes the direction of text.
    let turns = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || turns(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
