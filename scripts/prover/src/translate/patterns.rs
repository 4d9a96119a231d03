//! Patterns, and the types that are written beside them.

use automata::Formula;
use syn::{
    Expr, GenericArgument, Item, ItemStruct, Member, Pat, PatIdent, Path, PathArguments, UnOp,
};

use super::interpreter::Interpreter;
use super::scope::{Local, Meaning, Namespace, Scope};
use super::source::{Read, Unread};
use super::types::{Integer, Type};
use super::value::{Form, Value};

/// What a written type says of a value.
pub(super) enum WrittenType {
    Integer(Integer),
    Bool,
    Tuple(Vec<&'static syn::Type>),
    /// The type of its items, and its length if that is part of the type.
    List(&'static syn::Type, Option<&'static Expr>),
    Maybe(&'static syn::Type),
    /// Another name for a type, which was written in that scope.
    Alias(&'static syn::Type, Scope),
    Other,
}

impl Interpreter {
    /// Whether `value` fits `pattern`, whose names are added to the scope.
    pub(super) fn bind(&mut self, pattern: &'static Pat, value: &Value) -> Read<Formula> {
        match pattern {
            Pat::Wild(_) | Pat::Rest(_) => Ok(true.into()),
            Pat::Paren(inner) => self.bind(&inner.pat, value),
            Pat::Guard(guarded) => self.guarded(&guarded.pat, Some(&guarded.guard), value),
            Pat::Reference(inner) => self.bind(&inner.pat, &self.plain(value)?),
            Pat::Type(typed) => self
                .declare(value, &typed.ty)
                .and_then(|()| self.bind(&typed.pat, value)),
            Pat::Ident(name) => self.bind_name(name, value),
            Pat::Lit(literal) => self
                .literal(&literal.lit)
                .and_then(|own| self.equal(value, &own)),
            Pat::Path(path) if path.qself.is_none() => self
                .named(&path.path)
                .and_then(|own| self.equal(value, &own)),
            Pat::Range(range) => self
                .range(range)
                .and_then(|range| self.is_in_range(&range, value)),
            Pat::Or(choice) => self.bind_any(choice.cases.iter(), value),
            Pat::Tuple(tuple) => self.bind_parts(tuple.elems.iter().collect(), Form::Tuple, value),
            Pat::Slice(slice) => self.bind_parts(slice.elems.iter().collect(), Form::List, value),
            Pat::TupleStruct(some)
                if some.path.is_ident("Some")
                    && self
                        .scope
                        .find(&some.path.segments[0].ident, Namespace::Values)
                        .is_none() =>
            {
                match value {
                    Value::Maybe(is_some, inner) => {
                        Ok(*is_some & self.bind(&some.elems[0], inner)?)
                    }
                    Value::Never => self.bind(&some.elems[0], value),
                    _ => self.misfit(value),
                }
            }
            Pat::TupleStruct(record) => {
                let form = Form::Struct(self.struct_named(&record.path)?.0);
                self.bind_parts(record.elems.iter().collect(), form, value)
            }
            Pat::Struct(record) => {
                let form = Form::Struct(self.struct_named(&record.path)?.0);
                let parts = self.parts_of(value, form)?;
                let each = record.fields.iter().map(|field| {
                    self.bind(
                        &field.pat,
                        &parts[self.field_index(form, parts.len(), &field.member)?],
                    )
                });
                each.collect::<Read<Vec<_>>>().map(Formula::all)
            }
            _ => Err(Unread::at(
                pattern,
                "has a kind of pattern that the prover does not read",
            )),
        }
    }

    fn bind_name(&mut self, pattern: &'static PatIdent, value: &Value) -> Read<Formula> {
        let name = &pattern.ident;
        self.span = name.span();
        match self.scope.find(name, Namespace::Values) {
            Some(Meaning::Item(Item::Const(constant), scope)) => {
                let own = self.within(scope, |this| this.evaluate(&constant.expr))?;
                return self.equal(value, &own);
            }
            None if name == "None" => return self.equal(value, &Value::maybe(None)),
            Some(Meaning::Local(_) | Meaning::Item(Item::Fn(_), _)) => {}
            // A `use` with `*` may have brought in a constant, and those of libraries are in capitals.
            None if !name.to_string().starts_with(char::is_uppercase) => {}
            Some(Meaning::Import(path))
                if path.starts_with("snippets::")
                    && path.ends_with(&name.to_string().to_lowercase()) => {}
            _ => return self.refuse(format!("has the pattern `{name}`, which may be a constant")),
        }
        let local = match (&pattern.by_ref, &pattern.mutability) {
            (Some(_), Some(_)) => return self.refuse("uses `ref mut`"),
            (None, Some(_)) => Local::Mutable(self.new_cell(value.clone())),
            (_, None) => Local::Fixed(value.clone()),
        };
        self.scope = self.scope.with_local(name, local);
        pattern
            .subpat
            .as_ref()
            .map_or(Ok(true.into()), |(_, inner)| self.bind(inner, value))
    }

    fn bind_any(
        &mut self,
        cases: impl Iterator<Item = &'static Pat>,
        value: &Value,
    ) -> Read<Formula> {
        let (outer, mut fits) = (self.scope.clone(), Vec::new());
        for case in cases {
            fits.push(self.bind(case, value)?);
            if !self.scope.is(&outer) {
                return self.refuse("binds a name in a pattern with `|`");
            }
        }
        Ok(Formula::any(fits))
    }

    fn bind_parts(
        &mut self,
        patterns: Vec<&'static Pat>,
        form: Form,
        value: &Value,
    ) -> Read<Formula> {
        let is_rest = |pattern: &&Pat| match pattern {
            Pat::Ident(name) => name
                .subpat
                .as_ref()
                .is_some_and(|(_, inner)| matches!(**inner, Pat::Rest(_))),
            _ => matches!(pattern, Pat::Rest(_)),
        };
        let rest = patterns.iter().position(is_rest);
        let mut parts = match value {
            Value::Never => vec![Value::Never; patterns.len()],
            _ => self.parts_of(value, form)?,
        };
        if let Some(rest) = rest
            && let Some(length) = (parts.len() + 1).checked_sub(patterns.len())
        {
            let middle = Value::list(parts.drain(rest..rest + length));
            parts.insert(rest, middle);
        }
        if parts.len() != patterns.len() {
            return self
                .bind_parts(patterns, form, &Value::Never)
                .map(|_| false.into());
        }
        let each = patterns
            .into_iter()
            .zip(&parts)
            .map(|(pattern, part)| self.bind(pattern, part));
        each.collect::<Read<Vec<_>>>().map(Formula::all)
    }

    pub(super) fn struct_named(&mut self, path: &Path) -> Read<(&'static ItemStruct, Scope)> {
        self.span = path.segments[0].ident.span();
        match path
            .get_ident()
            .and_then(|name| self.scope.find(name, Namespace::Types))
        {
            Some(Meaning::Item(Item::Struct(record), scope)) => Ok((record, scope)),
            _ => self.refuse("uses an enum, or a type from another file"),
        }
    }

    pub(super) fn field_index(&self, form: Form, length: usize, member: &Member) -> Read<usize> {
        let index = match (form, member) {
            (Form::Struct(record), Member::Named(name)) => record
                .fields
                .iter()
                .position(|field| field.ident.as_ref() == Some(name)),
            (Form::Struct(_) | Form::Tuple, Member::Unnamed(number)) => Some(number.index as usize),
            _ => None,
        };
        index
            .filter(|&index| index < length)
            .ok_or_else(|| Unread::at(member, "uses a field that the prover cannot find"))
    }

    /// References are left out, since they change no number.
    pub(super) fn written(&self, written: &'static syn::Type) -> WrittenType {
        let path = match written {
            syn::Type::Reference(inner) => return self.written(&inner.elem),
            syn::Type::Paren(inner) => return self.written(&inner.elem),
            syn::Type::Tuple(tuple) => return WrittenType::Tuple(tuple.elems.iter().collect()),
            syn::Type::Array(array) => return WrittenType::List(&array.elem, Some(&array.len)),
            syn::Type::Slice(slice) => return WrittenType::List(&slice.elem, None),
            syn::Type::Path(path) if path.qself.is_none() && path.path.segments.len() == 1 => {
                &path.path.segments[0]
            }
            _ => return WrittenType::Other,
        };
        let argument = match &path.arguments {
            PathArguments::AngleBracketed(list) => list.args.first(),
            _ => None,
        };
        match (
            self.scope.find(&path.ident, Namespace::Types),
            &*path.ident.to_string(),
            argument,
        ) {
            (Some(Meaning::Item(Item::Type(alias), scope)), _, None) => {
                WrittenType::Alias(&alias.ty, scope)
            }
            (None, "bool", _) => WrittenType::Bool,
            (None, "Vec", Some(GenericArgument::Type(item))) => WrittenType::List(item, None),
            (None, "Option", Some(GenericArgument::Type(inner))) => WrittenType::Maybe(inner),
            (None, name, None) => {
                Integer::named(name).map_or(WrittenType::Other, WrittenType::Integer)
            }
            _ => WrittenType::Other,
        }
    }

    pub(super) fn integer_type(&mut self, written: &'static syn::Type) -> Option<Integer> {
        match self.written(written) {
            WrittenType::Integer(integer) => Some(integer),
            WrittenType::Alias(other, scope) => self
                .within(scope, |this| Ok(this.integer_type(other)))
                .ok()?,
            _ => None,
        }
    }

    /// Notes that `value` has the type `written`.
    pub(super) fn declare(&mut self, value: &Value, written: &'static syn::Type) -> Read<()> {
        let value = if let Value::Pointer(place) = value {
            &self.read(place)
        } else {
            value
        };
        match (self.written(written), value) {
            (WrittenType::Alias(other, scope), _) => {
                self.within(scope, |this| this.declare(value, other))
            }
            (WrittenType::Integer(integer), &Value::Int(_, of)) => {
                self.unify_types(of, Type::Known(integer))
            }
            (WrittenType::Maybe(written), Value::Maybe(_, inner)) => self.declare(inner, written),
            (WrittenType::Tuple(written), Value::Compound(Form::Tuple, parts)) => parts
                .iter()
                .zip(written)
                .try_for_each(|(part, written)| self.declare(part, written)),
            (WrittenType::List(written, _), Value::Compound(Form::List, items)) => items
                .iter()
                .try_for_each(|item| self.declare(item, written)),
            (WrittenType::List(written, _), Value::Bag(entries)) => entries
                .iter()
                .try_for_each(|entry| self.declare(&entry.value, written)),
            // A collection of another kind, such as a set, may have another order and length.
            (WrittenType::Other, Value::Compound(Form::List, _) | Value::Bag(_))
                if !is_open(written) =>
            {
                Err(Unread::at(
                    written,
                    "has a collection that is no array or `Vec`",
                ))
            }
            (WrittenType::Other, Value::Int(..)) if !is_open(written) => {
                Err(Unread::at(written, "has a number that is no plain integer"))
            }
            (WrittenType::Other, _) | (WrittenType::Bool, Value::Bool(_)) => Ok(()),
            (_, Value::Never | Value::Unknown(_) | Value::Filling(_) | Value::Pointer(_)) => Ok(()),
            _ => Err(Unread::at(
                written,
                "has a type that the prover did not expect",
            )),
        }
    }
}

/// Whether it leaves the type to the compiler.
fn is_open(written: &syn::Type) -> bool {
    match written {
        syn::Type::Reference(inner) => is_open(&inner.elem),
        _ => matches!(written, syn::Type::Infer(_) | syn::Type::ImplTrait(_)),
    }
}

/// Whether `expr` names a variable or a part of one, and so is no temporary.
pub(super) fn is_place(expr: &Expr) -> bool {
    match expr {
        Expr::Paren(inner) => is_place(&inner.expr),
        Expr::Unary(unary) => matches!(unary.op, UnOp::Deref(_)),
        _ => matches!(expr, Expr::Path(_) | Expr::Field(_) | Expr::Index(_)),
    }
}
