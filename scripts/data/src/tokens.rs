//! From a file's text to the numbers and words on each line.

use crate::table::DRAW;

/// The lines, whichever system ended them, numbered from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
    (1..).zip(lines.flat_map(|line| line.split('\r')))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:|=()[]{}\"'\u{feff}\u{200b}\u{1a}".contains(c)
}

/// The fields of a line, without punctuation, comments, Markdown's fences, and labels as in
/// `g(3) = 2` or `n=3`.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    let comment = hashes.find(|&at| !is_spreadsheet_error(&line[at..]));
    let line = &line[..comment.unwrap_or(line.len())];
    let line = if line.starts_with("```") { "" } else { line };
    let pieces = line.split_inclusive(is_separator);
    pieces.filter_map(|piece| {
        let field = piece.trim_end_matches(is_separator);
        let is_label = piece.ends_with(['(', '[', '=']) && field.starts_with(char::is_alphabetic);
        let is_arrow_or_rule = matches!(field, "" | "->" | ">" | "→" | "..." | "…")
            || (field.len() > 1 && field.chars().all(|c| matches!(c, '-' | '+')));
        (!is_label && !is_arrow_or_rule).then_some(field)
    })
}

/// Whether `text` starts with what a spreadsheet shows for a failed formula, such as `#DIV/0!`.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    const ERRORS: [&str; 10] = [
        "#CALC!", "#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!",
        "#VALUE!",
    ];
    ERRORS.iter().any(|error| text.starts_with(error))
}

/// A field such as `"1,000"`, whose comma may or may not part two numbers.
pub(super) fn doubtful_comma(line: &str) -> Option<&str> {
    let is_number = |field: &&str| {
        let parts = || field.trim().split(',');
        parts().count() > 1 && parts().all(|part| integer(part).is_some())
    };
    let quoted = line.split('"').skip(1).step_by(2).find(is_number);
    let inside = line.trim().trim_end_matches(';');
    let has_columns = inside.contains(['\t', ';']);
    quoted.or_else(|| has_columns.then(|| inside.split(['\t', ';']).find(is_number))?)
}

/// An integer of 64 bits, signed or not. A spreadsheet's `3.0` is 3.
pub(super) fn integer(field: &str) -> Option<i128> {
    // `1.000` is a thousand in half the world.
    let whole = field.strip_suffix(".0").or(field.strip_suffix(".00"));
    let whole = whole.unwrap_or(field);
    let value = match whole.strip_prefix('−') {
        Some(digits) => -i128::from(digits.parse::<u64>().ok()?),
        None => whole.parse().ok()?,
    };
    let range = i128::from(i64::MIN)..=i128::from(u64::MAX);
    range.contains(&value).then_some(value)
}

/// 1 for a word that says the mover wins, 0 for one that says the mover loses, and [`DRAW`].
pub(super) fn outcome(field: &str) -> Option<i128> {
    match (field, field.to_ascii_lowercase().as_str()) {
        ("N", _) | (_, "w" | "win" | "wins" | "first" | "true" | "yes") => Some(1),
        ("P", _) | (_, "l" | "loss" | "lose" | "loses" | "second" | "false" | "no") => Some(0),
        ("D", _) | (_, "draw") => Some(DRAW),
        _ => None,
    }
}
