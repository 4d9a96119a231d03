//! What a stretch of tokens refers to.
//!
//! This reads tokens, not a syntax tree, so that code inside macros counts like any other.
//! It may report more than the code means, but never less.

mod attributes;
mod format_string;
mod path;

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub(crate) use attributes::Annotation;
pub(crate) use path::{Anchor, DEFINING_CRATE, Path};

use crate::tokens::{
    Attribute, MacroUse, Token, extent, inside, starts_with_operator, transcribers,
};

#[derive(Debug)]
pub(crate) enum Mention {
    Path(Path, Usage),
    /// A method or an associated item, whose owner only type checking could tell.
    Member(String),
    /// A member whose name is a macro's variable.
    ComputedMember,
    /// A path where a trait would make a trait object; `None` after a `dyn` that no plain trait follows.
    TraitObject(Option<Path>),
    /// The word `crate` of `pub(crate)`.
    CrateVisibility(Range<usize>),
    /// The predicate of a `cfg`.
    Condition(Vec<TokenTree>),
}

#[derive(Debug)]
pub(crate) enum Usage {
    /// A type or a value.
    Plain,
    /// What follows `use`.
    Import,
    /// A macro, with what its arguments mention.
    Call(Vec<Mention>),
    /// An attribute or a derive.
    Attribute(Box<Annotation>),
}

/// What `code` mentions.
pub(crate) fn in_code(code: &TokenStream) -> Vec<Mention> {
    let mut scanner = Scanner {
        mentions: Vec::new(),
        is_in_macro: false,
    };
    scanner.stream(code.clone());
    scanner.mentions
}

/// One rule of a macro.
pub(crate) struct Arm {
    /// Its text, with its semicolon.
    pub(crate) range: Range<usize>,
    pub(crate) mentions: Vec<Mention>,
}

/// The arms of a macro with these `rules`.
pub(crate) fn in_rules(rules: &TokenStream) -> Vec<Arm> {
    let rules: Vec<_> = rules.clone().into_iter().collect();
    let arm = |tokens: &[TokenTree]| Arm {
        range: extent(tokens),
        mentions: transcribers(tokens)
            .flat_map(|transcriber| in_macro(transcriber.stream()))
            .collect(),
    };
    rules
        .split_inclusive(|token| token.is_punct(';'))
        .map(arm)
        .collect()
}

fn in_macro(tokens: TokenStream) -> Vec<Mention> {
    let mut scanner = Scanner {
        mentions: Vec::new(),
        is_in_macro: true,
    };
    scanner.stream(tokens);
    scanner.mentions
}

struct Scanner {
    mentions: Vec<Mention>,
    /// In a macro's rules or arguments, a word can end up meaning anything.
    is_in_macro: bool,
}

impl Scanner {
    fn stream(&mut self, stream: TokenStream) {
        let mut tokens = Vec::new();
        flatten_fragments(stream, &mut tokens);
        let mut index = 0;
        while index < tokens.len() {
            index += self.step(&tokens[..index], &tokens[index..]);
        }
    }

    /// Reads the start of `rest`, and says how many tokens that took.
    fn step(&mut self, before: &[TokenTree], rest: &[TokenTree]) -> usize {
        let (first, second) = (&rest[0], rest.get(1));
        if let Some(attribute) = Attribute::at(rest) {
            self.attribute(&attribute, rest);
            attribute.length
        } else if let Some(definition) = MacroUse::at(rest).filter(|used| used.is_definition) {
            let arms = in_rules(&definition.body.stream());
            self.mentions
                .extend(arms.into_iter().flat_map(|arm| arm.mentions));
            definition.length
        } else if let Some(word) = crate_visibility(rest) {
            self.mentions.push(Mention::CrateVisibility(word));
            2
        } else if first.is_word("dyn") && !leads_with_main_trait(&rest[1..]) {
            self.mentions.push(Mention::TraitObject(None));
            1
        } else if first.is_word("fn") && second.name().is_some() {
            // A macro may put this function in an impl, where it overrides a trait's.
            self.mentions.extend(
                second
                    .name()
                    .filter(|_| self.is_in_macro)
                    .map(Mention::Member),
            );
            2
        } else if first.is_word("fn") && second.is_punct('$') {
            self.mentions.push(Mention::ComputedMember);
            1
        } else if starts_with_operator(rest, "..")
            || first.is_word("extern") && second.is_word("crate")
        {
            2 + usize::from(starts_with_operator(rest, "..."))
        } else if first.is_punct('.') {
            self.after_dot(&rest[1..]) + 1
        } else if let Some((path, length)) = Path::at(rest) {
            length + self.path(path, before, &rest[length..])
        } else if starts_with_operator(rest, "::") {
            self.mentions
                .extend(rest.get(2).is_punct('$').then_some(Mention::ComputedMember));
            2
        } else if first.is_punct('\'') || first.is_punct('$') && second.name().is_some() {
            2
        } else {
            if let TokenTree::Group(group) = first {
                self.stream(group.stream());
            } else if let Some(string) = first.string().filter(|_| self.is_in_macro) {
                let captures =
                    format_string::captures(&string).map(|name| Path::of_name(name, first.range()));
                self.mentions
                    .extend(captures.map(|path| Mention::Path(path, Usage::Plain)));
            }
            1
        }
    }

    fn after_dot(&mut self, rest: &[TokenTree]) -> usize {
        let Some(name) = rest.first().name() else {
            self.mentions.extend(
                rest.first()
                    .is_punct('$')
                    .then_some(Mention::ComputedMember),
            );
            return 0;
        };
        let is_call = rest.get(1).delimited(Delimiter::Parenthesis).is_some()
            || starts_with_operator(&rest[1..], "::");
        if is_call || self.is_in_macro {
            self.mentions.push(Mention::Member(name));
        }
        // A macro may use the dot as a mere separator, so there the word is read again as a path.
        usize::from(is_call || !self.is_in_macro)
    }

    /// Records `path`, and says how many of the tokens `after` it belong to it.
    fn path(&mut self, path: Path, before: &[TokenTree], after: &[TokenTree]) -> usize {
        if path.anchor == Anchor::Global && self.continues_path(&path, before) {
            return 0;
        }
        let (usage, length) = match after {
            [bang, TokenTree::Group(arguments), ..] if bang.is_punct('!') => {
                let mentions = match path.last() {
                    Some("stringify") => Vec::new(),
                    Some("cfg") => vec![Mention::Condition(inside(arguments))],
                    _ => in_macro(arguments.stream()),
                };
                (Usage::Call(mentions), 2)
            }
            _ if before.last().is_word("use") => (Usage::Import, 0),
            _ if !self.is_in_macro && is_field_or_parameter(&path, after) => return 0,
            _ => (Usage::Plain, 0),
        };
        if may_be_trait_object(&path, before) {
            self.mentions.push(Mention::TraitObject(Some(path.clone())));
        }
        self.mentions.push(Mention::Path(path, usage));
        length
    }

    /// A leading `::` may go on from `<T>` or `$type`. Says whether it surely does.
    fn continues_path(&mut self, path: &Path, before: &[TokenTree]) -> bool {
        let last_two = &before[before.len().saturating_sub(2)..];
        let is_arrow = starts_with_operator(last_two, "->") || starts_with_operator(last_two, "=>");
        let follows_generics = before.last().is_punct('>') && !is_arrow;
        let follows_variable = last_two.first().is_punct('$') && last_two.last().name().is_some();
        if follows_generics || self.is_in_macro {
            self.mentions
                .extend(path.segments.iter().cloned().map(Mention::Member));
        }
        follows_variable || follows_generics && path.segments.len() == 1
    }
}

/// An expansion wraps the fragments of a macro in invisible brackets.
fn flatten_fragments(stream: TokenStream, tokens: &mut Vec<TokenTree>) {
    for token in stream {
        match token.delimited(Delimiter::None) {
            Some(fragment) => flatten_fragments(fragment.stream(), tokens),
            None => tokens.push(token),
        }
    }
}

fn crate_visibility(tokens: &[TokenTree]) -> Option<Range<usize>> {
    let restriction = tokens
        .get(1)?
        .delimited(Delimiter::Parenthesis)
        .filter(|_| tokens[0].is_word("pub"))?;
    match inside(restriction).as_slice() {
        [word] if word.is_word("crate") => Some(word.range()),
        _ => None,
    }
}

/// Whether the bounds of a `dyn` start with the one trait among them that has methods.
fn leads_with_main_trait(bounds: &[TokenTree]) -> bool {
    let first = bounds.first().and_then(|_| Path::at(bounds));
    first.is_some_and(|(path, _)| !matches!(path.last(), Some("Send" | "Sync" | "Unpin")))
}

/// Old editions need no `dyn`.
fn may_be_trait_object(path: &Path, before: &[TokenTree]) -> bool {
    let previous = before.last();
    let is_type_name = || {
        path.last()
            .is_some_and(|name| name.starts_with(char::is_uppercase))
    };
    previous.is_word("dyn")
        || (previous.is_punct('&') || previous.is_punct('<') || previous.is_word("mut"))
            && is_type_name()
}

fn is_field_or_parameter(path: &Path, after: &[TokenTree]) -> bool {
    let is_variable_name = path
        .bare_name()
        .is_some_and(|name| name.starts_with(char::is_lowercase));
    is_variable_name && after.first().is_punct(':') && !starts_with_operator(after, "::")
}
