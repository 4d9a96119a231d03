//! Lexing, and small questions about tokens.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

use crate::error::{Error, Result};
use crate::text::Text;

/// The tokens of `text`. Their spans are offsets into it.
pub(crate) fn lex(text: &Text) -> Result<TokenStream> {
    text.as_str().parse().map_err(|error: proc_macro2::LexError| {
        let message = "syntax error: an unmatched bracket, an unclosed quote or comment, or a stray character";
        Error::invalid(text, error.span().byte_range().start, message)
    })
}

/// The tokens inside `group`.
pub(crate) fn inside(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

/// The offsets that `tokens` cover.
pub(crate) fn extent(tokens: &[TokenTree]) -> Range<usize> {
    match tokens {
        [] => 0..0,
        [only] => only.range(),
        [first, .., last] => first.range().start..last.range().end,
    }
}

/// The parts of a list that commas separate.
pub(crate) fn comma_separated(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    tokens
        .split(|token| token.is_punct(','))
        .filter(|part| !part.is_empty())
}

/// The name that `ident` stands for: `r#gen` and `gen` are one name.
pub(crate) fn name_of(ident: &proc_macro2::Ident) -> String {
    let spelling = ident.to_string();
    spelling
        .strip_prefix("r#")
        .map_or_else(|| spelling.clone(), str::to_owned)
}

/// `name` as it is safe to write in any edition.
pub(crate) fn spelling_of(name: &str) -> String {
    let is_path_root = matches!(name, "crate" | "self" | "super" | "Self" | "_");
    if name == "gen" || is_keyword(name) && !is_path_root {
        format!("r#{name}")
    } else {
        name.to_owned()
    }
}

/// Whether `word` is a keyword in edition 2021.
pub(crate) fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &[&str] = &[
        "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue",
        "crate", "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "if",
        "impl", "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv",
        "pub", "ref", "return", "self", "static", "struct", "super", "trait", "true", "try",
        "type", "typeof", "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
    ];
    KEYWORDS.binary_search(&word).is_ok()
}

/// The operators that are longer than one character.
pub(crate) const LONG_OPERATORS: &[&str] = &[
    "<<=", ">>=", "...", "..=", "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "..",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<", ">>",
];

/// Whether `tokens` start with the characters of `operator`, joined.
pub(crate) fn starts_with_operator(tokens: &[TokenTree], operator: &str) -> bool {
    operator.chars().enumerate().all(|(index, character)| {
        matches!(tokens.get(index), Some(TokenTree::Punct(punct))
            if punct.as_char() == character
                && (punct.spacing() == Spacing::Joint || index + 1 == operator.len()))
    })
}

/// How many of `tokens` make up the first token as the compiler counts: `::` and `'a` are one.
pub(crate) fn first_token_length(tokens: &[TokenTree]) -> usize {
    match tokens {
        [] => 0,
        [quote, TokenTree::Ident(_), ..] if quote.is_punct('\'') => 2,
        [TokenTree::Punct(_), ..] => LONG_OPERATORS
            .iter()
            .find(|operator| starts_with_operator(tokens, operator))
            .map_or(1, |operator| operator.len()),
        _ => 1,
    }
}

/// Questions that a token, or the lack of one, can answer.
pub(crate) trait Token {
    fn token(&self) -> Option<&TokenTree>;

    fn range(&self) -> Range<usize> {
        self.token().map_or(0..0, |token| token.span().byte_range())
    }

    fn is_punct(&self, character: char) -> bool {
        matches!(self.token(), Some(TokenTree::Punct(punct)) if punct.as_char() == character)
    }

    fn is_word(&self, word: &str) -> bool {
        matches!(self.token(), Some(TokenTree::Ident(ident)) if ident == word)
    }

    fn is_any_word(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is_word(word))
    }

    fn name(&self) -> Option<String> {
        match self.token()? {
            TokenTree::Ident(ident) => Some(name_of(ident)),
            _ => None,
        }
    }

    fn group(&self) -> Option<&Group> {
        match self.token()? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    fn delimited(&self, delimiter: Delimiter) -> Option<&Group> {
        self.group().filter(|group| group.delimiter() == delimiter)
    }

    /// The value of a string literal.
    fn string(&self) -> Option<String> {
        match self.token()? {
            TokenTree::Literal(literal) => match syn::Lit::new(literal.clone()) {
                syn::Lit::Str(string) => Some(string.value()),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Token for TokenTree {
    fn token(&self) -> Option<&TokenTree> {
        Some(self)
    }
}

impl Token for Option<&TokenTree> {
    fn token(&self) -> Option<&TokenTree> {
        *self
    }
}

/// A macro call, `name!(...)`, or a definition, `macro_rules! name {...}`.
pub(crate) struct MacroUse<'a> {
    /// The macro that is called, or the one that is defined.
    pub(crate) name: String,
    pub(crate) is_definition: bool,
    pub(crate) body: &'a Group,
    /// How many tokens it takes.
    pub(crate) length: usize,
}

impl<'a> MacroUse<'a> {
    /// The one that `tokens` start with.
    pub(crate) fn at(tokens: &'a [TokenTree]) -> Option<Self> {
        let [TokenTree::Ident(head), bang, rest @ ..] = tokens else {
            return None;
        };
        if !bang.is_punct('!') || is_keyword(&head.to_string()) {
            return None;
        }
        let is_definition = head == "macro_rules";
        let (name, body, length) = match rest {
            [TokenTree::Group(body), ..] => (head, body, 3),
            [TokenTree::Ident(name), TokenTree::Group(body), ..] if is_definition => {
                (name, body, 4)
            }
            _ => return None,
        };
        Some(Self {
            name: name_of(name),
            is_definition,
            body,
            length,
        })
    }
}

/// An attribute, `#[...]` or `#![...]`. A doc comment is one too.
pub(crate) struct Attribute {
    pub(crate) is_inner: bool,
    /// What stands between the brackets.
    pub(crate) content: Vec<TokenTree>,
    pub(crate) range: Range<usize>,
    /// How many tokens it takes.
    pub(crate) length: usize,
}

impl Attribute {
    /// The one that `tokens` start with.
    pub(crate) fn at(tokens: &[TokenTree]) -> Option<Self> {
        if !tokens.first().is_punct('#') {
            return None;
        }
        let is_inner = tokens.get(1).is_punct('!');
        let length = 2 + usize::from(is_inner);
        let content = inside(tokens.get(length - 1).delimited(Delimiter::Bracket)?);
        Some(Self {
            is_inner,
            content,
            range: extent(&tokens[..length]),
            length,
        })
    }

    /// The run of outer attributes that `tokens` start with, and what follows it.
    pub(crate) fn outer_run(mut tokens: &[TokenTree]) -> (Vec<Self>, &[TokenTree]) {
        let mut run = Vec::new();
        while let Some(attribute) = Self::at(tokens).filter(|attribute| !attribute.is_inner) {
            tokens = &tokens[attribute.length..];
            run.push(attribute);
        }
        (run, tokens)
    }

    /// The run of inner attributes that `body` starts with, if it is a group.
    pub(crate) fn inner_run(body: Option<&TokenTree>) -> Vec<Self> {
        let tokens = body.group().map(inside).unwrap_or_default();
        tokens
            .chunks(3)
            .map_while(Self::at)
            .filter(|attribute| attribute.is_inner)
            .collect()
    }
}

/// The `...` of `name(...)`, if `content` is just that.
pub(crate) fn arguments_of(content: &[TokenTree], name: &str) -> Option<Vec<TokenTree>> {
    match content {
        [head, TokenTree::Group(arguments)] if head.is_word(name) => Some(inside(arguments)),
        _ => None,
    }
}

/// The right sides of a macro's `rules`.
pub(crate) fn transcribers(rules: &[TokenTree]) -> impl Iterator<Item = &Group> {
    rules
        .windows(2)
        .filter(|pair| pair[0].is_punct('>'))
        .filter_map(|pair| pair[1].group())
}
