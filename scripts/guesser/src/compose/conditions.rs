//! Enumerates conditions on the terms, and keeps one for each way to cut the sample.

use rustc_hash::FxHashSet;

use super::sample::{Rows, Sample};
use super::terms::{Memoised, Term, Terms, UNDEFINED};
use crate::expr::{Expr, Op};
use crate::parts::{self, Unary};

/// Terms are compared with the constants below this.
const CONSTANTS: usize = 16;

/// Most conditions are never used, so their formulas are built on demand.
#[derive(Clone, Copy)]
enum Test<'a> {
    Itself(&'a Term),
    Constant(&'a Term, Op, u8),
    Multiple(&'a Term, u8),
    Terms(&'a Term, Op, &'a Term),
    Property(&'a Term, Unary),
}

pub(super) struct Condition<'a> {
    test: Test<'a>,
    pub price: u32,
    pub holds: Rows,
    pub fails: Rows,
}

impl Condition<'_> {
    pub(super) fn expr(&self) -> Expr {
        match self.test {
            Test::Itself(term) => term.expr.clone(),
            Test::Constant(term, op, constant) => match (&term.expr, op, constant) {
                (Expr::Binary(Op::Take, left, right), Op::Equal, 0) => {
                    left.clone().apply(op, *right.clone())
                }
                _ => term.expr.clone().apply(op, i128::from(constant)),
            },
            Test::Multiple(term, of) => (term.expr.clone() % i128::from(of)).apply(Op::Equal, 0),
            Test::Terms(left, op, right) => left.expr.clone().apply(op, right.expr.clone()),
            Test::Property(term, property) => property.of(term.expr.clone()),
        }
    }
}

/// The `given` conditions and those on `terms`, cheapest first.
pub(super) fn enumerate<'a>(
    sample: &Sample,
    terms: &'a Terms,
    given: &'a [Term],
) -> Vec<Condition<'a>> {
    let mut all = Vec::new();
    let mut add = |test, price, holds: Rows, defined: Rows| {
        let (holds, fails) = (holds & defined, defined - holds);
        if !holds.is_empty() && !fails.is_empty() {
            all.push(Condition {
                test,
                price,
                holds,
                fails,
            });
        }
    };
    let defined = |term: &Term| Rows::such_that(&term.column, |&x| x != UNDEFINED);
    for term in given {
        add(
            Test::Itself(term),
            term.price,
            Rows::such_that(&term.column, |&x| x == 1),
            defined(term),
        );
    }
    let domains: Vec<_> = terms.all.iter().map(defined).collect();
    let mut properties = Memoised::all(parts::properties());
    let most = terms.reach + 2;
    for (term, &domain) in terms.all.iter().zip(&domains) {
        let room = most.saturating_sub(term.price).max(3);
        for (test, price, holds) in comparisons(term, room) {
            add(test, term.price + price, holds, domain);
        }
        for property in properties
            .iter_mut()
            .filter(|property| property.function.price <= room && property.takes(term))
        {
            let holds = Rows::such_that(&term.column, |&x| property.value(x) == 1);
            add(
                Test::Property(term, property.function),
                term.price + property.function.price,
                holds,
                domain,
            );
        }
    }
    for (price, [left, right]) in pairs(terms).take(terms.all.len()) {
        let (a, b, domain) = (
            &terms.all[left],
            &terms.all[right],
            domains[left] & domains[right],
        );
        let less = Rows::such_that(a.column.iter().zip(&b.column), |(x, y)| x < y);
        let more = Rows::such_that(a.column.iter().zip(&b.column), |(x, y)| x > y);
        add(
            Test::Terms(a, Op::Equal, b),
            price + 1,
            sample.all - less - more,
            domain,
        );
        add(Test::Terms(a, Op::Less, b), price + 2, less, domain);
        add(Test::Terms(b, Op::Less, a), price + 2, more, domain);
    }
    all.sort_by_key(|condition| condition.price);
    let mut seen = FxHashSet::default();
    all.retain(|one| {
        !seen.contains(&(one.fails, one.holds)) && seen.insert((one.holds, one.fails))
    });
    all
}

/// The comparisons of `term` with constants that add at most `room` to its price.
fn comparisons(term: &Term, room: u32) -> Vec<(Test<'_>, u32, Rows)> {
    let mut equal = [Rows::default(); CONSTANTS + 1];
    for (index, &x) in term.column.iter().enumerate() {
        equal[x.min(CONSTANTS as u64) as usize].insert(index);
    }
    // A large constant picks out a few rows, unless it is one of the few values of a residue.
    let is_residue =
        matches!(term.expr, Expr::Binary(Op::Rem, ..)) && term.largest < CONSTANTS as u64;
    let (mut tests, mut below) = (Vec::new(), Rows::default());
    for (constant, &rows) in (0..CONSTANTS as u8).zip(&equal) {
        let price = match constant {
            0..=2 => u32::from(constant) + 1,
            _ if is_residue => 3,
            3 | 4 => 4,
            _ => 7,
        };
        tests.push((Test::Constant(term, Op::Equal, constant), price, rows));
        if constant >= 2 {
            tests.push((
                Test::Constant(term, Op::Less, constant),
                price - u32::from(constant == 2),
                below,
            ));
        }
        below = below | rows;
    }
    tests.push((
        Test::Multiple(term, 2),
        3,
        Rows::such_that(&term.column, |x| x % 2 == 0),
    ));
    if room >= 4 {
        tests.push((
            Test::Multiple(term, 3),
            4,
            Rows::such_that(&term.column, |x| x % 3 == 0),
        ));
    }
    tests.retain(|&(_, price, _)| price <= room);
    tests
}

/// The indices of two different terms, and their joint price, cheapest first.
fn pairs(terms: &Terms) -> impl Iterator<Item = (u32, [usize; 2])> {
    let below = |price: u32| terms.all.partition_point(|term| term.price < price);
    (2..=terms.reach + 2).flat_map(move |price| {
        (0..below(price / 2 + 1)).flat_map(move |left| {
            let rest = price - terms.all[left].price;
            (below(rest).max(left + 1)..below(rest + 1)).map(move |right| (price, [left, right]))
        })
    })
}
