//! The table, and what its values stand for.

use std::fmt;

/// The most arguments that a row may have.
pub const MAX_ARGUMENTS: usize = 6;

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

impl Row<'_> {
    /// The largest argument, by which rows are ordered.
    pub fn size(&self) -> u64 {
        self.arguments.iter().copied().max().unwrap_or(0)
    }
}

/// At least one row, each position once, in order of [`Row::size`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    names: Vec<char>,
    arguments: Vec<u64>,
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
        let is_even = positions.iter().all(|row| row.as_ref().len() == arity);
        if !is_even || !(1..=MAX_ARGUMENTS).contains(&arity) {
            return None;
        }
        let arguments = positions.iter().flat_map(A::as_ref).copied().collect();
        Self::sorted(default_names(arity), arguments, values).ok()
    }

    /// Fails with the indices of two rows that give one position different values.
    pub(crate) fn sorted(
        names: Vec<char>,
        arguments: Vec<u64>,
        values: Vec<i128>,
    ) -> Result<Self, (usize, usize)> {
        let given = Self {
            names,
            arguments,
            values,
            meaning: Meaning::Numbers,
            has_draws: false,
        };
        let key = |&index: &usize| (given.row(index).size(), given.row(index).arguments);
        let mut order: Vec<usize> = (0..given.values.len()).collect();
        order.sort_by_key(key);
        let clashes = |pair: &&[usize]| {
            key(&pair[0]) == key(&pair[1]) && given.values[pair[0]] != given.values[pair[1]]
        };
        if let Some(pair) = order.windows(2).find(clashes) {
            return Err((pair[0], pair[1]));
        }
        order.dedup_by_key(|index| key(index));
        let rows = || order.iter().map(|&index| given.row(index));
        Ok(Self {
            arguments: rows().flat_map(|row| row.arguments).copied().collect(),
            values: rows().map(|row| row.value).collect(),
            ..given
        })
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
        Row {
            arguments: &self.arguments[index * self.arity()..][..self.arity()],
            value: self.values[index],
        }
    }

    /// The value at `n` in a table of one argument.
    pub fn value_at(&self, n: u64) -> Option<i128> {
        let index = self.arguments.binary_search(&n).ok()?;
        (self.arity() == 1).then(|| self.values[index])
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
            names: self.names.clone(),
            arguments: self.arguments.clone(),
            values: self.values.iter().map(|&v| i128::from(v != 0)).collect(),
            meaning: Meaning::Outcomes,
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
