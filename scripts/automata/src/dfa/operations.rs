//! And, or, not, and "there is".

use super::{Builder, Dfa};
use crate::budget::GaveUp;
use crate::var::Var;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Connective {
    And,
    Or,
}

impl Builder<'_> {
    pub(crate) fn constant(self, holds: bool) -> Dfa {
        Dfa {
            tracks: Vec::new(),
            letters: 1,
            next: vec![0],
            accepts: vec![holds],
        }
    }

    pub(crate) fn join(self, how: Connective, left: &Dfa, right: &Dfa) -> Result<Dfa, GaveUp> {
        let joined = self.product(how, left, right)?;
        // One side alone may accept, and it has not looked at the other's digits.
        match how == Connective::Or && left.tracks != right.tracks {
            true => self.only_greedy(joined),
            false => Ok(joined),
        }
    }

    pub(crate) fn complement(self, dfa: &Dfa) -> Result<Dfa, GaveUp> {
        let accepts = dfa.accepts.iter().map(|accepts| !accepts).collect();
        self.only_greedy(Dfa {
            accepts,
            ..dfa.clone()
        })
    }

    /// The automaton with its tracks named `names`. Tracks of one name must have the same digits.
    pub(crate) fn renamed(self, dfa: &Dfa, names: &[Var]) -> Result<Dfa, GaveUp> {
        let tracks = sorted(names.to_vec());
        let own = self.letters_of(names, &tracks)?;
        let step = |&state: &u32, letter: usize| Ok(dfa.step(state, own[letter]));
        self.explore(tracks, 0, step, |&state| dfa.accepts[state as usize])
    }

    /// The tuples that `dfa` accepts with some value of `var`, by the subset construction.
    pub(crate) fn project(self, dfa: &Dfa, var: Var) -> Result<Dfa, GaveUp> {
        let Some(track) = dfa.tracks.iter().position(|&one| one == var) else {
            return Ok(dfa.clone());
        };
        let radix = self.numeration.radix();
        let stride = radix.pow(track as u32);
        let (dead, sure) = (dfa.sink(false), dfa.sink(true));
        let mut is_in = vec![false; dfa.states()];
        let mut step = |from: &Vec<u32>, letter: usize| {
            self.budget.spend(from.len() * radix + 8)?;
            let first = letter / stride * stride * radix + letter % stride;
            let mut reached = Vec::new();
            for &state in from {
                for digit in 0..radix {
                    let to = dfa.step(state, first + digit * stride);
                    if Some(to) != dead && !std::mem::replace(&mut is_in[to as usize], true) {
                        reached.push(to);
                    }
                }
            }
            let sure = sure.filter(|&sure| is_in[sure as usize]);
            reached.iter().for_each(|&to| is_in[to as usize] = false);
            reached.sort_unstable();
            Ok(sure.map_or(reached, |sure| vec![sure]))
        };
        // The hidden number may be longer than all the others. Zeros keep state 0, so this only grows.
        let mut start = vec![0];
        loop {
            let longer = step(&start, 0)?;
            if longer == start {
                break;
            }
            start = longer;
        }
        let mut tracks = dfa.tracks.clone();
        tracks.remove(track);
        let accepts = |states: &Vec<u32>| states.iter().any(|&one| dfa.accepts[one as usize]);
        self.explore(tracks, start, step, accepts)
    }

    /// Every tuple of `tracks`.
    pub(crate) fn everything(self, tracks: &[Var]) -> Result<Dfa, GaveUp> {
        let numeration = self.numeration;
        let letters = 0..self.letters(tracks.len())?;
        let marks = |is_marked: &dyn Fn(usize) -> bool| {
            let mask = |letter| {
                let digits = numeration.digits(letter, tracks.len());
                digits.fold(0, |mask, digit| 2 * mask + u32::from(is_marked(digit)))
            };
            Vec::from_iter(letters.clone().map(mask))
        };
        let fewest = numeration.choices_after(numeration.radix() - 1);
        let restricts = marks(&|digit| numeration.choices_after(digit) < numeration.radix());
        let is_high = marks(&|digit| digit >= fewest);
        let step = |restricted: &Option<u32>, letter: usize| {
            let allowed = restricted.filter(|mask| mask & is_high[letter] == 0);
            Ok(allowed.map(|_| restricts[letter]))
        };
        self.explore(tracks.to_vec(), Some(0), step, Option::is_some)
    }

    /// Rejects the words that are no number's digits.
    pub(super) fn only_greedy(self, dfa: Dfa) -> Result<Dfa, GaveUp> {
        match self.numeration.allows_every_word() {
            true => Ok(dfa),
            false => self.product(Connective::And, &dfa, &self.everything(&dfa.tracks)?),
        }
    }

    fn product(self, how: Connective, left: &Dfa, right: &Dfa) -> Result<Dfa, GaveUp> {
        let tracks = sorted([&left.tracks[..], &right.tracks].concat());
        let of_left = self.letters_of(&left.tracks, &tracks)?;
        let of_right = self.letters_of(&right.tracks, &tracks)?;
        // The verdict of one side that settles the whole. `None` is the state after it.
        let decisive = how == Connective::Or;
        let sinks = (left.sink(decisive), right.sink(decisive));
        let step = |pair: &Option<(u32, u32)>, letter: usize| {
            let next = |(a, b)| {
                (
                    left.step(a, of_left[letter]),
                    right.step(b, of_right[letter]),
                )
            };
            let is_open = |&(a, b): &(u32, u32)| Some(a) != sinks.0 && Some(b) != sinks.1;
            Ok(pair.map(next).filter(is_open))
        };
        self.explore(tracks, Some((0, 0)), step, |pair| {
            pair.map_or(decisive, |(a, b)| match how {
                Connective::And => left.accepts[a as usize] && right.accepts[b as usize],
                Connective::Or => left.accepts[a as usize] || right.accepts[b as usize],
            })
        })
    }

    /// For each letter of the tracks `all`, the letter that the tracks `some` see.
    fn letters_of(self, some: &[Var], all: &[Var]) -> Result<Vec<usize>, GaveUp> {
        self.letters(all.len())?;
        let radix = self.numeration.radix();
        Ok(all.iter().fold(vec![0], |letters, var| {
            let places = some.iter().rev();
            let weight = places.fold(0, |weight, own| weight * radix + usize::from(own == var));
            let with = |digit: usize| letters.iter().map(move |letter| letter + digit * weight);
            (0..radix).flat_map(with).collect()
        }))
    }
}

fn sorted(mut tracks: Vec<Var>) -> Vec<Var> {
    tracks.sort_unstable();
    tracks.dedup();
    tracks
}
