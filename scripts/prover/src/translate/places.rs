//! Variables that change, and `&mut`.

use syn::{Expr, UnOp};

use super::interpreter::Interpreter;
use super::patterns::is_place;
use super::scope::{Local, Meaning, Namespace};
use super::source::{Read, Unread};
use super::value::{Form, Place, Value};

impl Place {
    pub(super) fn whole(cell: usize) -> Self {
        let steps = Vec::new();
        Self { cell, steps }
    }

    pub(super) fn part(&self, index: usize) -> Self {
        let steps = [&self.steps[..], &[index]].concat();
        Self { steps, ..*self }
    }
}

impl Interpreter {
    pub(super) fn read(&self, place: &Place) -> Value {
        let mut value = self.state.cells.get(&place.cell).unwrap_or(&Value::Never);
        for &step in &place.steps {
            value = match value {
                Value::Compound(_, parts) if step < parts.len() => &parts[step],
                Value::Unknown(_) => break,
                _ => return Value::Unknown("uses a list whose length depends on the position"),
            };
        }
        value.clone()
    }

    pub(super) fn write(&mut self, place: &Place, new: Value) -> Read<Value> {
        self.unify(&self.read(place), &new)?;
        let mut value = self.state.cells.entry(place.cell).or_insert(Value::Never);
        for &step in &place.steps {
            value = match value {
                Value::Compound(_, parts) if step < parts.len() => &mut parts[step],
                _ => {
                    return Err(Unread::at(
                        &self.span,
                        "changes a list whose length depends on the position",
                    ));
                }
            };
        }
        *value = new;
        Ok(Value::UNIT)
    }

    /// What `value` is, or points to.
    pub(super) fn plain(&self, value: &Value) -> Read<Value> {
        match value {
            Value::Pointer(place) => match self.read(place) {
                // Iterators here are never half used.
                Value::Iter(_) | Value::Range(..) => self.refuse("borrows an iterator"),
                filling @ Value::Filling(_) => self.misfit(&filling),
                Value::Pointer(_) => self.refuse("has a `&mut` to a `&mut`"),
                inner => Ok(inner),
            },
            _ => Ok(value.clone()),
        }
    }

    /// The parts of `value`. Those of a `&mut` are `&mut`s.
    pub(super) fn parts_of(&self, value: &Value, wanted: Form) -> Read<Vec<Value>> {
        match (value, self.plain(value)?) {
            (Value::Pointer(place), Value::Compound(form, parts)) if form == wanted => Ok((0
                ..parts.len())
                .map(|index| Value::Pointer(place.part(index)))
                .collect()),
            (_, Value::Compound(form, parts)) if form == wanted => Ok(parts),
            (_, other) => self.misfit(&other),
        }
    }

    /// `&mut expr`
    pub(super) fn borrow(&mut self, expr: &'static Expr) -> Read<Value> {
        let place = self.place(expr)?;
        Ok(match self.read(&place) {
            Value::Moves => Value::Moves,
            _ => Value::Pointer(place),
        })
    }

    /// Where the value is that a method or a field of `expr` works on.
    pub(super) fn receiver(&mut self, expr: &'static Expr) -> Read<Place> {
        self.place(expr).map(|place| self.followed(place))
    }

    fn followed(&self, place: Place) -> Place {
        match self.read(&place) {
            Value::Pointer(inner) => self.followed(inner),
            _ => place,
        }
    }

    pub(super) fn place(&mut self, expr: &'static Expr) -> Read<Place> {
        let value = match expr {
            Expr::Paren(inner) => return self.place(&inner.expr),
            Expr::Field(field) => {
                let whole = self.receiver(&field.base)?;
                return match self.read(&whole) {
                    Value::Compound(form, parts) => {
                        Ok(whole.part(self.field_index(form, parts.len(), &field.member)?))
                    }
                    other => self.misfit(&other),
                };
            }
            Expr::Index(index) => {
                let (whole, at) = (self.receiver(&index.expr)?, self.evaluate(&index.index)?);
                let (length, at) = (
                    self.parts_of(&self.read(&whole), Form::List)?.len(),
                    self.fixed_size(&at)?,
                );
                self.ensure((at < length).into(), "indexes past the end of a list");
                if at < length {
                    return Ok(whole.part(at));
                }
                Value::Never
            }
            Expr::Unary(unary) if is_place(expr) && matches!(unary.op, UnOp::Deref(_)) => {
                match self.evaluate(&unary.expr)? {
                    Value::Pointer(place) => return Ok(place),
                    Value::Moves => Value::Moves,
                    other => return self.misfit(&other),
                }
            }
            Expr::Path(path) => match path
                .path
                .get_ident()
                .and_then(|name| self.scope.find(name, Namespace::Values))
            {
                Some(Meaning::Local(Local::Mutable(cell))) => return Ok(Place::whole(cell)),
                Some(Meaning::Local(Local::Fixed(value @ (Value::Pointer(_) | Value::Moves)))) => {
                    value
                }
                _ => {
                    return Err(Unread::at(
                        expr,
                        "changes something that the prover cannot follow",
                    ));
                }
            },
            _ => self.evaluate(expr)?,
        };
        // A temporary, or a copy of a pointer that stays as it is.
        Ok(Place::whole(self.new_cell(value)))
    }

    pub(super) fn assign(&mut self, target: &'static Expr, value: Value) -> Read<()> {
        let (targets, form) = match target {
            _ if self.is_dead() => return Ok(()),
            Expr::Infer(_) => return Ok(()),
            Expr::Tuple(tuple) => (&tuple.elems, Form::Tuple),
            Expr::Array(array) => (&array.elems, Form::List),
            _ if is_place(target) => {
                let place = self.own_place(target)?;
                return self.write(&place, value).map(drop);
            }
            _ => {
                return Err(Unread::at(
                    target,
                    "assigns to a pattern that the prover does not read",
                ));
            }
        };
        let parts = self.parts_of(&value, form)?;
        targets
            .iter()
            .zip(parts)
            .try_for_each(|(target, part)| self.assign(target, part))
    }

    /// A place whose new value must be seen later, so that a copy will not do.
    fn own_place(&mut self, target: &'static Expr) -> Read<Place> {
        let place = self.place(target)?;
        match self.read(&place) {
            Value::Pointer(_) | Value::Moves => {
                Err(Unread::at(target, "points a reference at something else"))
            }
            _ => Ok(place),
        }
    }
}
