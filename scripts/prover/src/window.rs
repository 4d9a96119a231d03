//! Games on one heap whose moves reach the last few heaps, such as "take at most half".
//!
//! Their values, like the odd part of a number, shift digits by a variable amount, which no automaton
//! can follow. But let the moves from `n` reach just `low(n)..n`, where `low` rises by 0 or 1 from one
//! heap to the next. By induction, the values of `low(n)..=n` are `0..=n - low(n)` in some order. So
//! `g(n)` is `n - low(n)` where `low` stays, and `g(low(n) - 1)` where it rises (Levine, 2006).

use automata::{Assignment, Formula, Function, GaveUp, Ranges, Term, Var};

use crate::region::Region;
use crate::session::{Session, ranges_within, up_to};
use crate::solver::number;
use crate::verdict::{Counterexample, Value};

impl Session<'_> {
    /// `None` if `grundy`, a term in the game's position, keeps that recurrence. A game of several
    /// such heaps, each on its own, needs the XOR of one term for each.
    pub(crate) fn window_counterexample(
        &mut self,
        grundy: Term,
        region: &Region,
    ) -> Result<Option<Counterexample>, GaveUp> {
        let (game, summands) = (self.game, summands(grundy));
        let changes_one = |part: &[Term]| {
            part.iter()
                .zip(&game.position)
                .filter(|&(to, &from)| to.as_var() != Some(from))
                .count()
                == 1
        };
        let is_plain = game
            .moves
            .iter()
            .all(|one| matches!(&one.parts[..], [part] if changes_one(part)));
        if !is_plain || game.is_misere || summands.len() != game.position.len() {
            return Err(GaveUp::NotAutomatic);
        }
        for (index, &heap) in game.position.iter().enumerate() {
            let own = summands
                .iter()
                .find(|summand| summand.vars() == [heap])
                .ok_or(GaveUp::NotAutomatic)?;
            match self.heap_counterexample(index, *own, region)? {
                None => {}
                found if summands.len() == 1 => return Ok(found),
                // Another heap's term may make up for this one.
                Some(_) => return Err(GaveUp::NotAutomatic),
            }
        }
        Ok(None)
    }

    fn heap_counterexample(
        &mut self,
        index: usize,
        grundy: Term,
        region: &Region,
    ) -> Result<Option<Counterexample>, GaveUp> {
        let ((heap, most), other) = (region.bounds[index], Var::fresh());
        let (n, low, bounds) = (
            Term::from(heap),
            Term::from(other),
            up_to(&[heap, other], most),
        );
        let own = self
            .game
            .moves
            .iter()
            .filter(|one| one.parts[0][index] != n);
        let moves = Formula::any(own.map(|one| {
            (one.guard & low.equals(one.parts[0][index])).for_some(one.vars.iter().copied())
        }));
        let inside = Formula::all(
            region
                .inside
                .conjuncts()
                .into_iter()
                .filter(|fact| fact.vars().contains(&heap)),
        );
        if (moves & inside)
            .vars()
            .iter()
            .any(|&var| var != heap && var != other)
        {
            return Err(GaveUp::NotAutomatic);
        }
        let reaches =
            |from: Term, to: Term| to.at_least(0) & moves.substitute(&[(heap, from), (other, to)]);
        let is_low = |n: Term, low: Term| {
            low.at_least(0) & (low.equals(n) | reaches(n, low)) & !reaches(n, low - 1)
        };
        let is_first = n.equals(0) | !inside.substitute(&[(heap, n - 1)]);
        let stays = inside & is_low(n, low) & (is_first | is_low(n - 1, low));
        let rises = inside & is_low(n, low) & !is_first & is_low(n - 1, low - 1);
        let has_gap = moves & (low.at_least(n) | ((low + 1).below(n) & !reaches(n, low + 1)));
        let is_irregular = inside & (has_gap | (is_low(n, low) & !stays & !rises));
        if self.binary().is_possible(is_irregular, &[(heap, most)])? {
            return Err(GaveUp::NotAutomatic);
        }
        let ranges = ranges_within(&bounds);
        let mut failures = Vec::new();
        for (case, wanted) in [
            (stays, n - low),
            (rises, grundy.substitute(&[(heap, low - 1)])),
        ] {
            let fails = without_recursion(case & !grundy.equals(wanted), &ranges);
            failures.extend(
                self.binary()
                    .least(fails, &bounds)?
                    .map(|found| (found, wanted)),
            );
        }
        let Some((found, wanted)) = failures.into_iter().min_by_key(|(found, _)| found[0]) else {
            return Ok(None);
        };
        let mut at = Assignment::new(self.budget);
        at.set_all(&[heap, other], &found);
        match (number(&mut at, grundy)?, number(&mut at, wanted)?) {
            // It only failed for want of what the recursion gives further down.
            (claimed, actual) if claimed == actual => Err(GaveUp::NotAutomatic),
            (claimed, actual) => Ok(Some(Counterexample {
                position: vec![found[0]],
                claimed: Value::Grundy(claimed),
                actual: Value::Grundy(actual),
            })),
        }
    }
}

/// The terms that `term` is the XOR of, down to those of one variable.
fn summands(term: Term) -> Vec<Term> {
    match term.as_application() {
        Some((function, parts)) if function == Function::xor() && term.vars().len() > 1 => {
            parts.iter().flat_map(|&part| summands(part)).collect()
        }
        _ => vec![term],
    }
}

/// A formula with no recursive function, that has a solution wherever `formula` has one within `ranges`.
///
/// Each call becomes a variable. All that is known of it is its range, one step of its definition, and
/// that equal arguments give equal values.
pub(crate) fn without_recursion(formula: Formula, ranges: &Ranges) -> Formula {
    let mut calls = Calls {
        free: formula.vars().to_vec(),
        known: Vec::new(),
    };
    let mut parts =
        vec![formula.map_applications(|function, arguments| calls.name(function, arguments))];
    for (function, argument, value) in calls.known.clone() {
        let Some(recursion) = function.as_recursion() else {
            continue;
        };
        let argument = argument.max(0.into());
        let body = recursion
            .body
            .substitute(&[(recursion.parameter, argument)]);
        let body = body.map_applications(|inner, arguments| {
            calls.name(
                if inner == Function::itself() {
                    function
                } else {
                    inner
                },
                arguments,
            )
        });
        parts.push(
            argument
                .below(recursion.least)
                .select(value.equals(1), value.equals(body.max(0.into()))),
        );
    }
    for (index, &(function, argument, value)) in calls.known.iter().enumerate() {
        parts.extend(
            ranges
                .of(function.at(&[argument]))
                .low
                .map(|low| value.at_least(low)),
        );
        let same = calls.known[..index]
            .iter()
            .filter(|earlier| earlier.0 == function);
        parts.extend(same.map(|&(_, other, own)| !argument.equals(other) | value.equals(own)));
    }
    Formula::all(parts)
}

struct Calls {
    /// A call with any other variable is under a quantifier, and has no one value.
    free: Vec<Var>,
    /// The function, the argument and the variable of each.
    known: Vec<(Function, Term, Term)>,
}

impl Calls {
    fn name(&mut self, function: Function, arguments: &[Term]) -> Term {
        let argument = arguments[0];
        if function.as_recursion().is_none()
            || argument.vars().iter().any(|var| !self.free.contains(var))
        {
            return function.at(arguments);
        }
        if let Some(known) = self
            .known
            .iter()
            .find(|known| (known.0, known.1) == (function, argument))
        {
            return known.2;
        }
        let value = Var::fresh();
        self.free.push(value);
        self.known.push((function, argument, value.into()));
        value.into()
    }
}
