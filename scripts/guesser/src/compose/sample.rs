//! The few rows on which formulas are compared while they are built.

use std::collections::{BTreeMap, BTreeSet};
use std::ops;

use data::{Row, Table};

use crate::evidence::entropy;
use crate::expr::Expr;
use crate::judge::Judge;
use crate::random::scatter;

const WORDS: usize = 4;
/// The most rows in a sample.
pub(super) const CAPACITY: usize = 64 * WORDS;

/// So many of the smallest rows are always in it.
const SMALLEST: usize = 24;
/// The others come from so many rows, as functions of primes are slow on large numbers.
const SOURCE: usize = 8000;

/// Some of the rows of a [`Sample`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Rows([u64; WORDS]);

impl Rows {
    /// The rows whose item in `column` passes `test`.
    #[inline]
    pub(super) fn such_that<T>(
        column: impl IntoIterator<Item = T>,
        mut test: impl FnMut(T) -> bool,
    ) -> Self {
        let mut rows = Self::default();
        for (index, item) in column.into_iter().enumerate() {
            rows.0[index / 64 % WORDS] |= u64::from(test(item)) << (index % 64);
        }
        rows
    }

    #[inline]
    pub(super) fn insert(&mut self, index: usize) {
        self.0[index / 64 % WORDS] |= 1 << (index % 64);
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn indices(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..CAPACITY).filter(move |index| (self.0[index / 64] >> (index % 64)) & 1 == 1)
    }
}

macro_rules! set_operators {
    ($($name:ident $method:ident $combine:expr),*) => {$(
        impl ops::$name for Rows {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
            }
        }
    )*};
}

set_operators!(BitAnd bitand |a, b| a & b, BitOr bitor |a, b| a | b, Sub sub |a, b| a & !b);

pub(super) struct Sample<'a> {
    pub table: &'a Table,
    /// Smallest first.
    pub rows: Vec<Row<'a>>,
    pub all: Rows,
    /// The rows that a formula may leave as exceptions.
    pub early: Rows,
    /// The bits in a value, on average.
    pub entropy: f32,
    /// Each value and its rows, the commonest first.
    pub values: Vec<(i128, Rows)>,
}

impl<'a> Sample<'a> {
    /// Some of the fitted rows. `counterexamples` have refuted earlier formulas: the latest of them are taken
    /// in, and may not be exceptions.
    pub(super) fn draw(judge: &Judge<'a>, counterexamples: &[Row<'a>]) -> Self {
        let fitted = &judge.fitted;
        let counterexamples =
            &counterexamples[counterexamples.len().saturating_sub(CAPACITY / 2)..];
        let find = |row: &Row| fitted.binary_search_by_key(&row.order(), Row::order).ok();
        let mut chosen: BTreeSet<usize> = counterexamples.iter().filter_map(find).collect();
        let mut shuffled: Vec<usize> = (0..fitted.len().min(SOURCE)).collect();
        shuffled.sort_by_key(|&index| scatter(index as u64));
        let smallest = 0..fitted.len().min(SMALLEST);
        let balanced = balanced(fitted, &shuffled).into_iter().take(CAPACITY / 2);
        for index in smallest.chain(balanced).chain(shuffled.iter().copied()) {
            if chosen.len() < CAPACITY {
                chosen.insert(index);
            }
        }
        let rows: Vec<_> = chosen.into_iter().map(|index| fitted[index]).collect();
        let is_early = |(index, row): (usize, &Row)| {
            index < rows.len() / 2 && judge.is_early(row) && !counterexamples.contains(row)
        };
        let column: Vec<_> = rows.iter().map(|row| row.value).collect();
        let with_rows = |&value: &i128| (value, Rows::such_that(&column, |&x| x == value));
        let mut values: Vec<_> = BTreeSet::from_iter(&column)
            .into_iter()
            .map(with_rows)
            .collect();
        values.sort_by_key(|(_, rows)| CAPACITY - rows.count());
        Self {
            table: judge.table,
            all: Rows::such_that(&rows, |_| true),
            early: Rows::such_that(rows.iter().enumerate(), is_early),
            entropy: entropy(&column) as f32,
            values,
            rows,
        }
    }

    /// The rows where `expr` has a value, and that passes `test` with the row's own.
    pub(super) fn comparing(&self, expr: &Expr, test: impl Fn(i128, i128) -> bool) -> Rows {
        let value = |row: &Row| expr.value(row.arguments, &|at| self.table.value_of(at));
        Rows::such_that(&self.rows, |row| {
            value(row).is_some_and(|value| test(value, row.value))
        })
    }
}

/// `shuffled`, taking turns among the kinds of row, so that rare losses and short lists come early.
fn balanced(rows: &[Row], shuffled: &[usize]) -> Vec<usize> {
    let mut seen: BTreeMap<(i128, usize), usize> = BTreeMap::new();
    let mut with_turn = |&index: &usize| {
        let kind = (rows[index].value.clamp(-1, 3), rows[index].arguments.len());
        (
            *seen
                .entry(kind)
                .and_modify(|count| *count += 1)
                .or_default(),
            index,
        )
    };
    let mut turns: Vec<_> = shuffled.iter().map(&mut with_turn).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    turns.into_iter().map(|(_, index)| index).collect()
}
