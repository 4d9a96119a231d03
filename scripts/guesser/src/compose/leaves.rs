//! What a case of a formula may be: a constant, a term, a condition's verdict, or the formula again.

use rustc_hash::FxHashSet;

use super::conditions::Condition;
use super::sample::{Rows, Sample};
use super::terms::{Term, Terms, UNDEFINED};
use crate::expr::{Expr, Op, number_cost};

/// The bits that one step in price stands for.
pub(super) const BITS_PER_PRICE: f32 = 1.5;
/// A fitted formula pays so many bits beside its cost, so that a term which does the same is preferred.
const FITTING: f32 = 2.0;

/// A term may be off by so much.
const OFFSETS: i128 = 2;

enum Form<'a> {
    Given(Box<Expr>),
    Term(&'a Term, i8),
    /// One value where the condition holds, and another where it fails.
    Verdict(&'a Condition<'a>, [&'a i128; 2]),
}

pub(super) struct Leaf<'a> {
    form: Form<'a>,
    pub bits: f32,
    /// The rows whose value it gives.
    pub gives: Rows,
}

impl Leaf<'_> {
    pub(super) fn expr(&self) -> Expr {
        match &self.form {
            Form::Given(expr) => (**expr).clone(),
            Form::Term(term, offset @ 0..) => term.expr.clone() + i128::from(*offset),
            Form::Term(term, offset) => term.expr.clone().apply(Op::Take, -i128::from(*offset)),
            Form::Verdict(condition, [yes, no]) => {
                condition.expr().choose((**yes).into(), (**no).into())
            }
        }
    }

    pub(super) fn is_constant(&self) -> bool {
        matches!(&self.form, Form::Given(expr) if expr.constant().is_some())
    }

    fn given(expr: Expr, bits: f32, gives: Rows) -> Self {
        Self {
            form: Form::Given(expr.into()),
            bits,
            gives,
        }
    }
}

/// One leaf for each set of rows that some leaf gives, cheapest first.
pub(super) fn enumerate<'a>(
    sample: &'a Sample,
    terms: &'a Terms,
    conditions: &'a [Condition],
    fitted: &[Expr],
) -> Vec<Leaf<'a>> {
    let constant = |&(value, rows): &(i128, Rows)| {
        Leaf::given(value.into(), number_cost(value).min(6.0) as f32, rows)
    };
    let mut all: Vec<_> = sample.values.iter().take(32).map(constant).collect();
    for expr in fitted {
        all.push(Leaf::given(
            expr.clone(),
            FITTING + expr.cost() as f32,
            sample.comparing(expr, |a, b| a == b),
        ));
    }
    if let [(first, firsts), (second, seconds)] = &sample.values[..] {
        for condition in conditions {
            let bits = BITS_PER_PRICE * condition.price as f32 + 1.0;
            let mut add = |values, yes: Rows, no: Rows| {
                let gives = (condition.holds & yes) | (condition.fails & no);
                all.push(Leaf {
                    form: Form::Verdict(condition, values),
                    bits,
                    gives,
                });
            };
            add([first, second], *firsts, *seconds);
            add([second, first], *seconds, *firsts);
        }
    } else {
        all.extend(terms.all.iter().flat_map(|term| shifted(sample, term)));
    }
    all.extend(recursions(sample, terms));
    all.retain(|leaf| leaf.is_constant() || leaf.gives.count() >= 3);
    all.sort_by(|a, b| a.bits.total_cmp(&b.bits));
    let mut seen = FxHashSet::default();
    all.retain(|leaf| seen.insert(leaf.gives));
    all
}

/// `term` plus each small offset.
fn shifted<'a>(sample: &Sample, term: &'a Term) -> impl Iterator<Item = Leaf<'a>> + use<'a> {
    let mut gives = [Rows::default(); 2 * OFFSETS as usize + 1];
    for (index, (row, &x)) in sample.rows.iter().zip(&term.column).enumerate() {
        let offset = row.value - i128::from(x);
        if x != UNDEFINED && row.value >= 0 && offset.abs() <= OFFSETS {
            gives[(offset + OFFSETS) as usize].insert(index);
        }
    }
    (-OFFSETS as i8..).zip(gives).map(move |(offset, gives)| {
        let bits = BITS_PER_PRICE * (term.price + 2 * u32::from(offset.unsigned_abs())) as f32;
        Leaf {
            form: Form::Term(term, offset),
            bits,
            gives,
        }
    })
}

/// The formula again, with one argument replaced by a term, or less a term, or with all halved.
fn recursions(sample: &Sample, terms: &Terms) -> Vec<Leaf<'static>> {
    let arguments: Vec<_> = (0..sample.table.arity()).map(Expr::Argument).collect();
    if !matches!(arguments.len(), 1 | 2) {
        return Vec::new();
    }
    let mut calls = vec![(
        4,
        arguments.iter().map(|x| x.clone() / 2).collect::<Vec<_>>(),
    )];
    let is_quick = |term: &&Term| !term.is_wide && !term.expr.is_slow();
    for term in terms
        .all
        .iter()
        .take(terms.all.len() / 40 + 40)
        .filter(is_quick)
    {
        for (index, x) in arguments.iter().enumerate() {
            let less = x.clone().apply(Op::Take, term.expr.clone());
            for (price, smaller) in [
                (0, term.expr.clone()),
                (1, less.clone()),
                (2, less.apply(Op::Take, 1)),
            ] {
                let mut at = arguments.clone();
                at[index] = smaller;
                calls.push((term.price + price, at));
            }
        }
    }
    let mut leaves = Vec::new();
    for (price, at) in calls {
        let pace = pace(sample, &at);
        let (call, bits) = (Expr::Earlier(at), BITS_PER_PRICE * (price + 3) as f32);
        if pace >= Pace::Steady {
            leaves.push(Leaf::given(
                call.clone(),
                bits,
                sample.comparing(&call, |earlier, own| earlier == own),
            ));
        }
        if pace == Pace::Geometric {
            let changed = match sample.values[..] {
                [(first, _), (second, _)] => {
                    call.cases(vec![(vec![first], second.into())], first.into())
                }
                _ => call + 1,
            };
            let gives = sample.comparing(&changed, |a, b| a == b);
            leaves.push(Leaf::given(changed, bits + 3.0, gives));
        }
    }
    leaves
}

/// How fast a recursion comes down from a contest's sizes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pace {
    TooSlow,
    /// Fast enough if the formula only hands over to itself.
    Steady,
    Geometric,
}

fn pace(sample: &Sample, at: &[Expr]) -> Pace {
    const FAR: [u64; 3] = [1_000_000_000_000, 987_654_321_987, 1_099_511_627_775];
    let Some(changed) = (0..at.len()).find(|&index| at[index] != Expr::Argument(index)) else {
        return Pace::TooSlow;
    };
    let from = |far: u64| {
        let mut point = sample.rows[sample.rows.len() - 1].arguments.to_vec();
        point.iter_mut().for_each(|x| *x = (*x).max(2));
        point[changed] = far;
        match at[changed]
            .natural_at(&point)
            .and_then(|next| far.checked_sub(next))
        {
            Some(fall) if fall >= far / 16 => Pace::Geometric,
            Some(fall) if fall >= far.isqrt() / 2 => Pace::Steady,
            _ => Pace::TooSlow,
        }
    };
    FAR.into_iter().map(from).min().unwrap_or(Pace::TooSlow)
}
