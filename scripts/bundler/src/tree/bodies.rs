//! What a function's body can do to the program without being called.
//!
//! It can hold an impl, which counts everywhere. It can be run by the compiler. And it decides
//! the type behind an `impl Trait`.

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::{Imported, Keep, Kind, NodeId, Tree};
use crate::tokens::{MacroUse, Token, starts_with_operator};

/// Standard macros that define nothing.
const INERT_MACROS: &[&str] = &[
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "concat",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "is_x86_feature_detected",
    "matches",
    "panic",
    "print",
    "println",
    "stringify",
    "todo",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

impl Tree<'_> {
    /// Calls of macros inside a body are not expanded, so one that may make an impl has to stay.
    pub(super) fn keep_hosts_of_impls(&mut self) {
        let makers = self.macros_that_make_impls();
        for node in &mut self.nodes {
            let text = node.range.clone().map(|range| &self.text.as_str()[range]);
            if matches!(node.kind, Kind::Plain | Kind::Member(Some(_)))
                && text.is_some_and(|text| text.contains('!'))
                && blocks(&node.tokens).any(|block| may_make_impl(&block, &makers))
            {
                node.keep = Keep::WithCrate;
            }
        }
    }

    fn macros_that_make_impls(&self) -> HashSet<String> {
        let mut others: Vec<_> = self
            .nodes
            .iter()
            .filter_map(|node| match &node.kind {
                Kind::Macro(definition) => Some(definition),
                _ => None,
            })
            .collect();
        let renames: Vec<_> = self
            .node_ids()
            .filter_map(|node| {
                let import = self.import(node)?;
                match &import.imported {
                    Imported::Renamed(new) => Some((import.original_name()?, new)),
                    _ => None,
                }
            })
            .collect();
        let mut makers = HashSet::new();
        loop {
            let defined = others.extract_if(.., |other| may_make_impl(&other.rules, &makers));
            let renamed = renames
                .iter()
                .filter(|&&(old, new)| makers.contains(old) && !makers.contains(new));
            let found: Vec<_> = defined
                .map(|maker| &maker.name)
                .chain(renamed.map(|&(_, new)| new))
                .cloned()
                .collect();
            if found.is_empty() {
                return makers;
            }
            makers.extend(found);
        }
    }

    /// The body of `node`, if that is a function and the body does nothing until it is called.
    ///
    /// This looks at words only, so that the proof of shaking owes nothing to the resolver.
    pub(crate) fn inert_body(&self, node: NodeId) -> Option<Range<usize>> {
        let node = &self[node];
        let is_leaf =
            matches!(node.kind, Kind::Plain | Kind::Member(Some(_))) && node.children.is_empty();
        if !is_leaf || node.range.is_none() || node.keep == Keep::WithCrate {
            return None;
        }
        let header = node.header();
        let keyword = header.iter().position(|token| token.is_word("fn"))?;
        let arrow =
            (keyword..header.len()).find(|&index| starts_with_operator(&header[index..], "->"));
        let result = header[arrow.unwrap_or(header.len())..]
            .iter()
            .cloned()
            .collect();
        let body = node.tokens.clone().into_iter().last()?;
        let is_inert = !header[..keyword]
            .iter()
            .any(|token| token.is_any_word(&["async", "const"]))
            && self.defines_nothing(&result)
            && self.defines_nothing(&body.delimited(Delimiter::Brace)?.stream());
        is_inert.then(|| body.range())
    }

    fn defines_nothing(&self, code: &TokenStream) -> bool {
        let is_inert =
            |name: &str| INERT_MACROS.contains(&name) && !self.textual_macros.contains_key(name);
        !anywhere(code, &|_, rest| {
            rest[0].is_word("impl") || MacroUse::at(rest).is_some_and(|used| !is_inert(&used.name))
        })
    }
}

fn blocks(item: &TokenStream) -> impl Iterator<Item = TokenStream> {
    item.clone()
        .into_iter()
        .filter_map(|token| Some(token.delimited(Delimiter::Brace)?.stream()))
}

/// Whether `code` has an `impl` in the place of an item, or calls one of the `makers`.
fn may_make_impl(code: &TokenStream, makers: &HashSet<String>) -> bool {
    anywhere(code, &|previous, rest| {
        let starts_item = previous.is_none()
            || previous.is_punct(';')
            || previous.is_punct('*')
            || previous.is_word("unsafe")
            || previous.group().is_some();
        starts_item && rest[0].is_word("impl")
            || MacroUse::at(rest).is_some_and(|used| makers.contains(&used.name))
    })
}

/// Whether `holds`, given the token before and the tokens from there on, at any place in `code`.
fn anywhere(code: &TokenStream, holds: &impl Fn(Option<&TokenTree>, &[TokenTree]) -> bool) -> bool {
    let tokens: Vec<_> = code.clone().into_iter().collect();
    (0..tokens.len()).any(|index| {
        holds(tokens[..index].last(), &tokens[index..])
            || tokens[index]
                .group()
                .is_some_and(|group| anywhere(&group.stream(), holds))
    })
}
