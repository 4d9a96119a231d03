//! Bounds on a term from bounds on its variables: far cheaper than an automaton, and often enough.

use rustc_hash::FxHashMap;

use crate::logic::{Formula, Function, Kind, Operation, Recursion, Shape, Term, Test};
use crate::var::Var;

/// Bounds on an integer, both included. `None` is no bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // The names say it all.
pub struct Range {
    pub low: Option<i128>,
    pub high: Option<i128>,
}

/// What is known of each variable.
#[derive(Clone, Debug, Default)]
pub struct Ranges {
    vars: FxHashMap<Var, Range>,
    /// What a recursive call is assumed to give.
    itself: Option<Range>,
}

impl Range {
    fn natural(high: Option<i128>) -> Self {
        Self { low: Some(0), high }
    }

    /// Whether it lies within `other`.
    pub fn is_within(self, other: Self) -> bool {
        other.low <= self.low && lower(self.high, other.high) == self.high
    }

    fn clamped(self) -> Self {
        Self {
            low: self.low.max(Some(0)),
            high: self.high.map(|high| high.max(0)),
        }
    }
}

/// The lower of two upper bounds.
fn lower(a: Option<i128>, b: Option<i128>) -> Option<i128> {
    a.into_iter().chain(b).min()
}

impl Ranges {
    /// Takes it as known that `var` is at most `high`.
    pub fn limit(&mut self, var: Var, high: i128) {
        let range = self.vars.entry(var).or_insert(Range::natural(None));
        range.high = lower(range.high, Some(high));
    }

    /// Takes in what the comparisons of `formula` plainly say of its variables.
    pub fn assume(&mut self, formula: Formula) {
        let terms = formula
            .conjuncts()
            .into_iter()
            .flat_map(|part| match *part.shape() {
                Shape::Test(Test::NotPositive, term) => vec![term],
                Shape::Test(Test::Zero, term) => vec![term, -term],
                _ => Vec::new(),
            });
        let terms = Vec::from_iter(terms);
        // One variable's bound may rest on another's, as those of nested loops do.
        for _ in formula.vars() {
            for (&term, &var) in terms
                .iter()
                .flat_map(|term| std::iter::repeat(term).zip(term.vars()))
            {
                let Some((factor, rest)) = term.split_off(var) else {
                    continue;
                };
                let Some(room) = self.of(-rest).high else {
                    continue;
                };
                if factor > 0 {
                    self.limit(var, room.div_euclid(factor));
                } else {
                    let range = self.vars.entry(var).or_insert(Range::natural(None));
                    range.low = range.low.max(room.div_euclid(-factor).checked_neg());
                }
            }
        }
    }

    /// Bounds on `term`.
    pub fn of(&self, term: Term) -> Range {
        let (mut low, mut high) = (Some(term.offset()), Some(term.offset()));
        for &(atom, factor) in term.parts() {
            let range = self.of_atom(atom.get());
            let add =
                |sum: Option<i128>, end: Option<i128>| sum?.checked_add(end?.checked_mul(factor)?);
            (low, high) = match factor > 0 {
                true => (add(low, range.low), add(high, range.high)),
                false => (add(low, range.high), add(high, range.low)),
            };
        }
        Range { low, high }
    }

    fn of_atom(&self, atom: &Kind) -> Range {
        match atom {
            Kind::Var(var) => self.vars.get(var).copied().unwrap_or(Range::natural(None)),
            Kind::Choice(_, a, b) => {
                let (a, b) = (self.of(*a), self.of(*b));
                Range {
                    low: a.low.min(b.low),
                    high: a.high.zip(b.high).map(|(a, b)| a.max(b)),
                }
            }
            Kind::Min(a, b) => {
                let (a, b) = (self.of(*a), self.of(*b));
                Range {
                    low: a.low.min(b.low),
                    high: lower(a.high, b.high),
                }
            }
            Kind::Apply(function, arguments) => {
                let ranges = Vec::from_iter(arguments.iter().map(|&one| self.of(one).clamped()));
                self.of_application(*function, &ranges)
            }
        }
    }

    fn of_application(&self, function: Function, arguments: &[Range]) -> Range {
        let largest = |values: &[u64]| Some(values.iter().max().map_or(0, |&most| most.into()));
        Range::natural(match function.operation() {
            Operation::Quotient(divisor) => {
                let [low, high] =
                    [arguments[0].low, arguments[0].high].map(|end| Some(end? / divisor));
                return Range { low, high };
            }
            Operation::Residue(modulus) => Some(modulus - 1),
            Operation::And => lower(arguments[0].high, arguments[1].high),
            Operation::Or | Operation::Xor => {
                let both = arguments[0].high.zip(arguments[1].high);
                both.map(|(a, b)| i128::MAX >> ((a | b).leading_zeros() - 1))
            }
            Operation::TrailingZeros | Operation::Ones | Operation::BitLength => Some(64),
            Operation::LowestBit => arguments[0].high,
            Operation::Lookup(table) => largest(table),
            Operation::Machine(machine) => largest(machine.values()),
            Operation::Defined(..) => None,
            Operation::Recursive(recursion) => return Self::of_recursion(*recursion, arguments[0]),
            Operation::Itself => return self.itself.unwrap_or(Range::natural(None)),
        })
    }

    /// By induction: a range holds if it holds for the body whenever it holds for the calls.
    fn of_recursion(
        Recursion {
            parameter,
            least,
            body,
        }: Recursion,
        argument: Range,
    ) -> Range {
        let parameter_range = Range {
            low: Some(least),
            high: argument.high,
        };
        let is_kept = |&range: &Range| {
            let vars = FxHashMap::from_iter([(parameter, parameter_range)]);
            let itself = Some(range);
            Self { vars, itself }.of(body).clamped().is_within(range)
        };
        let guesses = [1, 0].into_iter().flat_map(|low| {
            [argument.high.map(|high| high.max(1)), None].map(|high| Range {
                low: Some(low),
                high,
            })
        });
        guesses
            .into_iter()
            .find(is_kept)
            .unwrap_or(Range::natural(None))
    }
}
