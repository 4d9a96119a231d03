//! Filling in the right side of a macro's rule.

use proc_macro2::{Ident, TokenTree};

use super::matching::{Capture, Captures};
use super::pattern::Pattern;
use super::{Fuel, refilled};
use crate::mention::DEFINING_CRATE;
use crate::tokens::Token;

pub(super) fn list(
    patterns: &[Pattern],
    captures: &Captures,
    fuel: &mut Fuel,
) -> Option<Vec<TokenTree>> {
    let mut tokens = Vec::new();
    for pattern in patterns {
        match pattern {
            Pattern::Token(token) => tokens.extend_from_slice(token),
            Pattern::Group(group, body) => tokens.push(refilled(
                group,
                list(body, captures, fuel)?.into_iter().collect(),
            )),
            Pattern::Variable { name, .. } if name.is_word("crate") => {
                tokens.push(Ident::new(DEFINING_CRATE, name.span()).into());
            }
            Pattern::Variable { dollar, name, .. } => match captures.get(&name.name()?) {
                Some(Capture::One(captured)) => {
                    fuel.burn(size(captured))?;
                    tokens.extend_from_slice(captured);
                }
                Some(Capture::Many(_)) => return None,
                // It belongs to a macro that this one defines.
                None => tokens.extend([dollar.clone(), name.clone()]),
            },
            Pattern::Repetition {
                body,
                separator,
                source,
                ..
            } => match rounds(body, captures) {
                Some(rounds) => {
                    let rounds = rounds.iter().map(|round| list(body, round, fuel));
                    tokens.extend(
                        rounds
                            .collect::<Option<Vec<_>>>()?
                            .join(separator.as_slice()),
                    );
                }
                None => tokens.extend_from_slice(source),
            },
        }
        fuel.burn(1)?;
    }
    Some(tokens)
}

/// The captures for each round of a repetition; `None` if nothing in `body` repeats.
fn rounds(body: &[Pattern], captures: &Captures) -> Option<Vec<Captures>> {
    let used: Vec<_> = Pattern::variables(body)
        .iter()
        .filter_map(|name| captures.get_key_value(name))
        .collect();
    let lengths = used.iter().filter_map(|(_, capture)| match capture {
        Capture::One(_) => None,
        Capture::Many(each) => Some(each.len()),
    });
    let in_round = |round: usize| {
        let narrowed = used.iter().map(|&(name, capture)| match capture {
            Capture::One(_) => (name.clone(), capture.clone()),
            Capture::Many(each) => (name.clone(), each[round].clone()),
        });
        narrowed.collect()
    };
    Some((0..lengths.min()?).map(in_round).collect())
}

/// A group is cheap to copy, but whoever reads the expansion pays for all that is in it.
fn size(tokens: &[TokenTree]) -> usize {
    let inner = tokens
        .iter()
        .filter_map(Token::group)
        .map(|group| size(&crate::tokens::inside(group)));
    tokens.len() + inner.sum::<usize>()
}
