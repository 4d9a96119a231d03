//! The smallest layout.

use proc_macro2::TokenTree;

use super::{Atom, AtomKind};
use crate::text::Text;
use crate::tokens::{LONG_OPERATORS, MacroUse, Token, inside};

pub(super) fn print(source: &Text, atoms: &[Atom]) -> Text {
    let text_of = |atom: &Atom| &source.as_str()[atom.range.clone()];
    let mut printed = Text::default();
    for (index, atom) in atoms.iter().enumerate() {
        match atoms[..index]
            .last()
            .filter(|previous| previous.range.end < atom.range.start)
        {
            Some(previous) if previous.kind == AtomKind::Doc => printed.push_str("\n"),
            Some(previous)
                if atom.is_quoted
                    || would_join(
                        (previous.kind, text_of(previous)),
                        (atom.kind, text_of(atom)),
                    ) =>
            {
                printed.push_str(" ");
            }
            _ => {}
        }
        printed.push_slice(source, atom.range.clone());
    }
    printed
}

/// Whether two tokens would lex differently with nothing between them.
fn would_join((left_kind, left): (AtomKind, &str), (right_kind, right): (AtomKind, &str)) -> bool {
    match (left_kind, right_kind) {
        (AtomKind::Word, AtomKind::Word) | (AtomKind::Punct, AtomKind::Doc) => true,
        // `r #`, `b 'x'` and `1 .max(2)`.
        (AtomKind::Word, AtomKind::Punct) => {
            matches!(right, "#" | "'")
                || right == "." && left.starts_with(|first: char| first.is_ascii_digit())
        }
        (AtomKind::Punct, AtomKind::Word) => left == "#",
        (AtomKind::Punct, AtomKind::Punct) => {
            let pair = [left, right].concat();
            LONG_OPERATORS
                .iter()
                .chain(&["/*", "//", "##"])
                .any(|operator| operator.contains(&pair))
        }
        _ => false,
    }
}

/// `stringify`, and every macro of `modules` that may pass its arguments on to it.
pub(super) fn quoting_macros(modules: &[Vec<TokenTree>]) -> Vec<String> {
    let mut calls = Vec::new();
    modules
        .iter()
        .for_each(|tokens| gather_calls(tokens, None, &mut calls));
    let mut quoting = vec!["stringify".to_owned()];
    while let Some(index) = calls
        .iter()
        .position(|(_, called)| quoting.contains(called))
    {
        quoting.push(calls.swap_remove(index).0);
    }
    quoting
}

/// Adds a pair of names for each macro call in the rules of a macro.
fn gather_calls(tokens: &[TokenTree], definition: Option<&str>, calls: &mut Vec<(String, String)>) {
    for (index, token) in tokens.iter().enumerate() {
        let ending_here =
            |length: usize| MacroUse::at(&tokens[(index + 1).saturating_sub(length)..=index]);
        let Some(group) = token.group() else { continue };
        let defined = ending_here(4)
            .filter(|used| used.is_definition)
            .map(|used| used.name);
        calls.extend(
            definition
                .map(str::to_owned)
                .zip(ending_here(3).map(|call| call.name)),
        );
        gather_calls(&inside(group), defined.as_deref().or(definition), calls);
    }
}
