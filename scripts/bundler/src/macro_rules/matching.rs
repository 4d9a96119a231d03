//! Matching a macro's arguments against the left side of a rule.

use std::collections::HashMap;
use std::rc::Rc;

use proc_macro2::{Delimiter, Group, TokenTree};

use super::pattern::Pattern;
use super::{Fuel, fragment};
use crate::tokens::{Token, first_token_length, inside};

/// What a variable matched.
#[derive(Clone)]
pub(super) enum Capture {
    One(Rc<[TokenTree]>),
    /// One for each round of a repetition.
    Many(Rc<[Capture]>),
}

pub(super) type Captures = HashMap<String, Capture>;

/// The captures, if `patterns` match all of `tokens`.
pub(super) fn whole(
    patterns: &[Pattern],
    tokens: &[TokenTree],
    fuel: &mut Fuel,
) -> Option<Captures> {
    sequence(patterns, tokens, true, fuel).map(|(captures, _)| captures)
}

/// The captures and the tokens left over, if `patterns` match the start of `tokens`.
fn sequence<'a>(
    patterns: &[Pattern],
    mut tokens: &'a [TokenTree],
    must_end: bool,
    fuel: &mut Fuel,
) -> Option<(Captures, &'a [TokenTree])> {
    let mut captures = Captures::new();
    for (index, pattern) in patterns.iter().enumerate() {
        fuel.burn(1)?;
        tokens = match pattern {
            Pattern::Token(expected) => after_token(expected, tokens)?,
            Pattern::Group(expected, body) => {
                captures.extend(whole(
                    body,
                    &inside(tokens.first().delimited(expected.delimiter())?),
                    fuel,
                )?);
                &tokens[1..]
            }
            Pattern::Variable { name, kind, .. } => {
                let (matched, rest) = tokens.split_at(fragment::length(kind, tokens, fuel)?);
                captures.insert(name.name()?, capture(kind, matched));
                rest
            }
            Pattern::Repetition {
                body,
                separator,
                operator,
                ..
            } => {
                let rounds = rounds(body, separator, *operator == '?', tokens, fuel);
                // What follows may need tokens that a round could have taken too.
                let (count, (later, rest)) = (usize::from(*operator == '+')..=rounds.len())
                    .rev()
                    .find_map(|count| {
                    let rest = rounds[..count].last().map_or(tokens, |(_, rest)| rest);
                    Some((
                        count,
                        sequence(&patterns[index + 1..], rest, must_end, fuel)?,
                    ))
                })?;
                for name in Pattern::variables(body) {
                    let each = rounds[..count]
                        .iter()
                        .filter_map(|(round, _)| round.get(&name).cloned())
                        .collect();
                    captures.insert(name, Capture::Many(each));
                }
                captures.extend(later);
                return Some((captures, rest));
            }
        };
    }
    (!must_end || tokens.is_empty()).then_some((captures, tokens))
}

/// As many rounds of a repetition as match, each with the tokens left after it.
fn rounds<'a>(
    body: &[Pattern],
    separator: &[TokenTree],
    is_optional: bool,
    tokens: &'a [TokenTree],
    fuel: &mut Fuel,
) -> Vec<(Captures, &'a [TokenTree])> {
    let mut rounds = Vec::new();
    let mut next = Some(tokens);
    while let Some(start) = next
        && let Some((captures, rest)) = sequence(body, start, false, fuel)
        && rest.len() < start.len()
    {
        rounds.push((captures, rest));
        next = match separator {
            _ if is_optional => None,
            [] => Some(rest),
            _ => after_token(separator, rest),
        };
    }
    rounds
}

fn after_token<'a>(expected: &[TokenTree], tokens: &'a [TokenTree]) -> Option<&'a [TokenTree]> {
    let (first, rest) = tokens.split_at(first_token_length(tokens));
    let is_same = |(one, other): (&TokenTree, &TokenTree)| {
        one.group().is_none() && one.to_string() == other.to_string()
    };
    (first.len() == expected.len() && first.iter().zip(expected).all(is_same)).then_some(rest)
}

/// Most kinds of fragment are one opaque token to the next macro.
fn capture(kind: &str, tokens: &[TokenTree]) -> Capture {
    let is_wrapped = matches!(tokens, [only] if only.delimited(Delimiter::None).is_some());
    Capture::One(
        if is_wrapped || matches!(kind, "ident" | "lifetime" | "tt") {
            tokens.into()
        } else {
            [Group::new(Delimiter::None, tokens.iter().cloned().collect()).into()].into()
        },
    )
}
