//! Laying library code out. Only comments and whitespace change; every token is copied as it is.

mod indent;
mod minify;

use std::ops::Range;

use proc_macro2::TokenTree;

use crate::error::Result;
use crate::text::Text;
use crate::tokens::{Attribute, MacroUse, Token, inside, lex};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// The author's line breaks, indented to their new depth.
    Readable,
    Minified,
}

/// Each of `modules`, without comments and in this `layout`.
pub(crate) fn modules(modules: &[Text], layout: Layout) -> Result<Vec<Text>> {
    let tokens = modules
        .iter()
        .map(|module| Ok(lex(module)?.into_iter().collect()))
        .collect::<Result<Vec<Vec<_>>>>()?;
    let quoting = if layout == Layout::Minified {
        minify::quoting_macros(&tokens)
    } else {
        Vec::new()
    };
    let print = |(module, tokens): (&Text, &Vec<TokenTree>)| {
        let mut atoms = Vec::new();
        Splitter {
            source: module.as_str(),
            quoting: &quoting,
            atoms: &mut atoms,
        }
        .split(tokens, false);
        match layout {
            Layout::Readable => indent::print(module, &atoms),
            Layout::Minified => minify::print(module, &atoms),
        }
    };
    Ok(modules.iter().zip(&tokens).map(print).collect())
}

/// A piece of text that is copied whole.
struct Atom {
    range: Range<usize>,
    kind: AtomKind,
    /// Whether `stringify!` may get to see the space before it.
    is_quoted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AtomKind {
    Open,
    Close,
    Punct,
    /// A name or a literal.
    Word,
    /// A doc comment that is left because a macro takes it as an argument.
    Doc,
}

struct Splitter<'a> {
    source: &'a str,
    quoting: &'a [String],
    atoms: &'a mut Vec<Atom>,
}

impl Splitter<'_> {
    fn split(&mut self, tokens: &[TokenTree], is_quoted: bool) {
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            let range = token.range();
            let mut push = |range, kind| {
                self.atoms.push(Atom {
                    range,
                    kind,
                    is_quoted,
                });
            };
            match token {
                TokenTree::Punct(_)
                    if self.source[range.clone()].starts_with('/') && token.is_punct('#') =>
                {
                    push(range, AtomKind::Doc);
                    index += Attribute::at(&tokens[index..]).map_or(0, |doc| doc.length - 1);
                }
                TokenTree::Punct(_) => push(range, AtomKind::Punct),
                TokenTree::Ident(_) | TokenTree::Literal(_) => push(range, AtomKind::Word),
                TokenTree::Group(group) => {
                    push(range.start..range.start + 1, AtomKind::Open);
                    let call = MacroUse::at(&tokens[index.saturating_sub(2)..=index]);
                    let is_quoted =
                        is_quoted || call.is_some_and(|call| self.quoting.contains(&call.name));
                    self.split(&inside(group), is_quoted);
                    self.atoms.push(Atom {
                        range: range.end - 1..range.end,
                        kind: AtomKind::Close,
                        is_quoted,
                    });
                }
            }
            index += 1;
        }
    }
}
