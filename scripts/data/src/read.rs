//! Reads a table in whatever way a program or a spreadsheet wrote it.

use crate::table::{LIST_HEADER, MAX_ARGUMENTS, Table, default_names, tuple};
use crate::{collections, tokens};

/// The most numbers in one table.
const MAX_FIELDS: usize = 30_000_000;

/// How the numbers of a text make a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each line holds the arguments, then the value.
    Rows,
    /// Each line holds a list of any length, then the value.
    Lists,
    /// The values at 0, 1, 2, ..., however they are spread over lines.
    Sequence,
    /// Field `b` of line `a` is the value at `(a, b)`, both counted from 0.
    Grid,
}

/// A table, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The table.
    pub table: Table,
    /// The layout that was asked for, or else the one that the text seems to have.
    pub layout: Layout,
    /// The lines that were skipped as headings, each of which may be data with a slip in it. A
    /// header that names each column of the rows is not among them.
    pub skipped: Vec<usize>,
}

/// Why a text is no table.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)] // The messages say it all.
pub enum ReadError {
    #[error("the table is empty: give rows of arguments and then the value, or a bare sequence")]
    Empty,
    #[error("the table has more than {MAX_FIELDS} numbers")]
    TooLong,
    #[error("line {line}: {field:?} is not an integer of at most 64 bits")]
    NotAnInteger { line: usize, field: String },
    #[error("line {line}: {field:?} is not an outcome such as W or L, as the first value is")]
    NotAnOutcome { line: usize, field: String },
    #[error("line {line}: {field:?} may be one number or two: write numbers without commas")]
    DoubtfulComma { line: usize, field: String },
    #[error("line {line}: the argument {argument} is negative")]
    Negative { line: usize, argument: i128 },
    #[error(
        "line {line} has {found} fields, but line {first} has {expected} \
         (pass --lists if a position is a list, or --sequence if all are values)"
    )]
    Ragged {
        line: usize,
        found: usize,
        first: usize,
        expected: usize,
    },
    #[error("line {line}: a row needs 1 to {MAX_ARGUMENTS} arguments and a value")]
    Width { line: usize },
    #[error("lines {first} and {line} give {position} different values")]
    Clash {
        first: usize,
        line: usize,
        position: String,
    },
}

/// A line that holds data.
struct Line<'a> {
    number: usize,
    fields: &'a [&'a str],
}

impl Table {
    /// Reads a table. With no layout given, a single line, a single column,
    /// or lines too long to be rows are a sequence.
    ///
    /// Titles and a header above the data are skipped, and values may be outcomes such as `W`.
    /// In a list of pairs or a map, such as `[(0, 0), (1, 1)]` or `{0: 0, 1: 1}`, each entry counts
    /// as a line.
    ///
    /// ```
    /// use data::{Layout, Table};
    /// let read = Table::read(b"n,g\r\n1,5\r\n2,7", None).unwrap();
    /// assert_eq!((read.table.row(1).value, read.layout), (7, Layout::Rows));
    /// ```
    pub fn read(bytes: &[u8], layout: Option<Layout>) -> Result<Reading, ReadError> {
        let decoded = typed::decode(bytes);
        let text = String::from_utf8_lossy(&decoded);
        let (mut fields, mut spans) = (Vec::new(), Vec::new());
        let unfolded = collections::unfolded(&text);
        let entries = unfolded.iter().flatten();
        let plain = unfolded.is_none().then(|| tokens::lines(&text));
        let entries = entries.map(|(line, text)| (*line, text.as_str()));
        for (line, text) in entries.chain(plain.into_iter().flatten()) {
            if let Some(field) = tokens::doubtful_comma(text) {
                let field = excerpt(field);
                return Err(ReadError::DoubtfulComma { line, field });
            }
            let start = fields.len();
            fields.extend(tokens::fields(text).take(MAX_FIELDS + 1));
            if fields.len() > MAX_FIELDS {
                return Err(ReadError::TooLong);
            }
            if fields.len() > start {
                spans.push((line, start..fields.len()));
            }
        }
        let lines = spans.into_iter().map(|(number, span)| Line {
            number,
            fields: &fields[span],
        });
        let lines: Vec<_> = lines.collect();
        let ends_in_number = lines.last().is_some_and(|line| !line.ends_in_outcome());
        let is_heading = |line: &&Line| line.is_heading(ends_in_number);
        let skipped = lines.iter().take_while(is_heading).count();
        let is_spoiled = |three: &[Line]| three[1].is_row_between(&three[0], &three[2]);
        let spoiled = lines
            .windows(3)
            .take(skipped.saturating_sub(1))
            .position(is_spoiled);
        let (headings, lines) = lines.split_at(spoiled.map_or(skipped, |header| header + 1));
        let first = lines.first().ok_or(ReadError::Empty)?;
        let header = headings.last().map(|line| line.fields);
        let heads_lists = matches!(header, Some([LIST_HEADER, _]));
        let layout = layout.or(heads_lists.then_some(Layout::Lists));
        let layout = layout.unwrap_or_else(|| detect(lines));
        let are_outcomes = first.ends_in_outcome();
        let mut table = match layout {
            Layout::Rows => rows(lines, header, are_outcomes)?,
            Layout::Lists => positions(lines, Vec::new(), are_outcomes)?,
            Layout::Sequence | Layout::Grid => cells(lines, layout, are_outcomes)?,
        };
        let last_heading = header.and_then(|fields| fields.last());
        if are_outcomes {
            table = table.into_verdicts();
        } else if last_heading.is_some_and(|name| name.eq_ignore_ascii_case("grundy")) {
            table = table.into_grundy();
        }
        let is_header = |line: &Line| match layout {
            Layout::Rows => line.names_columns_of(first),
            Layout::Lists => line
                .fields
                .iter()
                .all(|field| tokens::integer(field).is_none()),
            Layout::Sequence | Layout::Grid => false,
        };
        let skipped = match headings {
            [titles @ .., last] if is_header(last) => titles,
            all => all,
        };
        let skipped = skipped.iter().map(|line| line.number).collect();
        Ok(Reading {
            table,
            layout,
            skipped,
        })
    }
}

impl Line<'_> {
    fn ends_in_outcome(&self) -> bool {
        let last = self.fields.last();
        last.is_some_and(|field| tokens::outcome(field).is_some())
    }

    /// Data with a slip in it is no heading: to skip it would shift a sequence silently.
    fn is_heading(&self, values_are_numbers: bool) -> bool {
        let is_numeric = |field: &&&str| {
            let digits = field.trim_start_matches(['-', '+', '.', '−']);
            digits.starts_with(char::is_numeric)
        };
        let numeric = self.fields.iter().filter(is_numeric).count();
        let is_outcome = !values_are_numbers && tokens::outcome(self.fields[0]).is_some();
        let starts_as_data = is_numeric(&&self.fields[0])
            || tokens::is_spreadsheet_error(self.fields[0])
            || (is_outcome && self.ends_in_outcome());
        !starts_as_data && (numeric <= MAX_ARGUMENTS || 2 * numeric <= self.fields.len())
    }

    /// Whether it has a word for each field of `row`, and nothing that could be data.
    fn names_columns_of(&self, row: &Line) -> bool {
        let has_value = self.ends_in_outcome() && row.ends_in_outcome();
        let has_number = self
            .fields
            .iter()
            .any(|field| tokens::integer(field).is_some());
        self.fields.len() == row.fields.len() && !has_value && !has_number
    }

    /// Whether it stands under a header and is a row but for a slip, such as `n/a` for its argument.
    fn is_row_between(&self, header: &Line, next: &Line) -> bool {
        let ends_in_integer = |line: &Line| {
            line.fields
                .last()
                .and_then(|field| tokens::integer(field))
                .is_some()
        };
        let is_as_wide = [header, next]
            .iter()
            .all(|line| line.fields.len() == self.fields.len());
        is_as_wide && ends_in_integer(self) && !ends_in_integer(header)
    }

    fn integer(&self, field: &str) -> Result<i128, ReadError> {
        tokens::integer(field).ok_or_else(|| ReadError::NotAnInteger {
            line: self.number,
            field: excerpt(field),
        })
    }

    fn value(&self, field: &str, is_outcome: bool) -> Result<i128, ReadError> {
        if !is_outcome {
            return self.integer(field);
        }
        tokens::outcome(field).ok_or_else(|| ReadError::NotAnOutcome {
            line: self.number,
            field: excerpt(field),
        })
    }
}

fn excerpt(field: &str) -> String {
    field.chars().take(40).collect()
}

fn detect(lines: &[Line]) -> Layout {
    let first = lines[0].fields;
    let is_column = lines.iter().all(|line| line.fields.len() == 1);
    let is_wide = first.len() > MAX_ARGUMENTS + 1;
    if lines.len() == 1 || is_column || is_wide || tokens::outcome(first[0]).is_some() {
        Layout::Sequence
    } else {
        Layout::Rows
    }
}

fn rows(lines: &[Line], header: Option<&[&str]>, are_outcomes: bool) -> Result<Table, ReadError> {
    let (first, width) = (lines[0].number, lines[0].fields.len());
    if let Some(line) = lines.iter().find(|line| line.fields.len() != width) {
        return Err(ReadError::Ragged {
            line: line.number,
            found: line.fields.len(),
            first,
            expected: width,
        });
    }
    if !(2..=MAX_ARGUMENTS + 1).contains(&width) {
        return Err(ReadError::Width { line: first });
    }
    let names = header.and_then(|header| names_in(header, width - 1));
    positions(
        lines,
        names.unwrap_or_else(|| default_names(width - 1)),
        are_outcomes,
    )
}

/// A table in which each line ends in a value.
fn positions(lines: &[Line], names: Vec<char>, are_outcomes: bool) -> Result<Table, ReadError> {
    let (mut arguments, mut rows) = (Vec::new(), Vec::new());
    for line in lines {
        let (start, last) = (arguments.len(), line.fields.len() - 1);
        for field in &line.fields[..last] {
            let (argument, line) = (line.integer(field)?, line.number);
            let negative = |_| ReadError::Negative { line, argument };
            arguments.push(u64::try_from(argument).map_err(negative)?);
        }
        rows.push((
            start..start + last,
            line.value(line.fields[last], are_outcomes)?,
        ));
    }
    let all = rows
        .iter()
        .map(|(span, value)| (&arguments[span.clone()], *value));
    Table::sorted(names, all).map_err(|(first, second)| ReadError::Clash {
        first: lines[first].number,
        line: lines[second].number,
        position: tuple(&arguments[rows[first].0.clone()]),
    })
}

/// The header's names, if they are distinct letters: those are safe in Rust and in a formula,
/// where `g` is taken.
fn names_in(header: &[&str], arity: usize) -> Option<Vec<char>> {
    let mut names = Vec::new();
    for field in header.get(..arity).filter(|_| header.len() > arity)? {
        let name = field.parse::<char>().ok()?.to_ascii_lowercase();
        if !name.is_ascii_lowercase() || name == 'g' || names.contains(&name) {
            return None;
        }
        names.push(name);
    }
    Some(names)
}

/// A table in which every field is a value.
fn cells(lines: &[Line], layout: Layout, are_outcomes: bool) -> Result<Table, ReadError> {
    let (mut places, mut values) = (Vec::new(), Vec::new());
    for (a, line) in (0..).zip(lines) {
        for (b, field) in (0..).zip(line.fields) {
            values.push(line.value(field, are_outcomes)?);
            places.extend((layout == Layout::Grid).then_some([a, b]));
        }
    }
    let table = match layout {
        Layout::Grid => Table::from_rows(places.into_iter().zip(values)),
        _ => Table::from_sequence(values),
    };
    table.ok_or(ReadError::Empty)
}
