//! A file of Rust, once it is known to hold nothing that could change what a name means.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Item, ItemFn, Stmt};

use super::scope::{Namespace, Scope};

/// Code that cannot be translated exactly.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unread {
    pub line: usize,
    /// Goes on from "this line".
    pub what: String,
}

pub(super) type Read<T> = Result<T, Unread>;

/// A parsed file. Values point into it, so it is kept for good.
#[derive(Clone, Copy)]
pub(crate) struct Source(pub(super) &'static syn::File);

impl Unread {
    pub(super) fn at(place: &impl Spanned, what: impl Into<String>) -> Self {
        let (line, what) = (place.span().start().line, what.into());
        Self { line, what }
    }
}

impl Source {
    pub(crate) fn parse(text: &str) -> Read<Self> {
        let mut file =
            syn::parse_file(text).map_err(|error| Unread::at(&error.span(), "cannot be parsed"))?;
        let mut vetting = Vetting(Ok(()));
        vetting.visit_file_mut(&mut file);
        vetting.0.map(|()| Self(Box::leak(Box::new(file))))
    }

    /// Whether the names that a printed automaton uses mean what they do in an empty file.
    pub(crate) fn keeps_standard_names(self) -> bool {
        const NAMES: [&str; 8] = ["u16", "u64", "u128", "usize", "bool", "std", "Some", "Vec"];
        let scope = Scope::default().with_items(&self.0.items);
        let is_free = |name| {
            [Namespace::Types, Namespace::Values]
                .iter()
                .all(|&space| scope.find(&name, space).is_none())
        };
        NAMES
            .iter()
            .all(|name| is_free(syn::Ident::new(name, proc_macro2::Span::call_site())))
    }

    /// The last function that is outside any other.
    pub(crate) fn last_function(self) -> Option<&'static ItemFn> {
        self.0.items.iter().rev().find_map(|item| match item {
            Item::Fn(function) => Some(function),
            _ => None,
        })
    }

    /// The function of this name, outside any other.
    pub(crate) fn function(self, name: &str) -> Option<&'static ItemFn> {
        self.0.items.iter().find_map(|item| match item {
            Item::Fn(function) if function.sig.ident == name => Some(function),
            _ => None,
        })
    }
}

/// The text of the function `name` in a file, after what it uses from there. One that takes a `&mut`,
/// such as a memo, is a search and no formula.
pub(crate) fn function_text(file: &str, name: &str) -> Option<String> {
    let is_pure = |function: &ItemFn| {
        let takes_mut = |input: &syn::FnArg| matches!(input, syn::FnArg::Typed(typed) if mentions(&typed.ty, &["mut"]));
        !function.sig.inputs.iter().any(takes_mut)
    };
    let items = syn::parse_file(file).ok()?.items;
    let function = items.iter().find(|item| matches!(item, Item::Fn(function) if function.sig.ident == name && is_pure(function)))?;
    let mut needed = vec![function];
    let is_needed = |item: &&Item, needed: &[&Item]| {
        let name = match item {
            Item::Fn(function) => &function.sig.ident,
            Item::Const(constant) => &constant.ident,
            Item::Static(constant) => &constant.ident,
            Item::Type(alias) => &alias.ident,
            Item::Use(import) => {
                return import.tree.to_token_stream().to_string().starts_with("std");
            }
            _ => return false,
        };
        name != "main"
            && needed
                .iter()
                .any(|user| mentions(user, &[&name.to_string()]))
    };
    let is_new =
        |item: &&Item, needed: &[&Item]| !needed.iter().any(|known| std::ptr::eq(*known, *item));
    while let Some(item) = items
        .iter()
        .find(|item| is_new(item, &needed) && is_needed(item, &needed))
    {
        needed.push(item);
    }
    let texts = needed
        .iter()
        .rev()
        .map(|item| Some(item.span().source_text()?.replace("\r\n", "\n") + "\n"));
    Some(texts.collect::<Option<Vec<_>>>()?.join("\n"))
}

/// Whether one of `words` is a token of `code`.
pub(crate) fn mentions(code: &impl ToTokens, words: &[&str]) -> bool {
    fn search(tokens: TokenStream, words: &[&str]) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Ident(name) => words.iter().any(|word| name == word),
            TokenTree::Group(group) => search(group.stream(), words),
            _ => false,
        })
    }
    search(code.to_token_stream(), words)
}

/// Finds the first thing that is refused wherever it stands.
pub(super) struct Vetting(pub Read<()>);

impl Vetting {
    fn refuse(&mut self, place: &impl Spanned, what: &str) {
        if self.0.is_ok() {
            self.0 = Err(Unread::at(place, what));
        }
    }
}

impl VisitMut for Vetting {
    fn visit_attribute_mut(&mut self, attribute: &mut Attribute) {
        const HARMLESS: [&str; 9] = [
            "doc", "derive", "inline", "allow", "expect", "warn", "must_use", "rustfmt", "test",
        ];
        let name = &attribute.path().segments[0].ident;
        if !HARMLESS.iter().any(|harmless| name == harmless) {
            self.refuse(attribute, "has an attribute that may change the code");
        }
    }

    fn visit_ident_mut(&mut self, name: &mut syn::Ident) {
        if name.to_string().starts_with("r#") || !name.to_string().is_ascii() {
            self.refuse(name, "has a name that can be spelled in more than one way");
        }
    }

    fn visit_item_mut(&mut self, item: &mut Item) {
        match &*item {
            Item::Mod(module)
                if module
                    .attrs
                    .iter()
                    .any(|one| one.meta.to_token_stream().to_string() == "cfg (test)") =>
            {
                return;
            }
            Item::Impl(block)
                if block
                    .trait_
                    .as_ref()
                    .is_some_and(|(name, _)| mentions(name, &["Debug", "Display"])) =>
            {
                return;
            }
            Item::Static(variable)
                if !matches!(variable.mutability, syn::StaticMutability::None) =>
            {
                self.refuse(item, "has a `static mut`");
            }
            Item::Const(_)
            | Item::Enum(_)
            | Item::Fn(_)
            | Item::Static(_)
            | Item::Struct(_)
            | Item::Type(_)
            | Item::Use(_) => {}
            _ => self.refuse(
                item,
                "has an `impl`, a trait, a module or a macro of your own",
            ),
        }
        visit_mut::visit_item_mut(self, item);
    }

    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        if let Stmt::Item(Item::Use(import)) = statement
            && import.to_token_stream().to_string().contains('*')
        {
            self.refuse(import, "has a `use` with `*` inside a function");
        }
        visit_mut::visit_stmt_mut(self, statement);
    }
}
