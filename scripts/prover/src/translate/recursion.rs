//! Functions and loops that go from one number to a much smaller one.

use automata::{Assignment, Budget, Formula, Function, Recursion, Term, Var};
use syn::{ItemFn, ReturnType};

use super::interpreter::{Defining, Hazard, Interpreter, Limit};
use super::patterns::WrittenType;
use super::scope::Scope;
use super::source::{Read, mentions};
use super::types::Type;
use super::value::Value;

/// `number` without its factors of two. For 0 it is 1.
pub(super) fn odd_part(number: Term) -> Term {
    thread_local!(static PARAMETER: Var = Var::fresh());
    let parameter = PARAMETER.with(|&parameter| parameter);
    let n = Term::from(parameter);
    let body = n
        .residue(2)
        .equals(1)
        .choose(n, Function::itself().at(&[n.quotient(2)]));
    Function::recursive(Recursion {
        parameter,
        least: 1,
        body,
    })
    .at(&[number])
}

impl Interpreter {
    /// `None` unless the function calls itself, and just one of `arguments` varies.
    pub(super) fn call_recursive(
        &mut self,
        function: &'static ItemFn,
        scope: &Scope,
        arguments: &[Value],
    ) -> Read<Option<Value>> {
        let is_defined = self
            .defining
            .last()
            .and_then(|inner| inner.function)
            .is_some_and(|inner| std::ptr::eq(inner, function));
        let numbers = arguments
            .iter()
            .map(|argument| match *argument {
                Value::Int(term, of) => Some((term, of)),
                _ => None,
            })
            .collect::<Option<Vec<_>>>();
        let (Some(numbers), ReturnType::Type(_, written)) = (numbers, &function.sig.output) else {
            return Ok(None);
        };
        let fixed = match self.defining.last() {
            Some(inner) if is_defined => inner.arguments.clone(),
            _ => numbers.iter().map(|(term, _)| term.as_constant()).collect(),
        };
        let varying = Vec::from_iter((0..fixed.len()).filter(|&index| fixed[index].is_none()));
        let keeps_the_rest = numbers
            .iter()
            .zip(&fixed)
            .all(|((term, _), fixed)| fixed.is_none() || term.as_constant() == *fixed);
        let (&[index], true) = (
            &varying[..],
            keeps_the_rest && mentions(&function.block, &[&function.sig.ident.to_string()]),
        ) else {
            return Ok(None);
        };
        let result = self.within(scope.clone(), |this| {
            Ok((this.integer_type(written), this.written(written)))
        })?;
        let result = match result {
            (Some(integer), _) => Some(Type::Known(integer)),
            (_, WrittenType::Bool) => None,
            _ => return Ok(None),
        };
        let (argument, of) = numbers[index];
        let term = match is_defined {
            true => self.call_itself(argument),
            false => self.define(Some(function), fixed, argument, |this, parameter| {
                let mut arguments = arguments.to_vec();
                arguments[index] = Value::Int(parameter, of);
                this.run_function(function, scope, arguments)
            })?,
        };
        Ok(Some(result.map_or_else(
            || Value::Bool(term.equals(1)),
            |of| Value::Int(term, of),
        )))
    }

    /// A call of the function that is being [defined](Self::define).
    pub(super) fn call_itself(&mut self, argument: Term) -> Term {
        let inner = self
            .defining
            .last_mut()
            .expect("a function is being defined");
        inner.calls.push((self.state.path, argument));
        Function::itself().at(&[argument])
    }

    /// The value at `argument` of the function that `body` gives. It must change nothing outside.
    pub(super) fn define(
        &mut self,
        function: Option<&'static ItemFn>,
        arguments: Vec<Option<i128>>,
        argument: Term,
        body: impl FnOnce(&mut Self, Term) -> Read<Value>,
    ) -> Read<Term> {
        let (before, parameter, span) = (self.checkpoint(), Var::fresh(), self.span);
        let (n, calls) = (Term::from(parameter), Vec::new());
        self.defining.push(Defining {
            function,
            arguments,
            calls,
        });
        self.state.path = true.into();
        let body = match body(self, n)? {
            Value::Bool(truth) => truth.indicator(),
            other => self.integer(&other)?.0,
        };
        (self.span, self.state.path) = (span, true.into());
        let calls = self.defining.pop().expect("it was pushed above").calls;
        let nests = |&(path, next): &(Formula, Term)| {
            path.vars()
                .iter()
                .chain(next.vars())
                .any(|&var| var != parameter)
        };
        let has_jumped = self.jumps_since(&before).next().is_some();
        if has_jumped || body.vars().iter().any(|&var| var != parameter) || calls.iter().any(nests)
        {
            return self.refuse("recurses on more than one number");
        }
        // A function that takes small steps would be right, but never return at contest sizes.
        let shrinks = |next: Term| next.below(n) & (n.at_most(1000) | (next * 32).at_most(n * 31));
        self.ensure(
            Formula::all(calls.iter().map(|&(path, next)| !path | shrinks(next))),
            "repeats on a number that may not be much smaller",
        );
        if self.range_here(body).low < Some(0) {
            self.require(body, Limit::Natural, "recurses with a negative value");
        }
        let least = self.first_safe(&self.hazards[before.hazards..], parameter, body);
        self.ensure(
            Formula::all(
                calls
                    .iter()
                    .map(|&(path, next)| !path | next.at_least(least)),
            ),
            "recurses below its first value",
        );
        let defined = Function::recursive(Recursion {
            parameter,
            least,
            body,
        });
        let inner = self.hazards.split_off(before.hazards);
        self.roll_back(&before);
        // Which smaller numbers are met is not known, so all must be safe.
        let is_met = self.state.path & n.at_least(least) & n.at_most(argument);
        for hazard in inner {
            let hazard = closed(&hazard, defined);
            let guard = hazard.guard & is_met;
            self.hazards.push(Hazard { guard, ..hazard });
        }
        self.ensure(argument.at_least(least), "fails or never ends");
        Ok(defined.at(&[argument]))
    }

    /// Where the function seems to start working. The proof checks it.
    fn first_safe(&self, hazards: &[Hazard<Limit>], parameter: Var, body: Term) -> i128 {
        let is_safe = |&least: &i128| {
            let budget = Budget::new(1_000_000);
            let mut at = Assignment::new(&budget);
            at.set(parameter, least);
            let defined = Function::recursive(Recursion {
                parameter,
                least,
                body,
            });
            let mut happens = |hazard| at.holds(self.settled(&closed(hazard, defined)).happens());
            hazards.iter().all(|hazard| happens(hazard) == Ok(false))
        };
        (0..8).find(is_safe).unwrap_or(0)
    }
}

/// The hazard with `defined` for the function that was being defined.
fn closed(hazard: &Hazard<Limit>, defined: Function) -> Hazard<Limit> {
    let apply = |function: Function, arguments: &[Term]| {
        if function == Function::itself() {
            defined
        } else {
            function
        }
        .at(arguments)
    };
    Hazard {
        guard: hazard.guard.map_applications(apply),
        value: hazard.value.map_applications(apply),
        ..*hazard
    }
}
