//! Expressions, apart from loops, calls and operators.

use automata::{Formula, Term};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Expr, ExprRange, ExprStruct, Item, Lit, Path, RangeLimits};

use super::interpreter::{Interpreter, Target};
use super::scope::{Local, Meaning, Namespace};
use super::source::{Read, Unread};
use super::types::{Integer, LARGEST, Type};
use super::value::{Callable, Form, Value};

/// The most items of a list that is written as `[item; length]`.
const LONGEST_REPEAT: i128 = 10_000;

impl Interpreter {
    pub(super) fn evaluate(&mut self, expr: &'static Expr) -> Read<Value> {
        if self.is_dead() {
            return Ok(Value::Never);
        }
        let value = self.dispatch(expr)?;
        self.count_step(&value)?;
        Ok(value)
    }

    fn dispatch(&mut self, expr: &'static Expr) -> Read<Value> {
        match expr {
            Expr::Array(array) => self.list_of(&array.elems),
            Expr::Assign(assign) => {
                let value = self.evaluate(&assign.right)?;
                self.assign(&assign.left, value).map(|()| Value::UNIT)
            }
            Expr::Binary(binary) => self.binary(binary),
            Expr::Block(block) if block.label.is_none() => self.block(&block.block),
            Expr::Break(jump) => self.leave(
                Target::Break(jump.label.as_ref().map(|label| &label.ident)),
                jump.expr.as_deref(),
            ),
            Expr::Call(call) => {
                let (function, span) = (self.evaluate(&call.func)?, self.span);
                let arguments = self.evaluate_all(&call.args)?;
                self.span = span;
                self.call(&function, arguments)
            }
            Expr::Cast(cast) => {
                let value = self.evaluate(&cast.expr)?;
                self.span = cast.as_token.span;
                match self.integer_type(&cast.ty) {
                    Some(integer) => self.convert(&value, Type::Known(integer)),
                    None => self.refuse(format!("casts to `{}`", cast.ty.to_token_stream())),
                }
            }
            Expr::Closure(closure) if closure.asyncness.is_none() => {
                let scope = match closure.capture {
                    Some(_) => self.scope.frozen(&|cell| {
                        self.state.cells.get(&cell).cloned().unwrap_or(Value::Never)
                    }),
                    None => self.scope.clone(),
                };
                Ok(Callable::Closure(closure, scope).into())
            }
            Expr::Continue(jump) => self.leave(
                Target::Continue(jump.label.as_ref().map(|label| &label.ident)),
                None,
            ),
            Expr::Field(field) => {
                let whole = self.evaluate(&field.base)?;
                match self.plain(&whole)? {
                    Value::Compound(form, mut parts) => Ok(parts.swap_remove(self.field_index(
                        form,
                        parts.len(),
                        &field.member,
                    )?)),
                    other => self.misfit(&other),
                }
            }
            Expr::ForLoop(for_loop) => self.for_loop(for_loop),
            Expr::If(choice) => self.if_else(choice),
            Expr::Index(index) => {
                let (list, at) = (self.evaluate(&index.expr)?, self.evaluate(&index.index)?);
                self.span = index.bracket_token.span.open();
                self.item_at(&list, &at)
            }
            Expr::Lit(literal) => self.literal(&literal.lit),
            Expr::Loop(endless) => self.while_loop(endless.label.as_ref(), None, &endless.body),
            Expr::Macro(call) => self.expand(&call.mac),
            Expr::Match(choice) => {
                let value = self.evaluate(&choice.expr)?;
                self.arms(&value, &choice.arms)
            }
            Expr::MethodCall(call) => self.method_call(call),
            Expr::Paren(inner) => self.evaluate(&inner.expr),
            Expr::Path(path) if path.qself.is_none() => self.named(&path.path),
            Expr::Range(range) => self.range(range),
            Expr::Reference(reference) if reference.mutability.is_some() => {
                self.borrow(&reference.expr)
            }
            Expr::Reference(reference) => self.evaluate(&reference.expr),
            Expr::Repeat(repeat) => self.repeat(&repeat.expr, &repeat.len),
            Expr::Return(jump) => self.leave(Target::Return, jump.expr.as_deref()),
            Expr::Struct(record) if record.qself.is_none() => self.record(record),
            Expr::Tuple(tuple) => Ok(Value::Compound(
                Form::Tuple,
                self.evaluate_all(&tuple.elems)?,
            )),
            Expr::Unary(unary) => self.unary(unary),
            Expr::While(repeat) => {
                self.while_loop(repeat.label.as_ref(), Some(&repeat.cond), &repeat.body)
            }
            _ => Err(Unread::at(
                expr,
                "has a kind of expression that the prover does not read",
            )),
        }
    }

    pub(super) fn evaluate_all(
        &mut self,
        exprs: impl IntoIterator<Item = &'static Expr>,
    ) -> Read<Vec<Value>> {
        exprs.into_iter().map(|expr| self.evaluate(expr)).collect()
    }

    pub(super) fn integer(&self, value: &Value) -> Read<(Term, Type)> {
        match self.plain(value)? {
            Value::Int(term, of) => Ok((term, of)),
            other => self.misfit(&other),
        }
    }

    /// A `usize`, such as an index or a count.
    pub(super) fn size(&mut self, value: &Value) -> Read<Term> {
        let (term, of) = self.integer(value)?;
        self.unify_types(of, Type::U64).map(|()| term)
    }

    pub(super) fn fixed_size(&mut self, value: &Value) -> Read<usize> {
        match self
            .size(value)?
            .as_constant()
            .and_then(|size| size.try_into().ok())
        {
            Some(size) => Ok(size),
            None => self.refuse("needs an index or a count that does not depend on the position"),
        }
    }

    pub(super) fn truth(&self, value: &Value) -> Read<Formula> {
        match self.plain(value)? {
            Value::Bool(formula) => Ok(formula),
            Value::Never => Ok(false.into()),
            other => self.misfit(&other),
        }
    }

    pub(super) fn literal(&mut self, literal: &Lit) -> Read<Value> {
        self.span = literal.span();
        match literal {
            Lit::Bool(truth) => Ok(Value::Bool(truth.value.into())),
            Lit::Str(_) => Ok(Value::Text),
            Lit::Int(number) if !number.suffix().starts_with('f') => {
                let of = Integer::named(number.suffix())
                    .map_or_else(|| self.types.at(self.span), Type::Known);
                let Some(value) = number
                    .base10_parse::<i128>()
                    .ok()
                    .filter(|value| value.abs() <= LARGEST)
                else {
                    return self.refuse("has a number above 2^100");
                };
                if value < 0 {
                    self.types.note_negated(of);
                }
                self.fitted(value.into(), of)
            }
            Lit::Int(_) | Lit::Float(_) => self.refuse("uses floating point"),
            _ => self.refuse("has a literal that is no integer"),
        }
    }

    pub(super) fn named(&mut self, path: &'static Path) -> Read<Value> {
        let first = &path.segments[0].ident;
        self.span = first.span();
        let rest = String::from_iter(
            path.segments
                .iter()
                .skip(1)
                .map(|segment| format!("::{}", segment.ident)),
        );
        let namespace = if rest.is_empty() {
            Namespace::Values
        } else {
            Namespace::Types
        };
        let meaning = self
            .scope
            .find(first, namespace)
            .filter(|_| path.leading_colon.is_none());
        let (scope, declared, expr) = match meaning {
            None => return self.outside(format!("{first}{rest}")),
            Some(Meaning::Import(start)) => return self.outside(start + &rest),
            Some(Meaning::Local(Local::Fixed(value))) => return Ok(value),
            Some(Meaning::Local(Local::Mutable(cell))) => {
                return match self.state.cells.get(&cell).cloned().unwrap_or(Value::Never) {
                    filling @ Value::Filling(_) => self.misfit(&filling),
                    value => Ok(value),
                };
            }
            Some(Meaning::Item(Item::Fn(function), scope)) => {
                return Ok(Callable::Function(function, scope).into());
            }
            Some(Meaning::Item(Item::Struct(record), scope)) if rest.is_empty() => {
                return Ok(Callable::Constructor(record, scope).into());
            }
            Some(Meaning::Item(Item::Const(constant), scope)) => {
                (scope, &constant.ty, &constant.expr)
            }
            Some(Meaning::Item(Item::Static(constant), scope)) => {
                (scope, &constant.ty, &constant.expr)
            }
            Some(Meaning::Item(..)) => {
                return self.refuse(format!("uses `{first}{rest}`, of a type of your own"));
            }
        };
        self.within(scope, |this| {
            let value = this.evaluate(expr)?;
            this.declare(&value, declared).map(|()| value)
        })
    }

    fn outside(&mut self, path: String) -> Read<Value> {
        let (owner, name) = path
            .trim_start_matches("std::")
            .rsplit_once("::")
            .unwrap_or(("", &path));
        if let Some(integer) = Integer::named(owner)
            && let Some((least, most)) = integer.ends()
        {
            match name {
                "MIN" => return Ok(Value::Int(least.into(), Type::Known(integer))),
                "MAX" => return Ok(Value::Int(most.into(), Type::Known(integer))),
                "BITS" => return Ok(Value::Int(i128::from(integer.bits).into(), Type::U32)),
                _ => {}
            }
        }
        Ok(match (owner.rsplit("::").next(), name) {
            (Some(""), "None") => Value::maybe(None),
            (Some("Play"), "Normal" | "Misere") => Value::Play {
                is_misere: name == "Misere",
            },
            _ => Callable::Outside(path).into(),
        })
    }

    pub(super) fn list_of(
        &mut self,
        items: impl IntoIterator<Item = &'static Expr>,
    ) -> Read<Value> {
        let items = self.evaluate_all(items)?;
        items
            .windows(2)
            .try_for_each(|pair| self.unify(&pair[0], &pair[1]))?;
        Ok(Value::list(items))
    }

    pub(super) fn repeat(&mut self, item: &'static Expr, length: &'static Expr) -> Read<Value> {
        let (item, length) = (self.evaluate(item)?, self.evaluate(length)?);
        match self.size(&length)?.as_constant() {
            Some(length @ 0..=LONGEST_REPEAT) => Ok(Value::list(vec![item; length as usize])),
            _ => self.refuse("makes a list that is long, or whose length depends on the position"),
        }
    }

    pub(super) fn range(&mut self, range: &'static ExprRange) -> Read<Value> {
        let of = self.types.at(range.limits.span());
        let mut end_of = |end: &'static Option<Box<Expr>>| {
            let Some(end) = end else { return Ok(None) };
            let value = self.evaluate(end)?;
            let (term, own) = self.integer(&value)?;
            self.unify_types(of, own).map(|()| Some(term))
        };
        let (start, end) = (end_of(&range.start)?, end_of(&range.end)?);
        let is_closed = matches!(range.limits, RangeLimits::Closed(_));
        Ok(Value::Range(
            start,
            end.map(|end| end + i128::from(is_closed)),
            of,
        ))
    }

    fn record(&mut self, written: &'static ExprStruct) -> Read<Value> {
        let (record, scope) = self.struct_named(&written.path)?;
        let mut given = Vec::new();
        for field in &written.fields {
            let index =
                self.field_index(Form::Struct(record), record.fields.len(), &field.member)?;
            given.push((index, self.evaluate(&field.expr)?));
        }
        let mut parts = match written
            .rest
            .as_deref()
            .map(|rest| self.evaluate(rest))
            .transpose()?
        {
            Some(Value::Compound(_, parts)) => parts,
            Some(other) => return self.misfit(&other),
            None => vec![Value::Never; record.fields.len()],
        };
        given
            .into_iter()
            .for_each(|(index, value)| parts[index] = value);
        self.call(&Callable::Constructor(record, scope).into(), parts)
    }
}
