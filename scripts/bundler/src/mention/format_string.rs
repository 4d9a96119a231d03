//! The names that a format string captures.

/// `value` and `width` of `"{value:>width$}"`. A string that is no format may give some too.
pub(super) fn captures(string: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let placeholders = string
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = placeholders
        .flat_map(move |placeholder| placeholder.split(move |character| !is_in_name(character)));
    // The zero of `{:0width$}` is a flag.
    words
        .map(|word| word.trim_start_matches(|digit: char| digit.is_ascii_digit()))
        .filter(|name| !name.is_empty())
}
