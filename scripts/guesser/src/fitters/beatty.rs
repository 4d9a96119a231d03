//! Beatty sequences `floor(k * x)` for a quadratic irrational `x`, as values and as sets.

use crate::expr::{Expr, Function, natural};
use crate::fit::Fit;
use crate::pasted;

/// The bounds on `d` and `r` in `x = (p + sqrt(d)) / r`.
const MAX_RADICAND: i128 = 130;
const MAX_DENOMINATOR: i128 = 4;
const MAX_SLOPE: f64 = 32.0;

/// How many of the plainest numbers near the measured slope are tried.
const TRIED: usize = 40;

static TERM: Function = Function::number(
    "floor($0 * @surd)",
    "u64::try_from(beatty($0.into(), #1, #2, #3)).unwrap()",
    |x| {
        (0..1 << 65)
            .contains(&x[0])
            .then(|| pasted::beatty(x[0], x[1], x[2], x[3]))
    },
)
.pasting(&[pasted::BEATTY]);

static IS_TERM: Function = Function::number(
    "#0 is a term of floor(k * @surd)",
    "in_beatty(#0, #1, #2, #3)",
    |x| Some(pasted::in_beatty(natural(x[0])?, x[1], x[2], x[3]).into()),
)
.condition()
.pasting(&[pasted::BEATTY, pasted::IN_BEATTY]);

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let rows = &fit.rows[fit.rows.len() / 4..];
    let (Some(index), [first, .., last]) = (&fit.index, rows) else {
        return Vec::new();
    };
    let (count, mut formulas) = (rows.len() as f64, Vec::new());
    let rise = (last.value - first.value) as f64;
    if rows.is_sorted_by_key(|row| row.value) {
        for [p, d, r] in near((rise - 1.0) / (count - 1.0), (rise + 1.0) / (count - 1.0)) {
            for n in [index.clone(), index.clone() + 1] {
                let term = TERM.of([n, p.into(), d.into(), r.into()]);
                formulas.extend(fit.value(&term, last).map(|at| term + (last.value - at)));
            }
        }
    }
    let like_last = rows.iter().filter(|row| row.value == last.value).count() as f64;
    for members in [like_last, count - like_last] {
        for [p, d, r] in near((count / (members + 1.0)).max(1.0), count / (members - 1.0)) {
            let is_term = |n| IS_TERM.of([n, p.into(), d.into(), r.into()]);
            formulas.extend(fit.through(fit.subjects().into_iter().map(is_term)));
        }
    }
    formulas
}

/// The plainest `[p, d, r]` for which `(p + sqrt(d)) / r` lies between `low` and `high`.
fn near(low: f64, high: f64) -> impl Iterator<Item = [i128; 3]> {
    let radicands = (2..=MAX_RADICAND).filter(|d| d.isqrt().pow(2) != *d);
    let pairs = radicands.flat_map(|d| (1..=MAX_DENOMINATOR).map(move |r| (d, r)));
    let within = move |(d, r): (i128, i128)| {
        let (root, scale) = ((d as f64).sqrt(), r as f64);
        let p = (low * scale - root).ceil();
        let is_within = low > 0.0 && p + root <= high.min(MAX_SLOPE) * scale;
        is_within.then_some([p as i128, d, r])
    };
    pairs.filter_map(within).take(TRIED)
}
