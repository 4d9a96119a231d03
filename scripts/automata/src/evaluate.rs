//! Terms and formulas at given numbers, with no automaton.

use std::ops::ControlFlow;

use crate::budget::{Budget, GaveUp};
use crate::logic::{Formula, Function, Kind, Operation, Shape, Term, Test};
use crate::var::Var;

/// Numbers for variables.
#[derive(Debug)]
pub struct Assignment<'a> {
    values: Vec<i128>,
    /// The recursive functions that are being worked out, the innermost last.
    calls: Vec<Function>,
    budget: &'a Budget,
}

/// A plan for listing the solutions of a formula, as nested loops.
#[derive(Clone, Debug)]
pub struct Solutions {
    /// What must hold before any loop.
    first: Formula,
    loops: Vec<Loop>,
}

#[derive(Clone, Debug)]
struct Loop {
    var: Var,
    /// Each says that a multiple of the variable, plus a term without it, is not positive.
    limits: Vec<(i128, Term)>,
    rest: Formula,
}

type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Assignment<'a>) -> Result<ControlFlow<()>, GaveUp>;

impl Solutions {
    /// The values of `vars` for which `formula` holds. It must bound each by earlier ones.
    pub fn of(formula: Formula, vars: &[Var]) -> Self {
        let mut left = formula.conjuncts();
        let plan = |&var: &Var| {
            let (mut limits, mut rest) = (Vec::new(), Vec::new());
            for part in left.extract_if(.., |part| part.vars().contains(&var)) {
                match part.shape() {
                    Shape::Test(Test::NotPositive, term) => match term.split_off(var) {
                        Some(limit) => limits.push(limit),
                        None => rest.push(part),
                    },
                    _ => rest.push(part),
                }
            }
            let rest = Formula::all(rest);
            Loop { var, limits, rest }
        };
        let mut loops = Vec::from_iter(vars.iter().rev().map(plan));
        loops.reverse();
        let first = Formula::all(left);
        Self { first, loops }
    }

    /// Calls `visit` at each solution until it breaks, and says whether it did.
    pub fn each<'a>(&self, at: &mut Assignment<'a>, visit: Visit<'_, 'a>) -> Result<bool, GaveUp> {
        Ok(at.holds(self.first)? && at.run(&self.loops, visit)?)
    }
}

impl<'a> Assignment<'a> {
    /// One in which every variable is 0.
    pub fn new(budget: &'a Budget) -> Self {
        let (values, calls) = (Vec::new(), Vec::new());
        Self {
            values,
            calls,
            budget,
        }
    }

    /// Gives `var` a value, and returns its old one.
    pub fn set(&mut self, var: Var, value: i128) -> i128 {
        if self.values.len() <= var.index() {
            self.values.resize(var.index() + 1, 0);
        }
        std::mem::replace(&mut self.values[var.index()], value)
    }

    /// Gives each of `vars` its value.
    pub fn set_all(&mut self, vars: &[Var], values: &[u64]) {
        for (&var, &value) in vars.iter().zip(values) {
            self.set(var, value.into());
        }
    }

    /// The value of `term`.
    pub fn value(&mut self, term: Term) -> Result<i128, GaveUp> {
        self.budget.spend(1 + 2 * term.parts().len())?;
        let mut sum = term.offset();
        for &(atom, factor) in term.parts() {
            let value = match *atom.get() {
                Kind::Var(var) => self.values.get(var.index()).copied().unwrap_or(0),
                Kind::Choice(test, then, _) if self.holds(test)? => self.value(then)?,
                Kind::Choice(_, _, otherwise) => self.value(otherwise)?,
                Kind::Min(a, b) => self.value(a)?.min(self.value(b)?),
                Kind::Apply(function, ref arguments) => match arguments[..] {
                    [only] => self
                        .value(only)
                        .and_then(|only| self.apply(function, &[only]))?,
                    _ => {
                        let values = Result::<Vec<_>, _>::from_iter(
                            arguments.iter().map(|&one| self.value(one)),
                        )?;
                        self.apply(function, &values)?
                    }
                },
            };
            let next = match factor {
                1 => sum.checked_add(value),
                -1 => sum.checked_sub(value),
                _ => value
                    .checked_mul(factor)
                    .and_then(|part| sum.checked_add(part)),
            };
            sum = next
                .filter(|&sum| sum != i128::MIN)
                .ok_or(GaveUp::TooLarge)?;
        }
        Ok(sum)
    }

    /// Whether `formula` holds.
    pub fn holds(&mut self, formula: Formula) -> Result<bool, GaveUp> {
        match formula.shape() {
            Shape::Test(test, term) => Ok(test.passes(self.value(*term)?)),
            Shape::Not(inner) => Ok(!self.holds(*inner)?),
            Shape::All(parts) => Ok(!self.finds(parts, false)?),
            Shape::Any(parts) => self.finds(parts, true),
            Shape::Exists(var, body) => {
                self.budget.spend(200)?;
                Solutions::of(*body, &[*var]).each(self, &mut |_| Ok(ControlFlow::Break(())))
            }
        }
    }

    fn finds(&mut self, parts: &[Formula], truth: bool) -> Result<bool, GaveUp> {
        for &part in parts {
            if self.holds(part)? == truth {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn apply(&mut self, function: Function, arguments: &[i128]) -> Result<i128, GaveUp> {
        /// A recursion that shrinks its argument as it should is never this deep.
        const DEEPEST: usize = 5000;
        self.budget.spend(5)?;
        match function.operation() {
            Operation::Defined(parameters, body) => self.value_with(parameters, arguments, *body),
            Operation::Recursive(_) if self.calls.len() == DEEPEST => Err(GaveUp::TooLong),
            Operation::Recursive(recursion) if arguments[0].max(0) < recursion.least => Ok(1),
            Operation::Recursive(recursion) => {
                self.calls.push(function);
                let value = self.value_with(&[recursion.parameter], arguments, recursion.body);
                self.calls.pop();
                value
            }
            Operation::Itself => {
                self.apply(*self.calls.last().ok_or(GaveUp::NotAutomatic)?, arguments)
            }
            operation => {
                self.budget
                    .spend(if let Operation::Machine(_) = operation {
                        150
                    } else {
                        0
                    })?;
                operation.value(arguments).ok_or(GaveUp::TooLarge)
            }
        }
    }

    fn value_with(
        &mut self,
        parameters: &[Var],
        arguments: &[i128],
        body: Term,
    ) -> Result<i128, GaveUp> {
        let pairs = parameters.iter().zip(arguments);
        let old = Vec::from_iter(pairs.map(|(&var, &value)| (var, self.set(var, value.max(0)))));
        let value = self.value(body);
        old.into_iter()
            .for_each(|(var, value)| _ = self.set(var, value));
        Ok(value?.max(0))
    }

    fn run(&mut self, loops: &[Loop], visit: Visit<'_, 'a>) -> Result<bool, GaveUp> {
        let Some((outer, inner)) = loops.split_first() else {
            return Ok(visit(self)?.is_break());
        };
        let (mut low, mut high) = (0, i128::MAX);
        for &(factor, rest) in &outer.limits {
            let room = -self.value(rest)?;
            match factor {
                1 => high = high.min(room),
                -1 => low = low.max(-room),
                0.. => high = high.min(room.div_euclid(factor)),
                _ => low = low.max(-room.div_euclid(-factor)),
            }
        }
        let old = self.set(outer.var, 0);
        let mut has_broken = Ok(false);
        for value in low..=high {
            self.set(outer.var, value);
            has_broken = (self.budget.spend(3))
                .and_then(|()| Ok(self.holds(outer.rest)? && self.run(inner, visit)?));
            if has_broken != Ok(false) {
                break;
            }
        }
        self.set(outer.var, old);
        has_broken
    }
}
