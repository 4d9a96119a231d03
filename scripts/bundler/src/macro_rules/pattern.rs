//! The two sides of a macro's rule, parsed.

use proc_macro2::{Delimiter, Group, TokenTree};

use crate::tokens::{Token, first_token_length, inside};

pub(super) enum Pattern {
    /// One token as the compiler counts them.
    Token(Vec<TokenTree>),
    Group(Group, Vec<Pattern>),
    /// `$name`, with its `:kind` on a rule's left side.
    Variable {
        dollar: TokenTree,
        name: TokenTree,
        kind: String,
    },
    /// `$( body ) separator operator`.
    Repetition {
        body: Vec<Pattern>,
        separator: Vec<TokenTree>,
        operator: char,
        source: Vec<TokenTree>,
    },
}

impl Pattern {
    pub(super) fn list(mut tokens: &[TokenTree], is_matcher: bool) -> Vec<Self> {
        let mut patterns = Vec::new();
        while !tokens.is_empty() {
            let (pattern, length) = Self::first(tokens, is_matcher);
            patterns.push(pattern);
            tokens = &tokens[length..];
        }
        patterns
    }

    fn first(tokens: &[TokenTree], is_matcher: bool) -> (Self, usize) {
        if let [dollar, TokenTree::Group(body), rest @ ..] = tokens
            && dollar.is_punct('$')
            && body.delimiter() == Delimiter::Parenthesis
            && let Some((separator, operator)) = separator_and_operator(rest)
        {
            let length = separator.len() + 3;
            let repetition = Self::Repetition {
                body: Self::list(&inside(body), is_matcher),
                separator: separator.to_vec(),
                operator,
                source: tokens[..length].to_vec(),
            };
            return (repetition, length);
        }
        match tokens {
            [dollar, name @ TokenTree::Ident(_), rest @ ..] if dollar.is_punct('$') => {
                let kind = rest
                    .get(1)
                    .name()
                    .filter(|_| is_matcher && rest[0].is_punct(':'));
                let length = if kind.is_some() { 4 } else { 2 };
                (
                    Self::Variable {
                        dollar: dollar.clone(),
                        name: name.clone(),
                        kind: kind.unwrap_or_default(),
                    },
                    length,
                )
            }
            [TokenTree::Group(group), ..] => (
                Self::Group(group.clone(), Self::list(&inside(group), is_matcher)),
                1,
            ),
            _ => {
                let length = first_token_length(tokens);
                (Self::Token(tokens[..length].to_vec()), length)
            }
        }
    }

    /// The names of all variables in `patterns`, at any depth.
    pub(super) fn variables(patterns: &[Self]) -> Vec<String> {
        let of_pattern = |pattern: &Self| match pattern {
            Self::Token(_) => Vec::new(),
            Self::Variable { name, .. } => name.name().into_iter().collect(),
            Self::Group(_, body) | Self::Repetition { body, .. } => Self::variables(body),
        };
        patterns.iter().flat_map(of_pattern).collect()
    }
}

fn separator_and_operator(tokens: &[TokenTree]) -> Option<(&[TokenTree], char)> {
    let operator_at = |index: usize| {
        let operator = ['*', '+', '?']
            .into_iter()
            .find(|&operator| tokens.get(index).is_punct(operator))?;
        Some((&tokens[..index], operator))
    };
    let length = first_token_length(tokens);
    operator_at(0)
        .filter(|_| length == 1)
        .or_else(|| operator_at(length))
}
