//! From a list to one number: a few steps, and then a reduction.
//!
//! In a template, `#0` is the list so far. In Rust, that is an iterator over `u64`.

use std::borrow::Cow;

use super::Expr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fold {
    pub steps: Vec<Step>,
    pub reduction: &'static Reduction,
}

/// Makes one list of another. A formula in it takes one item as its argument.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Arrange(&'static Arrangement),
    Map(Expr),
    /// The items that meet a condition.
    Filter(Expr),
    /// The items before the first that does not.
    While(Expr),
}

/// A step with no formula in it.
#[derive(Debug)]
pub(crate) struct Arrangement {
    pub text: &'static str,
    pub rust: &'static str,
    /// The files of `pasted/` that `rust` calls.
    pub sources: &'static [&'static str],
    pub price: u32,
    pub apply: fn(&[u64]) -> Vec<u64>,
}

#[derive(Debug)]
pub(crate) struct Reduction {
    /// Its name in words, and in Rust that of the variable that holds it.
    pub name: &'static str,
    pub rust: &'static str,
    /// The files of `pasted/` that `rust` calls.
    pub sources: &'static [&'static str],
    pub price: u32,
    pub size: Size,
    pub value: fn(&[u64]) -> i128,
}

/// How large the result of a [`Reduction`] gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Size {
    /// It has no more bits than the largest item.
    Item,
    /// It is at most the length.
    Count,
    /// It is at most the square of the length.
    Pairs,
    /// It is at most the sum.
    Total,
}

impl Fold {
    pub(super) fn value(&self, list: &[u64]) -> Option<i128> {
        let mut items = Cow::from(list);
        for step in &self.steps {
            items = step.apply(&items)?.into();
        }
        Some((self.reduction.value)(&items))
    }
}

impl Step {
    pub(crate) fn apply(&self, items: &[u64]) -> Option<Vec<u64>> {
        let all = items.iter().copied();
        let meets = |condition: &Expr, x: u64| condition.natural_at(&[x]) == Some(1);
        match self {
            Self::Arrange(arrangement) => Some((arrangement.apply)(items)),
            Self::Map(item) => all.map(|x| item.natural_at(&[x])).collect(),
            Self::Filter(condition) => Some(all.filter(|&x| meets(condition, x)).collect()),
            Self::While(condition) => Some(all.take_while(|&x| meets(condition, x)).collect()),
        }
    }
}

impl PartialEq for Arrangement {
    fn eq(&self, other: &Self) -> bool {
        self.rust == other.rust
    }
}

impl PartialEq for Reduction {
    fn eq(&self, other: &Self) -> bool {
        self.rust == other.rust
    }
}
