//! The language's news that a few tokens reveal, inside macros too, and an index of all names.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::Novelty;
use crate::target::Release;
use crate::tokens::{Attribute, MacroUse, Token, comma_separated, inside, transcribers};

/// The beginnings of the names of new x86 features for `#[target_feature]`.
const TARGET_FEATURES: &[(&str, u32)] = &[
    ("avx512", 89),
    ("avxifma", 89),
    ("avxneconvert", 89),
    ("avxvnni", 89),
    ("gfni", 89),
    ("kl", 89),
    ("sha512", 89),
    ("sm3", 89),
    ("sm4", 89),
    ("vaes", 89),
    ("vpclmulqdq", 89),
    ("widekl", 89),
    ("sse4a", 91),
    ("tbm", 91),
];

/// What one pass over a bundle's tokens finds.
#[derive(Default)]
pub(super) struct Words {
    pub(super) novelties: Vec<Novelty>,
    pub(super) names: Names,
    pub(super) privacy: Privacy,
    /// The right sides of the rules of its macros.
    pub(super) transcribers: Vec<Range<usize>>,
    /// Each `#![feature]`.
    pub(super) features: Vec<usize>,
}

/// The identifiers in a bundle.
#[derive(Default)]
pub(super) struct Names {
    offsets: HashMap<String, Vec<usize>>,
    in_traits: HashSet<String>,
}

impl Names {
    pub(super) fn contains(&self, name: &str) -> bool {
        self.offsets.contains_key(name)
    }

    pub(super) fn offsets(&self, name: &str) -> &[usize] {
        self.offsets.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether the definition of some trait mentions it.
    pub(super) fn is_in_a_trait(&self, name: &str) -> bool {
        self.in_traits.contains(name)
    }
}

/// How a bundle uses `pub`.
#[derive(Default)]
pub(super) struct Privacy {
    /// The `mod` keyword of each module that is not `pub`, with any `pub(...)` before it.
    pub(super) closed_modules: Vec<Range<usize>>,
    /// Whether some type or trait is not `pub`.
    pub(super) has_closed_type: bool,
    /// Whether it has any `pub(...)`.
    pub(super) has_restriction: bool,
}

pub(super) fn scan(tokens: &TokenStream) -> Words {
    let mut words = Words::default();
    words.walk(&Vec::from_iter(tokens.clone()), Inside::Code);
    words
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Inside {
    Code,
    Trait,
    /// Where `const {}` has long been a macro's own syntax.
    ThreadLocal,
    Assembly,
    /// The rules of a macro, as opposed to one of their right sides.
    Rules,
    Matcher,
}

impl Words {
    fn walk(&mut self, tokens: &[TokenTree], here: Inside) {
        let mut next_braces = None;
        for (index, token) in tokens.iter().enumerate() {
            let (before, rest) = tokens.split_at(index);
            if let Some((what, minor)) = novelty_at(rest, here) {
                self.novelties
                    .push(Novelty::new(what, Release(minor), token.range().start));
            }
            if let Some(attribute) = Attribute::at(rest).filter(|_| here != Inside::Matcher) {
                self.read_attribute(&attribute);
            }
            match token {
                TokenTree::Ident(ident) => {
                    let name = ident.to_string();
                    self.privacy.read(&name, before, rest);
                    if name == "trait" {
                        next_braces = Some(Inside::Trait);
                    }
                    if here == Inside::Trait {
                        self.names.in_traits.insert(name.clone());
                    }
                    self.names
                        .offsets
                        .entry(name)
                        .or_default()
                        .push(token.range().start);
                }
                TokenTree::Group(group) => {
                    let content = inside(group);
                    let call = [3, 2]
                        .into_iter()
                        .find_map(|back| MacroUse::at(&tokens[index.checked_sub(back)?..=index]));
                    let within = match (here, call) {
                        (Inside::Rules, _) if before.last().is_punct('>') => Inside::Code,
                        (Inside::Rules | Inside::Matcher, _) => Inside::Matcher,
                        (_, Some(call)) if call.is_definition => {
                            let bodies =
                                transcribers(&content).map(|body| body.span().byte_range());
                            self.transcribers.extend(bodies);
                            Inside::Rules
                        }
                        (_, Some(call)) if call.name == "thread_local" => Inside::ThreadLocal,
                        (_, Some(call)) if call.name.ends_with("asm") => Inside::Assembly,
                        _ if group.delimiter() == Delimiter::Brace => {
                            next_braces.take().unwrap_or(Inside::Code)
                        }
                        // It may be a repetition in a macro.
                        _ => here,
                    };
                    self.walk(&content, within);
                }
                _ => {}
            }
        }
    }

    fn read_attribute(&mut self, attribute: &Attribute) {
        let (content, offset) = (&attribute.content, attribute.range.start);
        if attribute.is_inner && content.first().is_word("feature") {
            self.features.push(offset);
        }
        if let Some((what, minor)) = new_attribute(content) {
            self.novelties
                .push(Novelty::new(what, Release(minor), offset));
        }
    }
}

impl Privacy {
    fn read(&mut self, word: &str, before: &[TokenTree], rest: &[TokenTree]) {
        let is_restriction = |tokens: &[TokenTree]| {
            let scope = tokens.get(1).delimited(Delimiter::Parenthesis).map(inside);
            tokens.first().is_word("pub")
                && scope.is_some_and(|scope| {
                    scope.first().is_any_word(&["crate", "in", "self", "super"])
                })
        };
        let is_closed = !before.last().is_word("pub");
        match word {
            "pub" => self.has_restriction |= is_restriction(rest),
            "enum" | "struct" | "trait" | "union" => self.has_closed_type |= is_closed,
            "mod" if is_closed => {
                let visibility = &before[before.len().saturating_sub(2)..];
                let first = if is_restriction(visibility) {
                    visibility
                } else {
                    rest
                };
                self.closed_modules
                    .push(first[0].range().start..rest[0].range().end);
            }
            _ => {}
        }
    }
}

/// The new syntax that `tokens` start with, and the minor version that brought it.
fn novelty_at(tokens: &[TokenTree], here: Inside) -> Option<(&'static str, u32)> {
    let [first, second, third] = [0, 1, 2].map(|index| tokens.get(index));
    let is_block = |token: Option<&TokenTree>| token.delimited(Delimiter::Brace).is_some();
    let starts_with = |token: Option<&TokenTree>, prefixes: &[&str]| {
        let spelling = token
            .filter(|token| token.group().is_none())
            .map(ToString::to_string);
        spelling.is_some_and(|text| prefixes.iter().any(|prefix| text.starts_with(prefix)))
    };
    if here == Inside::Matcher {
        return (first.is_punct(':') && second.is_word("expr_2021")).then_some(("`expr_2021`", 83));
    }
    Some(match first? {
        TokenTree::Literal(_) if starts_with(first, &["c"]) => ("a C string literal", 77),
        TokenTree::Ident(word) => match word.to_string().as_str() {
            "const" if is_block(second) && here != Inside::ThreadLocal => {
                ("a `const { ... }` block", 79)
            }
            "const" if here == Inside::Assembly => ("a `const` operand in assembly", 82),
            "label" if here == Inside::Assembly && is_block(second) => {
                ("a `label` operand in assembly", 87)
            }
            "unsafe"
                if second.is_word("extern")
                    && (is_block(third) || is_block(tokens.get(3)) && third.string().is_some()) =>
            {
                ("an `unsafe extern` block", 82)
            }
            "use" if second.is_punct('<') && here == Inside::Trait => ("`use<...>` in a trait", 87),
            "use" if second.is_punct('<') => ("`use<...>`", 82),
            "async" if second.is_punct('|') || second.is_word("move") && third.is_punct('|') => {
                ("an `async` closure", 85)
            }
            _ => return None,
        },
        TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => {
            match &inside(group)[..] {
                [.., semicolon, length] if semicolon.is_punct(';') && length.is_word("_") => {
                    ("`_` as the length of an array", 89)
                }
                _ => return None,
            }
        }
        _ if first.is_punct('&')
            && second.is_word("raw")
            && third.is_any_word(&["const", "mut"]) =>
        {
            ("`&raw`", 82)
        }
        _ if first.is_punct('\'') && starts_with(second, &["r#"]) => ("a raw lifetime", 83),
        _ => return None,
    })
}

/// What is new about the attribute with this `content`, and the minor version that brought it.
fn new_attribute(content: &[TokenTree]) -> Option<(&'static str, u32)> {
    let list = content.get(1).group().map(inside).unwrap_or_default();
    let has = |words: &[&str]| comma_separated(&list).any(|part| part.first().is_any_word(words));
    Some(match content.first().name()?.as_str() {
        "repr" if has(&["i128", "u128"]) => ("a 128-bit `repr`", 89),
        "repr" if has(&["Rust"]) => ("`#[repr(Rust)]`", 74),
        "diagnostic" => ("`#[diagnostic::...]`", 78),
        "cfg" if has(&["target_abi"]) => ("`cfg(target_abi)`", 78),
        "collapse_debuginfo" => ("`#[collapse_debuginfo]`", 79),
        "expect" => ("`#[expect]`", 81),
        "allow" | "warn" | "deny" | "forbid" if has(&["reason"]) => ("a lint's `reason`", 81),
        "unsafe" if has(&["naked"]) => ("a naked function", 88),
        "unsafe" => ("`#[unsafe(...)]`", 82),
        "target_feature" => {
            let enabled: Vec<_> = list.iter().filter_map(Token::string).collect();
            let is_enabled = |start| {
                enabled
                    .iter()
                    .flat_map(|list| list.split(','))
                    .any(|name| name.trim().starts_with(start))
            };
            let &(_, minor) = TARGET_FEATURES
                .iter()
                .rfind(|&&(start, _)| is_enabled(start))?;
            ("this target feature", minor)
        }
        _ => return None,
    })
}
