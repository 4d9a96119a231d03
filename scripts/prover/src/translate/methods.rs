//! Method calls: which kind of value has the method, and those of moves, surveys, `bool` and `Option`.

use automata::{Formula, Term};
use syn::{ExprMethodCall, GenericArgument};

use super::interpreter::{Interpreter, Move, TableCall};
use super::lists::CHANGING;
use super::patterns::is_place;
use super::source::{Read, Unread, mentions};
use super::value::{Entry, Form, Value};

/// A split whose parts are each there or not is listed once for each choice of them.
const MOST_OPTIONAL_PARTS: usize = 6;

impl Interpreter {
    pub(super) fn method_call(&mut self, call: &'static ExprMethodCall) -> Read<Value> {
        let name = &*call.method.to_string();
        if CHANGING.contains(&name) {
            let (place, arguments) = (
                self.receiver(&call.receiver)?,
                self.evaluate_all(&call.args)?,
            );
            self.span = call.method.span();
            return self.change_list(&place, name, &arguments);
        }
        let receiver = self.evaluate(&call.receiver)?;
        if let Value::Survey { is_misere, rules } = &receiver {
            return self
                .survey_method(call, *is_misere, rules)
                .map(|table| table.unwrap_or(receiver));
        }
        let arguments = self.evaluate_all(&call.args)?;
        self.span = call.method.span();
        let leaves_a_rest = ["any", "all", "find", "position", "next"].contains(&name);
        if leaves_a_rest && is_place(&call.receiver) {
            return self.refuse("uses up a part of an iterator in a variable");
        }
        let written = call
            .turbofish
            .as_ref()
            .and_then(|list| match list.args.first() {
                Some(GenericArgument::Type(written)) => Some(written),
                _ => None,
            });
        let value = self.method(&receiver, name, &arguments)?;
        match written {
            Some(written) if name == "collect" && !mentions(written, &["Vec"]) => Err(Unread::at(
                written,
                "has a collection that is no array or `Vec`",
            )),
            Some(written) if ["collect", "sum", "product"].contains(&name) => {
                self.declare(&value, written).map(|()| value)
            }
            _ => Ok(value),
        }
    }

    pub(super) fn method(
        &mut self,
        receiver: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Read<Value> {
        let (plain, span) = (self.plain(receiver)?, self.span);
        let result = match (&plain, name, arguments) {
            _ if self.is_dead() => Some(Value::Never),
            (Value::Unknown(_), ..) => return self.misfit(&plain),
            (_, "clone" | "to_owned", []) => Some(plain),
            (Value::Int(..), "into", []) => {
                let to = self.types.at(span);
                Some(self.convert(&plain, to)?)
            }
            (Value::Int(..), "try_into", []) => {
                // Any failure is a hazard, so only success is left, and that may be read as `Some`.
                let to = self.types.at(span);
                Some(Value::maybe(Some(self.convert(&plain, to)?)))
            }
            (&Value::Int(term, of), ..) => self.integer_method((term, of), name, arguments)?,
            (Value::Moves, "to", [next]) => {
                Some(self.add_move(true.into(), std::slice::from_ref(next))?)
            }
            (Value::Moves, "split", [parts]) => Some(self.split(parts)?),
            (&Value::Bool(truth), "then_some", [value]) => {
                Some(Value::Maybe(truth, Box::new(value.clone())))
            }
            (&Value::Bool(truth), "then", [make]) => {
                let some = |this: &mut Self| Ok(Value::maybe(Some(this.call(make, Vec::new())?)));
                Some(self.branch(truth, some, |_| Ok(Value::maybe(None)))?)
            }
            (Value::Maybe(..), ..) if matches!(receiver, Value::Pointer(_)) => None,
            (Value::Maybe(is_some, inner), ..) => {
                self.option_method(*is_some, inner, name, arguments)?
            }
            (Value::Range(..), "contains", [item]) => {
                Some(Value::Bool(self.is_in_range(&plain, item)?))
            }
            (Value::Range(..) | Value::Iter(_), ..) => {
                self.iterator_method(&plain, name, arguments)?
            }
            (Value::Compound(Form::List, _) | Value::Bag(_), ..) => {
                self.list_method(receiver, name, arguments)?
            }
            _ => None,
        };
        result.ok_or_else(|| {
            Unread::at(
                &span,
                format!("calls `{name}`, which the prover does not know"),
            )
        })
    }

    fn option_method(
        &mut self,
        is_some: Formula,
        inner: &Value,
        name: &str,
        arguments: &[Value],
    ) -> Read<Option<Value>> {
        let none = |_: &mut Self| Ok(Value::maybe(None));
        let apply = |function| move |this: &mut Self| this.call(function, vec![inner.clone()]);
        let own = Value::Maybe(is_some, Box::new(inner.clone()));
        Ok(Some(match (name, arguments) {
            ("is_some", []) => Value::Bool(is_some),
            ("is_none", []) => Value::Bool(!is_some),
            ("copied" | "cloned", []) => Value::Maybe(is_some, Box::new(self.plain(inner)?)),
            ("iter" | "into_iter", []) => (*self.stream(&own)?).clone().into(),
            ("unwrap" | "expect", _) => {
                self.ensure(is_some, "unwraps a `None`");
                inner.clone()
            }
            ("unwrap_or", [other]) => self
                .unify(inner, other)
                .map(|()| Value::choose(is_some, inner, other))?,
            ("map", [function]) => self.branch(
                is_some,
                |this| Ok(Value::maybe(Some(apply(function)(this)?))),
                none,
            )?,
            ("and_then", [function]) => self.branch(is_some, apply(function), none)?,
            ("map_or", [other, function]) => {
                self.branch(is_some, apply(function), |_| Ok(other.clone()))?
            }
            ("is_some_and" | "is_none_or" | "filter", [test]) => {
                let passes = self.branch(is_some, apply(test), |_| {
                    Ok(Value::Bool((name == "is_none_or").into()))
                })?;
                match name {
                    "filter" => Value::Maybe(self.truth(&passes)?, Box::new(inner.clone())),
                    _ => passes,
                }
            }
            _ => return Ok(None),
        }))
    }

    /// `None` if the result is the survey again. The rows of a table are not read: the table shows them.
    fn survey_method(
        &mut self,
        call: &'static ExprMethodCall,
        is_misere: bool,
        rules: &Value,
    ) -> Read<Option<Value>> {
        let start = match (&*call.method.to_string(), call.args.len()) {
            ("parameter", 2) => return Ok(None),
            ("table", 1) => None,
            ("table_from", 2) => Some(self.evaluate(&call.args[1])?),
            _ => {
                return Err(Unread::at(
                    &call.method,
                    "does something with a survey that the prover does not know",
                ));
            }
        };
        let (rules, state, span) = (rules.clone(), self.state.clone(), call.method.span());
        if !self.is_in_main || state.path.as_constant() != Some(true) {
            return Err(Unread::at(
                &span,
                "makes a table where the prover cannot follow",
            ));
        }
        self.tables.push(TableCall {
            is_misere,
            rules,
            start,
            state,
            span,
        });
        Ok(Some(Value::Text))
    }

    fn split(&mut self, parts: &Value) -> Read<Value> {
        let (span, list) = (self.span, self.collect(parts)?);
        self.span = span;
        let entries = list
            .entries()
            .filter(|entries| entries.iter().all(|entry| entry.vars.is_empty()));
        let is_optional = |entry: &Entry| entry.guard.as_constant() != Some(true);
        let Some((optional, sure)) = entries
            .map(|entries| entries.into_iter().partition::<Vec<_>, _>(is_optional))
            .filter(|(optional, _)| optional.len() <= MOST_OPTIONAL_PARTS)
        else {
            return self.refuse("splits into a number of parts that depends on the position");
        };
        for chosen in 0..1 << optional.len() {
            let (mut guard, mut parts) = (
                true.into(),
                Vec::from_iter(sure.iter().map(|entry| entry.value.clone())),
            );
            for (index, entry) in optional.iter().enumerate() {
                let is_there = chosen >> index & 1 == 1;
                guard = guard & if is_there { entry.guard } else { !entry.guard };
                parts.extend(is_there.then(|| entry.value.clone()));
            }
            self.add_move(guard, &parts)?;
        }
        Ok(Value::UNIT)
    }

    fn add_move(&mut self, guard: Formula, parts: &[Value]) -> Read<Value> {
        if !self.defining.is_empty() {
            return self.refuse("lists a move in a recursive function");
        }
        let model = self
            .position
            .clone()
            .expect("only the rules are given moves");
        self.when(guard, |this| {
            let parts = parts
                .iter()
                .map(|part| this.numbers(part, &model))
                .collect::<Read<_>>()?;
            let (vars, guard) = (this.rounds.clone(), this.state.path);
            this.moves.push(Move { vars, guard, parts });
            Ok(Value::UNIT)
        })
    }

    /// The numbers of a position, which must be made as `model` is.
    pub(super) fn numbers(&mut self, position: &Value, model: &Value) -> Read<Vec<Term>> {
        match (self.plain(position)?, model) {
            (Value::Bool(truth), Value::Bool(_)) => Ok(vec![truth.indicator()]),
            (Value::Int(term, of), &Value::Int(_, wanted)) => {
                self.unify_types(of, wanted)?;
                if self.types.known(of).is_none_or(|known| known.is_signed) {
                    self.ensure(term.at_least(0), "makes a position with a negative number");
                }
                Ok(vec![term])
            }
            (Value::Compound(form, parts), Value::Compound(wanted, models)) if form == *wanted => {
                if parts.len() != models.len() {
                    return self.refuse("moves to a list of another length");
                }
                let each = parts
                    .iter()
                    .zip(models)
                    .map(|(part, model)| self.numbers(part, model));
                Ok(each.collect::<Read<Vec<_>>>()?.concat())
            }
            (other, _) => self.misfit(&other),
        }
    }
}
