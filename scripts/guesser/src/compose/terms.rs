//! Enumerates formulas from the cheapest up, and keeps one for each column of values.

use rustc_hash::FxHashSet;

use crate::expr::Expr;
use crate::parts::{self, Binary, Unary};
use crate::random::scatter;

/// Stands in a column where a term has no value. A column of `Option`s would be twice as large.
pub(super) const UNDEFINED: u64 = u64::MAX;

/// A function remembers its values below this.
const REMEMBERED: usize = 1 << 13;

/// Beyond that, a slow function is tried only on terms up to this price.
const PLAIN_PRICE: u32 = 4;

/// A formula, and its value on each row.
#[derive(Clone)]
pub(super) struct Term {
    pub expr: Expr,
    pub price: u32,
    pub column: Box<[u64]>,
    pub largest: u64,
    pub is_wide: bool,
}

impl Term {
    pub(super) fn new(expr: Expr, price: u32, column: Box<[u64]>) -> Self {
        let defined = column.iter().copied().filter(|&x| x != UNDEFINED);
        Self {
            is_wide: expr.is_wide(),
            largest: defined.max().unwrap_or(0),
            expr,
            price,
            column,
        }
    }

    pub(super) fn evaluated<'a>(
        expr: Expr,
        price: u32,
        points: impl Iterator<Item = &'a [u64]>,
    ) -> Self {
        let column = points
            .map(|at| expr.natural_at(at).unwrap_or(UNDEFINED))
            .collect();
        Self::new(expr, price, column)
    }
}

/// A function of one number, which remembers its values.
pub(super) struct Memoised {
    pub function: Unary,
    known: Vec<Option<u64>>,
}

impl Memoised {
    pub(super) fn all(functions: Vec<Unary>) -> Vec<Self> {
        let known = vec![None; REMEMBERED];
        let memoised = |function| Self {
            function,
            known: known.clone(),
        };
        functions.into_iter().map(memoised).collect()
    }

    /// Each of [`parts::changes`].
    pub(super) fn changes() -> Vec<Self> {
        Self::all(parts::changes())
    }

    /// Whether it can be applied to `term`, and in good time.
    pub(super) fn takes(&self, term: &Term) -> bool {
        let is_quick = |limit| {
            term.largest < REMEMBERED as u64 || (term.price <= PLAIN_PRICE && term.largest <= limit)
        };
        !(term.is_wide && self.function.operator.is_narrow())
            && self.function.quick_up_to().is_none_or(is_quick)
    }

    #[inline]
    pub(super) fn value(&mut self, x: u64) -> u64 {
        let compute = || self.function.value(x).unwrap_or(UNDEFINED);
        match self.known.get_mut(x.try_into().unwrap_or(usize::MAX)) {
            Some(known) => *known.get_or_insert_with(compute),
            None if x == UNDEFINED => UNDEFINED,
            None => compute(),
        }
    }
}

/// A hash of a column that is linear in its values: that of a sum is the sum of the hashes.
pub(super) struct Fingerprint(pub Vec<u64>);

impl Fingerprint {
    pub(super) fn new(length: usize) -> Self {
        Self((0..length as u64).map(scatter).collect())
    }

    #[inline]
    pub(super) fn of(&self, column: impl IntoIterator<Item = u64>) -> u64 {
        let terms = column.into_iter().zip(&self.0);
        terms.fold(0, |sum, (x, &weight)| {
            sum.wrapping_add(x.wrapping_mul(weight))
        })
    }
}

/// Terms that all differ, cheapest first.
pub(super) struct Terms {
    pub all: Vec<Term>,
    /// The highest price at which terms were built. Only seeds cost more.
    pub reach: u32,
}

struct Builder {
    all: Vec<Term>,
    /// Where the terms of each price start.
    starts: Vec<usize>,
    seen: FxHashSet<u64>,
    fingerprint: Fingerprint,
    /// The column of the term that is being tried.
    column: Vec<u64>,
    room: usize,
    has_several_arguments: bool,
}

/// All of `seeds`, and the cheapest `count` terms that can be built of them.
pub(super) fn enumerate(mut seeds: Vec<Term>, count: usize) -> Terms {
    /// Few rows have few different columns, and the count is never reached.
    const DEAREST: u32 = 14;
    seeds.sort_by_key(|seed| seed.price);
    let mut builder = Builder {
        all: Vec::new(),
        starts: Vec::new(),
        seen: FxHashSet::default(),
        fingerprint: Fingerprint::new(seeds.first().map_or(0, |seed| seed.column.len())),
        column: Vec::new(),
        room: count,
        has_several_arguments: seeds.iter().any(|seed| seed.expr == Expr::Argument(1)),
    };
    let mut changes = Memoised::changes();
    let (mut seeds, mut reach) = (seeds.into_iter().peekable(), 0);
    for price in 0.. {
        builder.starts.push(builder.all.len());
        while let Some(seed) = seeds.next_if(|seed| seed.price <= price) {
            builder.column = seed.column.to_vec();
            if builder.is_new() {
                builder.all.push(seed);
            }
        }
        if builder.room > 0 && price <= DEAREST {
            reach = price;
            changes
                .iter_mut()
                .for_each(|change| builder.change(change, price));
            parts::JOINS
                .iter()
                .for_each(|join| builder.join(join, price));
        } else if seeds.peek().is_none() {
            break;
        }
    }
    Terms {
        all: builder.all,
        reach,
    }
}

impl Builder {
    fn of_price(&self, price: u32) -> std::ops::Range<usize> {
        self.starts[price as usize]..self.starts[price as usize + 1]
    }

    fn change(&mut self, change: &mut Memoised, price: u32) {
        let Some(rest) = price.checked_sub(change.function.price) else {
            return;
        };
        for index in self.of_price(rest) {
            let term = &self.all[index];
            if self.room > 0 && change.takes(term) {
                self.column.clear();
                self.column
                    .extend(term.column.iter().map(|&x| change.value(x)));
                self.keep(price, |all| change.function.of(all[index].expr.clone()));
            }
        }
    }

    fn join(&mut self, join: &Binary, price: u32) {
        let rest = price.saturating_sub(join.price_among(self.has_several_arguments));
        for left_price in 1..rest {
            for left in self.of_price(left_price) {
                for right in self.of_price(rest - left_price) {
                    let (a, b) = (&self.all[left], &self.all[right]);
                    let is_too_wide = (a.is_wide || b.is_wide) && join.operator.is_narrow();
                    if self.room == 0 || is_too_wide || (join.commutes && left > right) {
                        continue;
                    }
                    let value = |(&x, &y): (&u64, &u64)| match x.max(y) {
                        UNDEFINED => UNDEFINED,
                        _ => join.operator.value(x, y).unwrap_or(UNDEFINED),
                    };
                    self.column.clear();
                    self.column
                        .extend(a.column.iter().zip(&b.column).map(value));
                    self.keep(price, |all| {
                        join.operator
                            .of(all[left].expr.clone(), all[right].expr.clone())
                    });
                }
            }
        }
    }

    fn keep(&mut self, price: u32, expr: impl FnOnce(&[Term]) -> Expr) {
        /// Wider terms would overflow `i128`.
        const WIDEST: f64 = 1e37;
        if self.is_new() {
            let expr = expr(&self.all);
            if expr.bound() <= WIDEST {
                self.all
                    .push(Term::new(expr, price, self.column[..].into()));
                self.room -= 1;
            }
        }
    }

    /// Whether the column is met for the first time, is not constant, and mostly has a value.
    fn is_new(&mut self) -> bool {
        if !self
            .seen
            .insert(self.fingerprint.of(self.column.iter().copied()))
        {
            return false;
        }
        let mut defined = self.column.iter().filter(|&&x| x != UNDEFINED);
        let is_mostly_defined = 5 * defined.clone().count() >= 2 * self.column.len();
        let first = defined.next();
        is_mostly_defined && defined.any(|x| Some(x) != first)
    }
}
