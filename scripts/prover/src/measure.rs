//! That play ends: among finitely many positions, some measures fall with every move, as words do in a dictionary.

use std::cmp::Reverse;

use automata::{Formula, GaveUp, Term};

use crate::session::{Bounds, Session, terms};

/// Moves, each from a position to a part that it leaves.
pub(crate) type Examples = [(Vec<u64>, Vec<u64>)];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Measure {
    /// The sum of the numbers, each times its weight.
    Weighted(Vec<i128>),
    Largest,
}

impl Measure {
    /// The measures worth a try, the simplest first.
    fn all(width: usize) -> Vec<Self> {
        let weights: &[i128] = match width {
            ..=2 => &[0, 1, 2, 3, 4, 5, 6, 8, 16],
            3 => &[0, 1, 2, 3, 4],
            _ => &[0, 1],
        };
        let longer = |lists: Vec<Vec<i128>>, _| {
            lists
                .iter()
                .flat_map(|list| {
                    weights
                        .iter()
                        .map(move |&weight| [list, &[weight][..]].concat())
                })
                .collect()
        };
        let mut all = (0..width).fold(vec![Vec::new()], longer);
        all.extend([
            Vec::from_iter(1..=width as i128),
            Vec::from_iter((1..=width as i128).rev()),
        ]);
        all.sort_by_key(|list| list.iter().sum::<i128>());
        // For games that count up to a goal.
        let rising = all
            .iter()
            .filter(|list| list.iter().all(|&weight| weight <= 1));
        all.extend(Vec::from_iter(
            rising.map(|list| list.iter().map(|weight| -weight).collect()),
        ));
        all.retain(|list| list.iter().any(|&weight| weight != 0));
        all.into_iter()
            .map(Self::Weighted)
            .chain([Self::Largest])
            .collect()
    }

    pub(crate) fn not_raised_by(examples: &Examples, width: usize) -> Vec<Self> {
        let mut all = Self::all(width);
        all.retain(|measure| {
            examples
                .iter()
                .all(|(from, to)| measure.at(to) <= measure.at(from))
        });
        all
    }

    pub(crate) fn at(&self, numbers: &[u64]) -> i128 {
        let numbers = numbers.iter().map(|&number| i128::from(number));
        match self {
            Self::Weighted(weights) => numbers
                .zip(weights)
                .map(|(number, weight)| number * weight)
                .sum(),
            Self::Largest => numbers.max().unwrap_or(0),
        }
    }

    /// Whether it is less at `one` than at `other`.
    pub(crate) fn is_below(&self, one: &[Term], other: &[Term]) -> Formula {
        match self {
            Self::Weighted(weights) => {
                let gaps = one
                    .iter()
                    .zip(other)
                    .zip(weights)
                    .map(|((&a, &b), &weight)| (a - b) * weight);
                gaps.sum::<Term>().below(0)
            }
            Self::Largest => Formula::any(
                other
                    .iter()
                    .map(|&top| Formula::all(one.iter().map(|number| number.below(top)))),
            ),
        }
    }

    /// How large the number at `index` can be, if the measure is no more than at `first`.
    pub(crate) fn bound(&self, index: usize, first: &[u64]) -> Option<u64> {
        match self {
            Self::Weighted(weights)
                if weights[index] > 0 && weights.iter().all(|&weight| weight >= 0) =>
            {
                (self.at(first) / weights[index]).try_into().ok()
            }
            _ => None,
        }
    }

    /// Such as `2a + b`.
    pub(crate) fn describe(&self, names: &[String]) -> String {
        let Self::Weighted(weights) = self else {
            return format!("max({})", names.join(", "));
        };
        let parts =
            weights.iter().zip(names).filter(|part| *part.0 != 0).map(
                |(weight, name)| match weight {
                    1 => name.clone(),
                    -1 => format!("-{name}"),
                    _ => format!("{weight}{name}"),
                },
            );
        Vec::from_iter(parts).join(" + ").replace("+ -", "- ")
    }
}

/// Whether the first of `measures` that differs is less at `one` than at `other`.
pub(crate) fn is_earlier(measures: &[Measure], one: &[Term], other: &[Term]) -> Formula {
    measures.iter().rev().fold(false.into(), |later, measure| {
        measure.is_below(one, other) | (!measure.is_below(other, one) & later)
    })
}

impl Session<'_> {
    /// Takes, again and again, a measure that none of the moves left raises, and drops those that lower it.
    pub(crate) fn falling_measures(
        &mut self,
        inside: Formula,
        bounds: &Bounds,
        examples: &Examples,
    ) -> Result<Option<Vec<Measure>>, GaveUp> {
        const MOST_TRIES: usize = 24;
        let (position, mut examples) = (terms(&self.game.position), examples.to_vec());
        let (mut chosen, mut tries) = (Vec::new(), 0..MOST_TRIES);
        // Whether a move that keeps the `chosen` measures passes `test`.
        let mut is_left = |chosen: &[Measure], test: &dyn Fn(&[Term]) -> Formula| {
            let is_level = |part: &[Term]| {
                Formula::all(
                    chosen
                        .iter()
                        .map(|measure| !measure.is_below(part, &position)),
                )
            };
            let left = inside & self.has_part(|part| is_level(part) & test(part));
            self.binary().is_possible(left, bounds)
        };
        while is_left(&chosen, &|_| true.into())? {
            let mut offers = Measure::not_raised_by(&examples, position.len());
            offers.sort_by_cached_key(|measure| {
                Reverse(
                    examples
                        .iter()
                        .filter(|(from, to)| measure.at(to) < measure.at(from))
                        .count(),
                )
            });
            let mut offers = offers.into_iter();
            let next = loop {
                let Some(offer) = tries.next().and(offers.next()) else {
                    return Ok(None);
                };
                if !is_left(&chosen, &|part| offer.is_below(&position, part))?
                    && is_left(&chosen, &|part| offer.is_below(part, &position))?
                {
                    break offer;
                }
            };
            examples.retain(|(from, to)| next.at(to) == next.at(from));
            chosen.push(next);
        }
        Ok(Some(chosen))
    }
}
