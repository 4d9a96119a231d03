//! Words, numbers and grids.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::games::error::Read;
use crate::number::whole_number;

/// The most words in a position.
pub(in crate::games) const MOST_WORDS: usize = 100_000;

/// The most lines, and the most objects in a line, that a picture shows.
pub(in crate::games) const MOST_DRAWN: usize = 30;

pub(in crate::games) const NOT_ALLOWED: &str = "the rules do not allow that";

/// One word of a position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Word {
    /// A heap, a total or a lone vertex.
    Number(u64),
    /// Points, which may be negative.
    Signed(i64),
    /// An edge, a row or a cell.
    Text(String),
}

impl Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Signed(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

pub(in crate::games) fn number(word: &str) -> Read<u64> {
    whole_number(word).map_err(|expected| format!("{word:?}: {expected}"))
}

/// A parameter of a name, such as the K of `moore:K`.
pub(in crate::games) fn positive(what: &str, word: &str) -> Read<u64> {
    let value = whole_number(word).ok().filter(|&value| value > 0);
    value.ok_or_else(|| format!("{what} must be a whole number from 1 to 2^64 - 1, not {word:?}"))
}

/// The words of a move that say something: `Take 2, from heap 1` is `2`, `from` and `1`.
pub(in crate::games) fn move_words(text: &str) -> Vec<String> {
    const FILLERS: &str = "a add and at bite cell coin coins column cut edge edges heap heaps lower \
        move on over piece pile put remove ring row split stack step take the token turn vertex vertices";
    let text = text.replace("->", " to ").replace('→', " to ");
    let words = text.split(|letter: char| letter.is_whitespace() || ",+()".contains(letter));
    let is_filler = |word: &str| word.is_empty() || FILLERS.split(' ').any(|known| known == word);
    let words = words.filter(|word| !is_filler(word));
    words.map(str::to_owned).collect()
}

/// The numbers of a move that is nothing but numbers. A dash only separates them.
pub(in crate::games) fn move_numbers(text: &str) -> Read<Vec<u64>> {
    let words = move_words(text);
    let parts = words.iter().flat_map(|word| word.split('-'));
    let numbers = parts.map(|part| whole_number(part).map_err(|_| not_a_move()));
    numbers.collect()
}

pub(in crate::games) fn not_a_move() -> String {
    "that is not a move".to_owned()
}

pub(in crate::games) fn joined(
    items: impl IntoIterator<Item = impl Display>,
    separator: &str,
) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// The first of `lines`, and a line that counts the rest.
pub(in crate::games) fn shortened(mut lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let mut shown = Vec::from_iter(lines.by_ref().take(MOST_DRAWN));
    if lines.len() > 0 {
        shown.push(format!("and {} more", lines.len()));
    }
    shown
}

/// An item that is in `sorted` twice.
pub(in crate::games) fn repeated<T: PartialEq>(sorted: &[T]) -> Option<&T> {
    sorted.windows(2).find(|two| two[0] == two[1])?.first()
}

/// A picture of one `mark` for each row and column, with their numbers beside and above it.
pub(in crate::games) fn grid(
    rows: RangeInclusive<u64>,
    columns: RangeInclusive<u64>,
    mark: impl Fn(u64, u64) -> char,
) -> Vec<String> {
    let [margin, width] = [&rows, &columns].map(|span| span.end().to_string().len());
    let line = |label: &dyn Display, cell: &dyn Fn(u64) -> String| {
        let cells = columns
            .clone()
            .map(|column| format!("{:>width$}", cell(column)));
        format!("{label:>margin$} {}", joined(cells, " "))
            .trim_end()
            .to_owned()
    };
    let header = line(&"", &|column| column.to_string());
    let body = rows.map(|row| line(&row, &|column| mark(row, column).to_string()));
    [header].into_iter().chain(body).collect()
}
