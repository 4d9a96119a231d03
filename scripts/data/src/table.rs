//! The table, and what its values stand for.

use std::cmp::Ordering;
use std::fmt;

/// The most arguments that a row may have.
pub const MAX_ARGUMENTS: usize = 6;

/// What heads the arguments in a table of lists.
pub(crate) const LIST_HEADER: &str = "list";

/// The value of a drawn position, in a table that [has draws](Table::has_draws).
pub const DRAW: i128 = 2;

/// What the values of a [`Table`] stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Any integers.
    Numbers,
    /// Grundy values.
    Grundy,
    /// 0 where the player to move loses, and 1 where that player wins.
    Outcomes,
}

impl Meaning {
    /// A value as a table shows it: a number, or `W` or `L`.
    pub fn text(self, value: i128) -> String {
        match self {
            Self::Outcomes => if value == 0 { "L" } else { "W" }.to_owned(),
            Self::Numbers | Self::Grundy => value.to_string(),
        }
    }
}

/// One entry of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    /// The position.
    pub arguments: &'a [u64],
    /// Its value.
    pub value: i128,
}

impl<'a> Row<'a> {
    /// The largest argument, by which rows are ordered.
    pub fn size(&self) -> u64 {
        self.arguments.iter().copied().max().unwrap_or(0)
    }

    /// What the rows of a table are sorted by.
    pub fn order(&self) -> (u64, usize, &'a [u64]) {
        (self.size(), self.arguments.len(), self.arguments)
    }
}

/// At least one row, each position once, in order of [`Row::size`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Empty in a table of lists.
    names: Vec<char>,
    arguments: Vec<u64>,
    /// In a table of lists, where each row's arguments start, and where the last one's end.
    bounds: Vec<usize>,
    values: Vec<i128>,
    meaning: Meaning,
    has_draws: bool,
}

impl Table {
    /// The table of `values` at 0, 1, 2, ..., or `None` if there are none.
    pub fn from_sequence(values: impl IntoIterator<Item = i128>) -> Option<Self> {
        let values: Vec<_> = values.into_iter().collect();
        (!values.is_empty()).then(|| Self {
            names: default_names(1),
            arguments: (0..values.len() as u64).collect(),
            bounds: Vec::new(),
            values,
            meaning: Meaning::Numbers,
            has_draws: false,
        })
    }

    /// The table of `rows`, or `None` if there are none, their lengths differ or are out of range,
    /// or a position has two values.
    pub fn from_rows<A: AsRef<[u64]>>(rows: impl IntoIterator<Item = (A, i128)>) -> Option<Self> {
        let (positions, values): (Vec<A>, Vec<i128>) = rows.into_iter().unzip();
        let arity = positions.first()?.as_ref().len();
        let has_one_arity = positions.iter().all(|row| row.as_ref().len() == arity);
        if !has_one_arity || !(1..=MAX_ARGUMENTS).contains(&arity) {
            return None;
        }
        let rows = positions.iter().map(A::as_ref).zip(values);
        Self::sorted(default_names(arity), rows).ok()
    }

    /// The table of `rows` whose positions are lists of any length, or `None` if there are none or a
    /// position has two values.
    pub fn from_lists<A: AsRef<[u64]>>(rows: impl IntoIterator<Item = (A, i128)>) -> Option<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        rows.first()?;
        let rows = rows.iter().map(|(list, value)| (list.as_ref(), *value));
        Self::sorted(Vec::new(), rows).ok()
    }

    /// With no `names`, a table of lists. Fails with the indices of two rows that give one position
    /// different values.
    pub(crate) fn sorted<'a>(
        names: Vec<char>,
        rows: impl Iterator<Item = (&'a [u64], i128)>,
    ) -> Result<Self, (usize, usize)> {
        let rows = rows.map(|(arguments, value)| Row { arguments, value });
        let mut rows: Vec<_> = rows.enumerate().collect();
        rows.sort_by_key(|(_, row)| row.order());
        rows.dedup_by_key(|(_, row)| *row);
        let mut pairs = rows.windows(2);
        if let Some(pair) = pairs.find(|pair| pair[0].1.arguments == pair[1].1.arguments) {
            return Err((pair[0].0, pair[1].0));
        }
        let (mut arguments, mut bounds) =
            (Vec::new(), Vec::from_iter(names.is_empty().then_some(0)));
        for (_, row) in &rows {
            arguments.extend(row.arguments);
            bounds.extend(names.is_empty().then_some(arguments.len()));
        }
        Ok(Self {
            names,
            arguments,
            bounds,
            values: rows.iter().map(|(_, row)| row.value).collect(),
            meaning: Meaning::Numbers,
            has_draws: false,
        })
    }

    /// Whether a position is a list of any length. Such a table has no names, and its arity is 0.
    pub fn is_of_lists(&self) -> bool {
        self.names.is_empty()
    }

    /// One letter for each argument.
    pub fn names(&self) -> &[char] {
        &self.names
    }

    /// The number of arguments in a row.
    pub fn arity(&self) -> usize {
        self.names.len()
    }

    /// What the values stand for.
    pub fn meaning(&self) -> Meaning {
        self.meaning
    }

    /// Whether its numbers stand for a loss (0), a win (1) and a [`DRAW`].
    pub fn has_draws(&self) -> bool {
        self.has_draws
    }

    /// A value as this table shows it: a number, or `W`, `L` or `D`.
    pub fn text(&self, value: i128) -> String {
        match (self.has_draws, value) {
            (true, DRAW) => "D".to_owned(),
            (true, _) => Meaning::Outcomes.text(value),
            (false, _) => self.meaning.text(value),
        }
    }

    /// The rows, smallest first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        (0..self.values.len()).map(|index| self.row(index))
    }

    /// The row at `index` in [`rows`](Self::rows). Panics past the end.
    pub fn row(&self, index: usize) -> Row<'_> {
        let arguments = match self.arity() {
            0 => &self.arguments[self.bounds[index]..self.bounds[index + 1]],
            arity => &self.arguments[index * arity..][..arity],
        };
        let value = self.values[index];
        Row { arguments, value }
    }

    /// The value of the position with these `arguments`.
    pub fn value_of(&self, arguments: &[u64]) -> Option<i128> {
        if let (1, &[n]) = (self.arity(), arguments) {
            return self.value_at(n);
        }
        let wanted = Row {
            arguments,
            value: 0,
        }
        .order();
        let (mut low, mut high) = (0, self.values.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.row(middle).order().cmp(&wanted) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(self.values[middle]),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// The value at `n` in a table of one argument.
    pub fn value_at(&self, n: u64) -> Option<i128> {
        let index = self.arguments.binary_search(&n).ok()?;
        (self.arity() == 1).then(|| self.values[index])
    }

    /// The rows with so many arguments, as a table of that arity, if there are any.
    pub fn of_length(&self, length: usize) -> Option<Self> {
        let rows = self.rows().filter(|row| row.arguments.len() == length);
        Some(Self {
            meaning: self.meaning,
            has_draws: self.has_draws,
            ..Self::from_rows(rows.map(|row| (row.arguments, row.value)))?
        })
    }

    /// The rows that pass `test`, if there are any.
    pub fn filtered(&self, test: impl FnMut(&Row) -> bool) -> Option<Self> {
        let rows = self
            .rows()
            .filter(test)
            .map(|row| (row.arguments, row.value));
        let table = Self::sorted(self.names.clone(), rows).ok()?;
        (!table.values.is_empty()).then_some(Self {
            meaning: self.meaning,
            has_draws: self.has_draws,
            ..table
        })
    }

    /// A position as it is written: a [`tuple()`], or a list in square brackets.
    pub fn position(&self, arguments: &[u64]) -> String {
        match self.is_of_lists() {
            true => format!("{arguments:?}"),
            false => tuple(arguments),
        }
    }

    /// The same table, with these distinct letters for its arguments and this meaning.
    pub fn described(self, names: Vec<char>, meaning: Meaning) -> Self {
        assert_eq!(names.len(), self.arity());
        Self {
            names,
            meaning,
            ..self
        }
    }

    /// The same table, with its values taken as Grundy values.
    #[must_use]
    pub fn into_grundy(self) -> Self {
        let meaning = Meaning::Grundy;
        Self { meaning, ..self }
    }

    /// The same table, with 0 taken as a loss, 1 as a win and [`DRAW`] as a draw.
    #[must_use]
    pub fn into_verdicts(self) -> Self {
        if !self.values.contains(&DRAW) {
            return self.outcomes();
        }
        Self {
            meaning: Meaning::Numbers,
            has_draws: true,
            ..self
        }
    }

    /// Who wins: a value of 0 is a loss, and any other a win. Draws stay draws.
    #[must_use]
    pub fn outcomes(&self) -> Self {
        if self.has_draws {
            return self.clone();
        }
        Self {
            meaning: Meaning::Outcomes,
            ..self.mapped(|value| (value != 0).into())
        }
    }

    /// The same positions, with each value changed to some plain number.
    #[must_use]
    pub fn mapped(&self, change: impl FnMut(i128) -> i128) -> Self {
        Self {
            names: self.names.clone(),
            arguments: self.arguments.clone(),
            bounds: self.bounds.clone(),
            values: self.values.iter().copied().map(change).collect(),
            meaning: Meaning::Numbers,
            has_draws: false,
        }
    }
}

/// A header and a line for each row, as [`Table::read`] takes them back.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.names
            .iter()
            .try_for_each(|name| write!(f, "{name} "))?;
        if self.is_of_lists() {
            write!(f, "{LIST_HEADER} ")?;
        }
        f.write_str(match self.meaning {
            Meaning::Numbers if self.has_draws => "outcome\n",
            Meaning::Numbers => "value\n",
            Meaning::Grundy => "grundy\n",
            Meaning::Outcomes => "outcome\n",
        })?;
        self.rows().try_for_each(|row| {
            row.arguments.iter().try_for_each(|x| write!(f, "{x} "))?;
            writeln!(f, "{}", self.text(row.value))
        })
    }
}

pub(crate) fn default_names(arity: usize) -> Vec<char> {
    match arity {
        1 => vec!['n'],
        _ => ('a'..).take(arity).collect(),
    }
}

/// `3` for one number, and `(3, 4)` for several.
pub fn tuple<T: ToString>(items: &[T]) -> String {
    let items: Vec<_> = items.iter().map(T::to_string).collect();
    match &items[..] {
        [only] => only.clone(),
        _ => format!("({})", items.join(", ")),
    }
}
