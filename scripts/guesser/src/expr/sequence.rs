//! Rising sequences, such as the losing heaps of a game or the heaps where its value changes.

use super::measure::number_cost;

/// A recurrence that needs more terms to pass `u64::MAX` grows too slowly to be run at each call.
const MAX_TERMS: usize = 3000;

/// The terms `s(0) < s(1) < ...`.
#[derive(Debug, PartialEq)]
pub(crate) struct Sequence {
    pub law: Law,
    /// Every term that fits in `u64`, for a recurrence.
    terms: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Law {
    /// After the `first` terms, `s(i) = (sum of factor * s(i - lag) + offset) / divisor`, rounded
    /// down.
    Recurrence {
        first: Vec<u64>,
        /// Each is `(factor, lag)`.
        summands: Vec<(i128, usize)>,
        offset: i128,
        divisor: i128,
    },
    /// `s(i) = (c[0] + c[1] * i + ...) / divisor`, of degree 2 or 3.
    Polynomial {
        coefficients: Vec<i128>,
        divisor: i128,
    },
}

/// What is asked about a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Query {
    /// How many terms are at most the number.
    Count,
    IsTerm,
}

impl Sequence {
    /// The sequence of `law`, if it keeps rising.
    pub(crate) fn new(law: Law) -> Option<Self> {
        let Law::Recurrence {
            first,
            summands,
            offset,
            divisor,
        } = &law
        else {
            let terms = Vec::new();
            return Some(Self { law, terms });
        };
        let mut terms = first.clone();
        while terms.len() < MAX_TERMS {
            let summand =
                |&(factor, lag): &(i128, usize)| factor * i128::from(terms[terms.len() - lag]);
            let next = (summands.iter().map(summand).sum::<i128>() + offset) / divisor;
            if next <= terms[terms.len() - 1].into() {
                return None;
            }
            match next.try_into() {
                Ok(next) => terms.push(next),
                Err(_) => return Some(Self { law, terms }),
            }
        }
        None
    }

    pub(crate) fn term(&self, index: usize) -> Option<i128> {
        let Law::Polynomial {
            coefficients,
            divisor,
        } = &self.law
        else {
            return self.terms.get(index).map(|&term| term.into());
        };
        let step = |total: i128, &coefficient: &i128| {
            total.checked_mul(index as i128)?.checked_add(coefficient)
        };
        Some(coefficients.iter().rev().try_fold(0, step)? / divisor)
    }

    pub(super) fn answer(&self, query: Query, n: u64) -> Option<i128> {
        let is_within = |index| self.term(index).is_some_and(|term| term <= n.into());
        let mut step = 1;
        while is_within(2 * step - 1) {
            step *= 2;
        }
        let mut count = 0;
        while step > 0 {
            count += if is_within(count + step - 1) { step } else { 0 };
            step /= 2;
        }
        Some(match query {
            Query::Count => count as i128,
            Query::IsTerm => (count > 0 && self.term(count - 1)? == n.into()).into(),
        })
    }

    pub(super) fn cost(&self) -> f64 {
        let numbers: Vec<i128> = match &self.law {
            Law::Recurrence {
                first,
                summands,
                offset,
                divisor,
            } => {
                let gaps = first.windows(2).map(|pair| pair[1] - pair[0]);
                let start = gaps.chain([first[0]]).map(i128::from);
                let summands = summands
                    .iter()
                    .map(|&(factor, lag)| factor * lag as i128 - 1);
                start
                    .chain(summands)
                    .chain([*offset, divisor - 1])
                    .collect()
            }
            Law::Polynomial {
                coefficients,
                divisor,
            } => [&coefficients[..], &[*divisor]].concat(),
        };
        6.0 + numbers.into_iter().map(number_cost).sum::<f64>()
    }
}
