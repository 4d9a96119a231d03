//! Paths, as they are written.

use std::ops::Range;

use proc_macro2::TokenTree;

use crate::tokens::{Token, extent, is_keyword, name_of, starts_with_operator};

/// What stands for `$crate` in an expansion, which must parse as ordinary code.
pub(crate) const DEFINING_CRATE: &str = "__defining_crate";

/// Where a path starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    /// `a::b`, `self::a`, `super::a`.
    Relative,
    /// `::a::b`.
    Global,
    /// `crate::a`.
    Crate,
    /// `$crate::a`.
    DefiningCrate,
}

/// A path without its generic arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub(crate) anchor: Anchor,
    /// The names after the anchor.
    pub(crate) segments: Vec<String>,
    /// The word `crate`, or else all up to the end of the first name.
    pub(crate) head: Range<usize>,
}

impl Path {
    pub(crate) fn of_name(name: &str, head: Range<usize>) -> Self {
        Self {
            anchor: Anchor::Relative,
            segments: vec![name.to_owned()],
            head,
        }
    }

    /// The path of `idents`, after a `::` that starts at `leading_colons`.
    pub(crate) fn of_idents<'a>(
        leading_colons: Option<usize>,
        idents: impl IntoIterator<Item = &'a syn::Ident>,
    ) -> Option<Self> {
        let mut idents = idents.into_iter().peekable();
        let first = *idents.peek()?;
        let head = first.span().byte_range();
        let anchor = match first {
            _ if leading_colons.is_some() => Anchor::Global,
            _ if first == "crate" => Anchor::Crate,
            _ if first == DEFINING_CRATE => Anchor::DefiningCrate,
            _ => Anchor::Relative,
        };
        let skipped = usize::from(matches!(anchor, Anchor::Crate | Anchor::DefiningCrate));
        let head = leading_colons.unwrap_or(head.start)..head.end;
        Some(Self {
            anchor,
            segments: idents.skip(skipped).map(name_of).collect(),
            head,
        })
    }

    pub(crate) fn of_syntax(path: &syn::Path) -> Option<Self> {
        let leading_colons = path
            .leading_colon
            .as_ref()
            .map(|colons| colons.spans[0].byte_range().start);
        Self::of_idents(
            leading_colons,
            path.segments.iter().map(|segment| &segment.ident),
        )
    }

    /// The path that `tokens` start with, and how many tokens it takes.
    pub(super) fn at(tokens: &[TokenTree]) -> Option<(Self, usize)> {
        let is_global = starts_with_operator(tokens, "::");
        let is_variable = tokens[0].is_punct('$') && tokens.get(1).is_word("crate");
        let start = if is_global {
            2
        } else {
            usize::from(is_variable)
        };
        let mut idents = vec![segment(tokens.get(start))?];
        let mut length = start + 1;
        while starts_with_operator(&tokens[length..], "::")
            && let Some(ident) = segment(tokens.get(length + 2))
        {
            idents.push(ident);
            length += 3;
        }
        let mut path = Self::of_idents(is_global.then(|| extent(&tokens[..2]).start), idents)?;
        if is_variable {
            path.anchor = Anchor::DefiningCrate;
        }
        Some((path, length))
    }

    pub(crate) fn last(&self) -> Option<&str> {
        self.segments.last().map(String::as_str)
    }

    /// The name, if the path is nothing more.
    pub(crate) fn bare_name(&self) -> Option<&str> {
        self.last()
            .filter(|_| self.anchor == Anchor::Relative && self.segments.len() == 1)
    }
}

fn segment(token: Option<&TokenTree>) -> Option<&syn::Ident> {
    let Some(TokenTree::Ident(ident)) = token else {
        return None;
    };
    let may_be_segment =
        token.is_any_word(&["Self", "crate", "self", "super"]) || !is_keyword(&ident.to_string());
    may_be_segment.then_some(ident)
}
