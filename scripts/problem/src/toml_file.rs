//! Reading TOML that users write.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::{fs, io};

use judge::text;
use serde_core::de::{DeserializeOwned, Error};
use serde_core::{Deserialize, Deserializer};

/// What `parse` makes of the file at `path`. A file that is missing counts as empty.
pub(crate) fn read_optional<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, crate::Error> {
    let saved = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        saved => saved.map_err(crate::Error::at(path))?,
    };
    let bad = |reason| crate::Error::WorkspaceFile {
        path: path.to_owned(),
        reason,
    };
    parse(&String::from_utf8_lossy(&text::clean(&saved))).map_err(bad)
}

/// Parses `text`. An error gives the line, and shows it.
pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let message = error.to_string();
        let message = message
            .trim_start_matches("TOML parse error at ")
            .trim_end();
        match error
            .span()
            .and_then(|span| pasting_fault(text, span.start))
        {
            Some(fault) => format!("{message}\n{fault}"),
            None => message.to_owned(),
        }
    })
}

/// What pasting from a web page has left in the line at `offset`. The parser's words hide it.
fn pasting_fault(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next()?;
    if line.starts_with("```") {
        return Some("This line is a Markdown code fence: delete it".into());
    }
    let is_lookalike = |c: &char| !c.is_ascii() && c.is_whitespace() || "\u{200b}“”‘’".contains(*c);
    let code = u32::from(line.chars().find(is_lookalike)?);
    Some(format!(
        "This line holds U+{code:04X}: retype its spaces and quotes"
    ))
}

/// Deserializes a string or a number as the command line would read it.
pub(crate) fn parsed<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        toml::Value::Integer(number) => number.to_string(),
        toml::Value::Float(number) => number.to_string(),
        other => other.type_str().to_owned(),
    };
    text.trim().parse().map_err(D::Error::custom)
}

/// As [`parsed`], for an optional key.
pub(crate) fn some_parsed<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    parsed(deserializer).map(Some)
}
