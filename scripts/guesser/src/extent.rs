//! The ranges that a table's arguments lie in.

use std::collections::BTreeMap;
use std::fmt;

use data::Table;

/// The least and the greatest of some numbers.
pub(crate) type Range = (u64, u64);

#[derive(Clone, Debug)]
pub(crate) enum Extent {
    /// The name and the range of each argument.
    Arguments(Vec<(char, Range)>),
    /// The range of the items, for each length but 0.
    Lists(BTreeMap<usize, Range>),
}

impl Extent {
    pub(crate) fn of(table: &Table) -> Self {
        const EMPTY: Range = (u64::MAX, 0);
        let widened = |(low, high): Range, x: u64| (low.min(x), high.max(x));
        if !table.is_of_lists() {
            let range = |index: usize| {
                table
                    .rows()
                    .map(|row| row.arguments[index])
                    .fold(EMPTY, widened)
            };
            let names = table.names().iter().copied();
            return Self::Arguments(names.zip((0..table.arity()).map(range)).collect());
        }
        let mut ranges = BTreeMap::new();
        for row in table.rows().filter(|row| !row.arguments.is_empty()) {
            let range = ranges.entry(row.arguments.len()).or_insert(EMPTY);
            *range = row.arguments.iter().copied().fold(*range, widened);
        }
        Self::Lists(ranges)
    }

    /// The least value of the argument at `index`, or of any item.
    pub(crate) fn least(&self, index: usize) -> u64 {
        match self {
            Self::Arguments(ranges) => ranges[index].1.0,
            Self::Lists(ranges) => ranges.values().map(|range| range.0).min().unwrap_or(0),
        }
    }
}

/// As in `n = 0..=1000`, or `lists of 1 to 3 numbers in 0..=9, 4 in 0..=5`.
impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (start, pieces): (_, Vec<_>) = match self {
            Self::Arguments(ranges) => {
                let piece =
                    |(name, (low, high)): &(char, Range)| format!("{name} = {low}..={high}");
                ("", ranges.iter().map(piece).collect())
            }
            Self::Lists(ranges) => {
                let ranges = Vec::from_iter(ranges);
                let piece = |run: &[(&usize, &Range)]| {
                    let (shortest, (longest, (low, high))) = (run[0].0, run[run.len() - 1]);
                    match (run.len(), longest) {
                        (1, 1) => format!("1 number in {low}..={high}"),
                        (1, _) => format!("{longest} in {low}..={high}"),
                        _ => format!("{shortest} to {longest} numbers in {low}..={high}"),
                    }
                };
                (
                    "lists of ",
                    ranges
                        .chunk_by(|a, b| a.0 + 1 == *b.0 && a.1 == b.1)
                        .map(piece)
                        .collect(),
                )
            }
        };
        write!(f, "{start}{}", pieces.join(", "))
    }
}
