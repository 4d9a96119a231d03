//! Reasons to doubt a formula that gives every row.

use data::{Row, Table};
use rustc_hash::FxHashMap;

use crate::expr::Expr;
use crate::pasted;

/// The bits that a formula must save over listing the values. Chance saves `b` bits about once in
/// `2^b` tables.
const MIN_SAVING: f64 = 9.0;

/// A formula up to this cost is one plain idea. Longer ones are so many that each further bit must
/// save [`MARKUP`] bits.
const PLAIN: f64 = 16.0;
const MARKUP: f64 = 1.5;

/// A longer tree of cases is no help to a reader, however large the table.
const DEAREST: f64 = 130.0;

/// A formula may list so many values without being a table itself.
const SHORT_LIST: usize = 48;

/// How much there is in a table to explain.
pub(crate) struct Information {
    rows: usize,
    /// The bits in all the values, knowing only how often each occurs.
    listing: f64,
    /// The same without the rows that only repeat others, as the same heaps in another order do.
    /// Those cannot confirm a long formula.
    bits: f64,
}

impl Information {
    pub(crate) fn in_table(table: &Table) -> Self {
        let bits_in = |values: Vec<i128>| entropy(&values) * values.len() as f64;
        let listing = bits_in(table.rows().map(|row| row.value).collect());
        let coarser = likenesses(table)
            .iter()
            .filter_map(|&likeness| one_of_each(table, likeness));
        let bits = coarser
            .chain(single_heaps(table))
            .map(bits_in)
            .fold(listing, f64::min);
        Self {
            rows: table.rows().len(),
            listing,
            bits,
        }
    }

    /// The cost of the dearest rule that is no period. Any table may have a rule of two plain ideas,
    /// if it has the rows.
    fn longest(&self) -> f64 {
        let borne_by = |bits: f64| PLAIN + (bits - MIN_SAVING - PLAIN) / MARKUP;
        borne_by(self.bits).max(borne_by(self.listing).min(1.5 * PLAIN))
    }

    /// No tree of cases that costs more is sought.
    pub(crate) fn ceiling(&self) -> f64 {
        self.longest().min(DEAREST)
    }

    /// Whether `rule`, which with its exceptions has this `cost`, is enough shorter than the table.
    pub(crate) fn bears_out(&self, rule: &Expr, cost: f64, is_period: bool) -> bool {
        // A row is never worth less than half a bit, or nothing could speak for a constant.
        let budget = self.listing.max(self.rows as f64 / 2.0) - MIN_SAVING;
        let is_simple = is_period || rule.cost() <= PLAIN;
        let saves_enough = cost <= budget && (is_simple || cost <= self.longest());
        // The digits of a base up to 10 repeat with a constant increase, until the next digit turns.
        let showings = if is_period && rule.is_level() { 3 } else { 11 };
        let entries = rule.entries();
        saves_enough && (entries <= SHORT_LIST || entries * showings <= self.rows)
    }
}

/// What positions that are alike have in common.
type Likeness = fn(&[u64]) -> Vec<u64>;

fn likenesses(table: &Table) -> &'static [Likeness] {
    let is_quick_to_factor = table.rows().last().is_some_and(|row| row.size() <= 1 << 20);
    match table.arity() {
        1 if is_quick_to_factor => {
            &[|n| pasted::sorted(pasted::prime_exponents(n[0]).into_iter()).collect()]
        }
        1 | 2 => &[],
        _ => &[
            |heaps| pasted::sorted(heaps.iter().copied()).collect(),
            |heaps| pasted::tally(heaps.iter().copied()).into_keys().collect(),
        ],
    }
}

/// The value of each class of positions, if those that are alike have the same.
fn one_of_each(table: &Table, likeness: Likeness) -> Option<Vec<i128>> {
    let mut classes = FxHashMap::default();
    let mut rows = table
        .rows()
        .filter(|row| row.size() > 1 || table.arity() != 1);
    let is_decided =
        rows.all(|row| *classes.entry(likeness(row.arguments)).or_insert(row.value) == row.value);
    is_decided.then(|| classes.into_values().collect())
}

/// The values of the lists of one, if that of any other list is their XOR.
fn single_heaps(table: &Table) -> Option<Vec<i128>> {
    let xor = |row: &Row| {
        row.arguments
            .iter()
            .try_fold(0, |total, &heap| Some(total ^ table.value_of(&[heap])?))
    };
    let is_sum = table.is_of_lists() && table.rows().all(|row| xor(&row) == Some(row.value));
    let singles = table.rows().filter(|row| row.arguments.len() == 1);
    is_sum.then(|| singles.map(|row| row.value).collect())
}

/// The bits in one of `values`, on average.
pub(crate) fn entropy(values: &[i128]) -> f64 {
    let mut counts: FxHashMap<i128, f64> = FxHashMap::default();
    for &value in values {
        *counts.entry(value).or_default() += 1.0;
    }
    let total = values.len() as f64;
    counts
        .values()
        .map(|count| count / total * (total / count).log2())
        .sum()
}

/// The printed Rust computes every fold before it looks at the cases.
pub(crate) fn has_defined_folds(rule: &Expr, table: &Table) -> bool {
    let mut folds = rule.walk().filter(|part| matches!(part, Expr::Fold(_)));
    folds.all(|fold| table.rows().all(|row| fold.at(row.arguments).is_some()))
}

/// Whether each case of `rule` is a pattern that goes on, and no exception in disguise.
pub(crate) fn has_no_lucky_case(
    rule: &Expr,
    table: &Table,
    is_early: impl Fn(&Row) -> bool,
) -> bool {
    /// A pattern that ends before the last third of the table may only be as sparse as the powers.
    const SPARSE: std::ops::RangeInclusive<usize> = 3..=20;
    let is_tree = |part: &Expr| matches!(part, Expr::Cases(cases) if cases.key.is_condition());
    if !is_tree(rule) {
        return true;
    }
    let mut cases: FxHashMap<*const Expr, Vec<Row>> = FxHashMap::default();
    for row in table.rows() {
        let mut case = rule;
        while let (true, Expr::Cases(fork)) = (is_tree(case), case) {
            let holds = fork.key.value(row.arguments, &|at| table.value_of(at)) == Some(1);
            case = if holds {
                &fork.arms[0].1
            } else {
                &fork.otherwise
            };
        }
        cases.entry(case).or_default().push(row);
    }
    let late = table.row(table.rows().len() * 2 / 3).size();
    let lengths = || table.rows().map(|row| row.arguments.len());
    let (shortest, longest) = (lengths().min(), lengths().max());
    let least = |index: usize| table.rows().map(|row| row.arguments[index]).min();
    let is_pattern = |rows: &Vec<Row>| {
        let last = rows[rows.len() - 1];
        if table.is_of_lists() {
            let is_long = |row: &Row| Some(row.arguments.len() + 1) >= longest;
            let is_short = rows.iter().all(|row| row.arguments.len() <= 2);
            let has_several_lengths = rows
                .iter()
                .any(|row| row.arguments.len() != last.arguments.len());
            return is_short
                || (rows.iter().any(is_long) && (has_several_lengths || shortest == longest));
        }
        // One value of an argument has a rule of its own only at the border.
        let singles_out = |index: usize| {
            let is_fixed = rows
                .iter()
                .all(|row| row.arguments[index] == last.arguments[index]);
            is_fixed && Some(last.arguments[index].saturating_sub(2)) > least(index)
        };
        let goes_on =
            rows.len() >= *SPARSE.start() && (last.size() >= late || SPARSE.contains(&rows.len()));
        is_early(&last) || (goes_on && !(0..table.arity()).any(singles_out))
    };
    cases.values().all(is_pattern)
}
