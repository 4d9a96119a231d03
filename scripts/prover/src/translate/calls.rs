//! Calls of functions and closures.

use automata::Formula;
use syn::{Block, FnArg, ItemFn, Pat, ReturnType};

use super::interpreter::{Interpreter, Target};
use super::scope::Scope;
use super::source::{Read, Unread};
use super::types::{Integer, Type};
use super::value::{Callable, Form, Stream, Value};

/// The most calls and loops inside one another.
const DEEPEST: usize = 200;

impl Interpreter {
    pub(super) fn call(&mut self, callee: &Value, arguments: Vec<Value>) -> Read<Value> {
        let callable = match self.plain(callee)? {
            _ if self.is_dead() => return Ok(Value::Never),
            _ if self.frames.len() > DEEPEST => {
                return self.refuse("recurses on more than one number, or too deeply");
            }
            Value::Callable(callable) => callable,
            other => return self.misfit(&other),
        };
        match &*callable {
            Callable::Outside(path) => self.call_outside(path, &arguments),
            Callable::Function(function, scope) => {
                match self.call_recursive(function, scope, &arguments)? {
                    Some(value) => Ok(value),
                    None => self.run_function(function, scope, arguments),
                }
            }
            Callable::Closure(closure, scope) => self.enter(
                scope,
                closure.inputs.iter().map(|pattern| (pattern, None)),
                arguments,
                &closure.output,
                |this| this.evaluate(&closure.body),
            ),
            Callable::Constructor(record, scope) => self.within(scope.clone(), |this| {
                if !record.generics.params.is_empty() {
                    return Err(Unread::at(&record.generics, "has a generic type"));
                }
                arguments
                    .iter()
                    .zip(&record.fields)
                    .try_for_each(|(value, field)| this.declare(value, &field.ty))?;
                Ok(Value::Compound(Form::Struct(record), arguments))
            }),
        }
    }

    /// Whether the function `test` gives `true` for `item`.
    pub(super) fn passes(&mut self, test: &Value, item: &Value) -> Read<Formula> {
        let result = self.call(test, vec![item.clone()])?;
        self.truth(&result)
    }

    pub(super) fn run_function(
        &mut self,
        function: &'static ItemFn,
        scope: &Scope,
        arguments: Vec<Value>,
    ) -> Read<Value> {
        let (signature, body): (_, &'static Block) = (&function.sig, &function.block);
        if signature.generics.params.len() > signature.generics.lifetimes().count()
            || signature.asyncness.is_some()
        {
            return Err(Unread::at(&signature.ident, "has a generic function"));
        }
        let parameters = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some((&*typed.pat, Some(&*typed.ty))),
            FnArg::Receiver(_) => None,
        });
        self.enter(scope, parameters, arguments, &signature.output, |this| {
            this.block(body)
        })
    }

    fn enter(
        &mut self,
        scope: &Scope,
        parameters: impl Iterator<Item = (&'static Pat, Option<&'static syn::Type>)>,
        arguments: Vec<Value>,
        result: &'static ReturnType,
        body: impl FnOnce(&mut Self) -> Read<Value>,
    ) -> Read<Value> {
        let (parameters, span) = (Vec::from_iter(parameters), self.span);
        if parameters.len() != arguments.len() {
            return self.refuse("has a call that the prover cannot follow");
        }
        self.within(scope.clone(), |this| {
            for ((pattern, written), argument) in parameters.into_iter().zip(arguments) {
                written.map_or(Ok(()), |written| this.declare(&argument, written))?;
                this.bind(pattern, &argument)?;
            }
            let value = this.landing(Target::Return, |this, _| body(this))?;
            if let ReturnType::Type(_, written) = result {
                this.declare(&value, written)?;
            }
            this.span = span;
            Ok(value)
        })
    }

    fn call_outside(&mut self, path: &str, arguments: &[Value]) -> Read<Value> {
        let (owner, name) = path.rsplit_once("::").unwrap_or(("", path));
        let integer = Integer::named(owner).map(Type::Known);
        match (owner, name, arguments) {
            ("", "Some", [inner]) => Ok(Value::maybe(Some(inner.clone()))),
            ("Vec", "new", []) | ("Vec", "with_capacity", [_]) => Ok(Value::list([])),
            ("Vec", "from" | "from_iter", [items]) => self.collect(&self.plain(items)?),
            ("std::cmp", "min" | "max", [first, rest @ ..]) => self.method(first, name, rest),
            ("std::iter", "once", [only]) => Ok(Stream::Entries(vec![only.clone().into()]).into()),
            ("std::iter", "successors", [first, next]) => {
                Ok(Stream::Successors(first.clone(), next.clone()).into())
            }
            ("std::mem", "swap", [Value::Pointer(a), Value::Pointer(b)]) => {
                let (first, second) = (self.plain(&arguments[0])?, self.plain(&arguments[1])?);
                if (&first, &second) != (&self.read(a), &self.read(b)) {
                    return self.refuse("swaps references");
                }
                self.write(a, second).and_then(|_| self.write(b, first))
            }
            ("std::mem", "replace", [Value::Pointer(place), new]) => match self.read(place) {
                old @ (Value::Int(..) | Value::Bool(_)) => {
                    self.write(place, new.clone()).map(|_| old)
                }
                other => self.misfit(&other),
            },
            (_, "new", [Value::Play { is_misere }, rules]) if owner.ends_with("Survey") => {
                Ok(Value::Survey {
                    is_misere: *is_misere,
                    rules: Box::new(rules.clone()),
                })
            }
            (_, "new", [_]) if owner.ends_with("Survey") => {
                self.refuse("has a game with scores, or with different moves for each player")
            }
            (.., [first, rest @ ..]) => match (integer, name) {
                (Some(to), "from") => self.convert(first, to),
                (Some(to), "try_from") => Ok(Value::maybe(Some(self.convert(first, to)?))),
                (Some(of), _) => {
                    self.unify_types(of, self.integer(first)?.1)?;
                    self.method(first, name, rest)
                }
                _ => self.refuse(format!("calls `{path}`, which the prover does not know")),
            },
            _ => self.refuse(format!("calls `{path}`, which the prover does not know")),
        }
    }
}
