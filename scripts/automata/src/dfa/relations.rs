//! The automata that all others are made of.

use rustc_hash::FxHashMap;

use super::{Builder, Connective, Dfa};
use crate::budget::{GaveUp, MOST_STATES};
use crate::machine::Machine;
use crate::numeration::Numeration;
use crate::var::Var;

/// How a sum compares with a constant, given the digits so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sum {
    /// Whatever digits follow.
    Below,
    Above,
    /// As [`Numeration::append`] takes it.
    Open((i64, i64)),
}

impl Builder<'_> {
    /// Where the sum of the multiples `parts` is `constant`, or with `or_less`, at most that.
    pub(crate) fn linear(
        self,
        parts: &[(Var, i128)],
        constant: i128,
        or_less: bool,
    ) -> Result<Dfa, GaveUp> {
        /// Up to this, each sum may have a state. A larger constant is spelled on a track of its own.
        const SMALL: i128 = 40;
        if constant.abs() > SMALL {
            let own = Var::fresh();
            let parts = [parts, &[(own, -constant.signum())]].concat();
            let spelled = self.finite(vec![own], [vec![constant.unsigned_abs()]])?;
            let both = self.join(Connective::And, &self.linear(&parts, 0, or_less)?, &spelled)?;
            return self.project(&both, own);
        }
        let (constant, sums) = (constant as i64, self.sums_of_letters(parts)?);
        let total = |sign: i128| {
            parts
                .iter()
                .map(|part| (sign * part.1).max(0))
                .sum::<i128>()
        };
        let (rise, fall) = (total(1) as i64, total(-1) as i64);
        let radix = self.numeration.radix() as i64;
        // With r digits to come, the sum ends at least at x(r) + pull, where x(r) is its value with r
        // zeros, less `pull` times the place value. As x follows the recurrence, two terms settle all.
        let stays_above = |(value, shifted): (i64, i64), pull: i64, constant: i64| {
            let least = (value - pull).min(shifted - pull * radix);
            least >= 0 && least + pull > constant
        };
        let step = |&sum: &Sum, letter: usize| {
            let Sum::Open(open) = sum else { return Ok(sum) };
            Ok(match self.numeration.append(open, sums[letter]) {
                open if stays_above(open, fall, constant) => Sum::Above,
                (value, shifted) if stays_above((-value, -shifted), rise, -constant) => Sum::Below,
                open => Sum::Open(open),
            })
        };
        let accepts = |&sum: &Sum| match sum {
            Sum::Below => or_less,
            Sum::Above => false,
            Sum::Open((value, _)) => value == constant || or_less && value < constant,
        };
        let tracks = parts.iter().map(|part| part.0).collect();
        self.only_greedy(self.explore(tracks, Sum::Open((0, 0)), step, accepts)?)
    }

    /// Where the sum of the multiples `parts` is `constant`, up to a multiple of `modulus`.
    pub(crate) fn congruence(
        self,
        parts: &[(Var, i128)],
        constant: i128,
        modulus: i128,
    ) -> Result<Dfa, GaveUp> {
        if modulus > MOST_STATES as i128 {
            return Err(GaveUp::TooLarge);
        }
        let parts = Vec::from_iter(parts.iter().map(|&(var, factor)| (var, factor % modulus)));
        let (wanted, modulus) = (constant.rem_euclid(modulus) as i64, modulus as i64);
        let sums = self.sums_of_letters(&parts)?;
        let step = |&sum: &(i64, i64), letter: usize| {
            let (value, shifted) = self.numeration.append(sum, sums[letter]);
            Ok((value.rem_euclid(modulus), shifted.rem_euclid(modulus)))
        };
        let tracks = parts.iter().map(|part| part.0).collect();
        self.only_greedy(self.explore(tracks, (0, 0), step, |sum| sum.0 == wanted)?)
    }

    /// Just these tuples.
    pub(crate) fn finite(
        self,
        tracks: Vec<Var>,
        tuples: impl IntoIterator<Item = Vec<u128>>,
    ) -> Result<Dfa, GaveUp> {
        let mut trie = FxHashMap::from_iter([((0, 0), 0)]);
        let mut ends = Vec::new();
        for tuple in tuples {
            if tuple.iter().any(|&number| number > 1 << 120) {
                return Err(GaveUp::TooLarge);
            }
            let descend = |node, letter| {
                let new = trie.len();
                *trie.entry((node, letter)).or_insert(new)
            };
            ends.push(self.numeration.spell(&tuple).into_iter().fold(0, descend));
        }
        ends.sort_unstable();
        let step =
            |node: &Option<usize>, letter| Ok(node.and_then(|at| trie.get(&(at, letter))).copied());
        let accepts = |node: &Option<usize>| node.is_some_and(|at| ends.binary_search(&at).is_ok());
        self.explore(tracks, Some(0), step, accepts)
    }

    /// Where each bit of the third number is `bit` of those of the first two.
    pub(crate) fn bitwise(self, bit: fn(usize, usize) -> usize) -> Result<Dfa, GaveUp> {
        self.needs(Numeration::BINARY)?;
        let step =
            |&holds: &bool, bits: usize| Ok(holds && bit(bits & 1, bits >> 1 & 1) == bits >> 2);
        self.explore(Var::several(3), true, step, |&holds| holds)
    }

    /// Where the second number counts something in the bits of the first. Counts stop at 64.
    pub(crate) fn count(
        self,
        start: usize,
        with_bit: fn(usize, usize) -> usize,
    ) -> Result<Dfa, GaveUp> {
        self.needs(Numeration::BINARY)?;
        let step = |&(count, second): &(usize, usize), bits: usize| {
            Ok((
                with_bit(count, bits & 1).min(64),
                (2 * second + (bits >> 1)).min(65),
            ))
        };
        self.explore(Var::several(2), (start, 0), step, |state| {
            state.0 == state.1
        })
    }

    /// Where the second number is the lowest set bit of the first, or both are 0.
    pub(crate) fn lowest_bit(self) -> Result<Dfa, GaveUp> {
        self.needs(Numeration::BINARY)?;
        // Whether each of the numbers has had a 1.
        let step = |&seen: &Option<(bool, bool)>, bits: usize| {
            Ok(match (seen, bits) {
                (seen, 0b00) => seen,
                (Some((_, false)), 0b01 | 0b11) => Some((true, bits == 0b11)),
                _ => None,
            })
        };
        let accepts = |seen: &Option<(bool, bool)>| seen.is_some_and(|seen| seen.0 == seen.1);
        self.explore(Var::several(2), Some((false, false)), step, accepts)
    }

    /// Where the last number is what `machine` makes of the others.
    pub(crate) fn machine(self, machine: &Machine) -> Result<Dfa, GaveUp> {
        self.needs(machine.numeration())?;
        let (inputs, output) = (Var::several(machine.arity()), Var::fresh());
        let mut values = machine.values().to_vec();
        values.sort_unstable();
        values.dedup();
        values
            .into_iter()
            .try_fold(self.constant(false), |graph, value| {
                let step = |&state: &usize, letter: usize| Ok(machine.row(state)[letter]);
                let gives =
                    self.explore(inputs.clone(), 0, step, |&at| machine.values()[at] == value)?;
                let spelled = self.finite(vec![output], [vec![value.into()]])?;
                let both = self.join(Connective::And, &self.only_greedy(gives)?, &spelled)?;
                self.join(Connective::Or, &graph, &both)
            })
    }

    fn needs(self, numeration: Numeration) -> Result<(), GaveUp> {
        (self.numeration == numeration)
            .then_some(())
            .ok_or(GaveUp::NotAutomatic)
    }

    /// What each letter adds to the sum of `parts`.
    fn sums_of_letters(self, parts: &[(Var, i128)]) -> Result<Vec<i64>, GaveUp> {
        if parts.iter().any(|part| part.1.abs() > MOST_STATES as i128) {
            return Err(GaveUp::TooLarge);
        }
        let sum = |letter| {
            let digits = self.numeration.digits(letter, parts.len());
            digits
                .zip(parts)
                .map(|(digit, part)| digit as i64 * part.1 as i64)
                .sum()
        };
        Ok((0..self.letters(parts.len())?).map(sum).collect())
    }
}
