//! Stores each value once.

use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use crate::var::Var;

/// What is known of a value without a walk through it.
#[derive(Default)]
pub(crate) struct Summary {
    /// The free variables, in order.
    pub vars: Vec<Var>,
    /// The nodes of its tree, counting a shared part each time.
    pub size: usize,
}

impl Summary {
    pub(super) fn of<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let (mut vars, mut size) = (Vec::new(), 1_usize);
        for part in parts {
            vars.extend(&part.vars);
            size = size.saturating_add(part.size);
        }
        vars.sort_unstable();
        vars.dedup();
        Self { vars, size }
    }
}

struct Node<T> {
    number: usize,
    value: T,
    summary: Summary,
}

/// A value that is equal to no other of its thread. It is never freed: the limits on a proof bound them.
pub(crate) struct Shared<T: 'static>(&'static Node<T>, PhantomData<*const ()>);

/// The values of one type.
pub(super) type Store<T> = RefCell<FxHashMap<&'static T, Shared<T>>>;

impl<T: Eq + Hash> Shared<T> {
    pub(super) fn new(store: &Store<T>, value: T, summarise: fn(&T) -> Summary) -> Self {
        let mut store = store.borrow_mut();
        if let Some(&known) = store.get(&value) {
            return known;
        }
        let node = Node {
            number: store.len(),
            summary: summarise(&value),
            value,
        };
        let shared = Self(Box::leak(Box::new(node)), PhantomData);
        store.insert(shared.get(), shared);
        shared
    }
}

impl<T> Shared<T> {
    pub(crate) fn get(self) -> &'static T {
        &self.0.value
    }

    pub(crate) fn summary(self) -> &'static Summary {
        &self.0.summary
    }

    /// Its place in the order in which the values were made.
    pub(super) fn number(self) -> usize {
        self.0.number
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<T> {}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl<T> Eq for Shared<T> {}

impl<T> Hash for Shared<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number().hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for Shared<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(formatter)
    }
}
