//! What names mean.

use std::rc::Rc;

use syn::{Ident, Item, UseTree};

use super::value::{Cell, Value};

/// The names in sight, the innermost first.
#[derive(Clone, Default)]
pub(super) struct Scope(Option<Rc<(Layer, Scope)>>);

enum Layer {
    Local(&'static Ident, Local),
    Items(Vec<&'static Item>),
}

#[derive(Clone)]
pub(super) enum Local {
    Fixed(Value),
    Mutable(Cell),
}

pub(super) enum Meaning {
    Local(Local),
    /// With the scope that it was written in.
    Item(&'static Item, Scope),
    /// The path that a `use` gives.
    Import(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Namespace {
    Values,
    Types,
}

impl Scope {
    pub(super) fn with_local(&self, name: &'static Ident, local: Local) -> Self {
        Self(Some(Rc::new((Layer::Local(name, local), self.clone()))))
    }

    pub(super) fn with_items(&self, items: impl IntoIterator<Item = &'static Item>) -> Self {
        match Vec::from_iter(items) {
            items if items.is_empty() => self.clone(),
            items => Self(Some(Rc::new((Layer::Items(items), self.clone())))),
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr)
    }

    /// The scope of a `move` closure, in which each variable keeps the value that it has now.
    pub(super) fn frozen(&self, read: &dyn Fn(Cell) -> Value) -> Self {
        match self.0.as_deref() {
            None => Self(None),
            Some((Layer::Items(items), outer)) => {
                outer.frozen(read).with_items(items.iter().copied())
            }
            Some((Layer::Local(name, Local::Mutable(cell)), outer)) => outer
                .frozen(read)
                .with_local(name, Local::Fixed(read(*cell))),
            Some((Layer::Local(name, fixed), outer)) => {
                outer.frozen(read).with_local(name, fixed.clone())
            }
        }
    }

    pub(super) fn find(&self, name: &Ident, namespace: Namespace) -> Option<Meaning> {
        let mut scope = self;
        loop {
            let (layer, outer) = scope.0.as_deref()?;
            let found = match layer {
                Layer::Local(own, local) => (*own == name && namespace == Namespace::Values)
                    .then(|| Meaning::Local(local.clone())),
                Layer::Items(items) => {
                    let own = items.iter().find(|item| defines(item, name, namespace));
                    own.map(|item| Meaning::Item(item, scope.clone()))
                        .or_else(|| {
                            items.iter().find_map(|item| match item {
                                Item::Use(import) => {
                                    imported(&import.tree, name, "").map(Meaning::Import)
                                }
                                _ => None,
                            })
                        })
                }
            };
            if found.is_some() {
                return found;
            }
            scope = outer;
        }
    }
}

fn defines(item: &Item, name: &Ident, namespace: Namespace) -> bool {
    match (item, namespace) {
        (Item::Fn(function), Namespace::Values) => function.sig.ident == *name,
        (Item::Const(constant), Namespace::Values) => constant.ident == *name,
        (Item::Static(constant), Namespace::Values) => constant.ident == *name,
        (Item::Struct(record), _) => {
            record.ident == *name
                && (namespace == Namespace::Types
                    || !matches!(record.fields, syn::Fields::Named(_)))
        }
        (Item::Type(alias), Namespace::Types) => alias.ident == *name,
        (Item::Enum(choice), Namespace::Types) => choice.ident == *name,
        _ => false,
    }
}

fn imported(tree: &UseTree, name: &Ident, prefix: &str) -> Option<String> {
    match tree {
        UseTree::Path(path) => imported(&path.tree, name, &format!("{prefix}{}::", path.ident)),
        UseTree::Name(last) if last.ident == "self" => {
            let module = prefix.strip_suffix("::")?;
            (name == module.rsplit("::").next()?).then(|| module.to_owned())
        }
        UseTree::Name(last) => (last.ident == *name).then(|| format!("{prefix}{name}")),
        UseTree::Rename(last) => (last.rename == *name).then(|| format!("{prefix}{}", last.ident)),
        UseTree::Group(group) => group
            .items
            .iter()
            .find_map(|tree| imported(tree, name, prefix)),
        UseTree::Glob(_) => None,
    }
}
