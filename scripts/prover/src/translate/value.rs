//! What an expression stands for.

use std::ops::Deref;
use std::rc::Rc;

use automata::{Formula, Term, Var};
use syn::{ExprClosure, ItemFn, ItemStruct};

use super::scope::Scope;
use super::types::Type;

/// Where a mutable variable's value is kept.
pub(super) type Cell = usize;

/// A shared reference is the value that it points to, which cannot change meanwhile.
#[derive(Clone, PartialEq)]
pub(super) enum Value {
    Int(Term, Type),
    Bool(Formula),
    Compound(Form, Vec<Value>),
    /// An `Option`: whether it is `Some`, and then what it holds.
    Maybe(Formula, Box<Value>),
    /// A list whose length depends on the position.
    Bag(Vec<Entry>),
    /// A list that a loop is filling, and so cannot be read.
    Filling(Vec<Entry>),
    /// The end is not included.
    Range(Option<Term>, Option<Term>, Type),
    Iter(Same<Stream>),
    /// A `&mut`.
    Pointer(Place),
    Callable(Same<Callable>),
    /// What the rules write into.
    Moves,
    Play {
        is_misere: bool,
    },
    Survey {
        is_misere: bool,
        rules: Box<Value>,
    },
    Text,
    /// What code gives that no position reaches.
    Never,
    /// One that cannot be used, with the reason.
    Unknown(&'static str),
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    Tuple,
    /// An array, a slice or a `Vec`.
    List,
    Struct(&'static ItemStruct),
}

/// A part of a variable.
#[derive(Clone, PartialEq)]
pub(super) struct Place {
    pub cell: Cell,
    pub steps: Vec<usize>,
}

/// `value`, once for each choice of `vars` for which `guard` holds.
#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub vars: Vec<Var>,
    pub guard: Formula,
    pub value: Value,
}

pub(super) enum Callable {
    Closure(&'static ExprClosure, Scope),
    Function(&'static ItemFn, Scope),
    Constructor(&'static ItemStruct, Scope),
    /// One from outside the file, by its path.
    Outside(String),
}

/// An iterator. As in Rust, nothing runs until it is used up.
#[derive(Clone)]
pub(super) enum Stream {
    Entries(Vec<Entry>),
    Steps(Steps),
    Successors(Value, Value),
    Chain(Rc<Stream>, Rc<Stream>),
    Through(Rc<Stream>, Stage),
}

/// Numbers from `first` on, `step` apart, until they reach `end`.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub first: Term,
    pub step: i128,
    pub end: Option<Term>,
    pub of: Type,
}

#[derive(Clone)]
pub(super) enum Stage {
    Map(Value),
    Filter(Value),
    TakeWhile(Value),
    SkipWhile(Value),
    Flatten,
    Copied,
    Enumerate,
    Skip(Term),
    Take(Term),
    StepBy(i128),
}

/// Equal only to its own copies.
pub(super) struct Same<T>(pub Rc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Struct(a), Self::Struct(b)) => std::ptr::eq(*a, *b),
            _ => matches!(
                (self, other),
                (Self::Tuple, Self::Tuple) | (Self::List, Self::List)
            ),
        }
    }
}

impl From<Value> for Entry {
    fn from(value: Value) -> Self {
        let (vars, guard) = (Vec::new(), true.into());
        Self { vars, guard, value }
    }
}

impl From<Callable> for Value {
    fn from(callable: Callable) -> Self {
        Self::Callable(Same(Rc::new(callable)))
    }
}

impl From<Stream> for Value {
    fn from(stream: Stream) -> Self {
        Self::Iter(Same(Rc::new(stream)))
    }
}

impl Value {
    pub(super) const UNIT: Self = Self::Compound(Form::Tuple, Vec::new());

    pub(super) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Compound(Form::List, items.into_iter().collect())
    }

    pub(super) fn pair(first: Self, second: Self) -> Self {
        Self::Compound(Form::Tuple, vec![first, second])
    }

    pub(super) fn index(index: usize) -> Self {
        Self::Int((index as i128).into(), Type::U64)
    }

    pub(super) fn maybe(value: Option<Self>) -> Self {
        Self::Maybe(
            value.is_some().into(),
            Box::new(value.unwrap_or(Self::Never)),
        )
    }

    /// The entries of a list of any kind.
    pub(super) fn entries(&self) -> Option<Vec<Entry>> {
        match self {
            Self::Compound(Form::List, items) => {
                Some(items.iter().cloned().map(Entry::from).collect())
            }
            Self::Bag(entries) | Self::Filling(entries) => Some(entries.clone()),
            _ => None,
        }
    }

    /// `then` where `test` holds, and `otherwise` where not.
    pub(super) fn choose(test: Formula, then: &Self, otherwise: &Self) -> Self {
        if let Some(holds) = test.as_constant() {
            return if holds { then } else { otherwise }.clone();
        }
        match (then, otherwise) {
            _ if then == otherwise => then.clone(),
            (Self::Never, only) | (only, Self::Never) => only.clone(),
            (unknown @ Self::Unknown(_), _) | (_, unknown @ Self::Unknown(_)) => unknown.clone(),
            (&Self::Int(a, of @ Type::Known(_)), &Self::Int(b, _))
            | (&Self::Int(a, _), &Self::Int(b, of)) => Self::Int(test.choose(a, b), of),
            (&Self::Bool(a), &Self::Bool(b)) => Self::Bool(test.select(a, b)),
            (Self::Maybe(p, a), Self::Maybe(q, b)) => {
                Self::Maybe(test.select(*p, *q), Box::new(Self::choose(test, a, b)))
            }
            (Self::Compound(form, a), Self::Compound(other, b))
                if form == other && a.len() == b.len() =>
            {
                Self::Compound(
                    *form,
                    a.iter()
                        .zip(b)
                        .map(|(a, b)| Self::choose(test, a, b))
                        .collect(),
                )
            }
            (Self::Filling(a), Self::Filling(b)) => Self::Filling(either(test, a, b)),
            _ => match (then.entries(), otherwise.entries()) {
                (Some(a), Some(b))
                    if !matches!(
                        (then, otherwise),
                        (Self::Filling(_), _) | (_, Self::Filling(_))
                    ) =>
                {
                    Self::Bag(either(test, &a, &b))
                }
                _ => Self::Unknown("uses a range, a closure or a reference that an `if` chose"),
            },
        }
    }

    /// The value with `values` for its variables. Only numbers and what is made of them keep their meaning.
    pub(super) fn substitute(&self, values: &[(Var, Term)]) -> Self {
        match self {
            Self::Int(term, of) => Self::Int(term.substitute(values), *of),
            Self::Bool(formula) => Self::Bool(formula.substitute(values)),
            Self::Compound(form, parts) => Self::Compound(
                *form,
                parts.iter().map(|part| part.substitute(values)).collect(),
            ),
            Self::Maybe(is_some, inner) => Self::Maybe(
                is_some.substitute(values),
                Box::new(inner.substitute(values)),
            ),
            Self::Never | Self::Text | Self::Unknown(_) => self.clone(),
            _ => Self::Unknown("uses something other than numbers that a loop made"),
        }
    }
}

/// What two lists start with, and then the rest of the one that `test` picks.
fn either(test: Formula, then: &[Entry], otherwise: &[Entry]) -> Vec<Entry> {
    let shared = then
        .iter()
        .zip(otherwise)
        .take_while(|(a, b)| a == b)
        .count();
    let under = |test: Formula| {
        move |entry: &Entry| Entry {
            guard: test & entry.guard,
            ..entry.clone()
        }
    };
    let rests = then[shared..]
        .iter()
        .map(under(test))
        .chain(otherwise[shared..].iter().map(under(!test)));
    then[..shared].iter().cloned().chain(rests).collect()
}
