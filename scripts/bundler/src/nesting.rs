//! Refusing code that nests so deeply that parsing it would overflow the stack.
//!
//! Brackets are not the only way to nest: `!!!x`, `a + b + c` and `Box<Box<T>>` do too. So the
//! measure is the number of tokens since the last point where the parser surely unwinds.

use std::thread::{Builder, Scope, ScopedJoinHandle};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::error::{Error, Result};
use crate::tokens::{Token, starts_with_operator};

/// The most brackets that may be open at once.
pub(crate) const MOST_BRACKETS: usize = 512;
/// The most tokens that one expression or type may chain.
pub(crate) const LONGEST_CHAIN: usize = 16_384;
const BRACKET_COST: usize = LONGEST_CHAIN / MOST_BRACKETS;

/// A stack on which anything within the limits can be parsed, even by an unoptimised build.
/// Only the pages that get used cost memory.
const STACK_SIZE: usize = 1 << 30;

/// The offset of a token that is nested beyond the limits.
pub(crate) fn too_deep(stream: &TokenStream) -> Option<usize> {
    let mut pending = vec![(stream.clone(), 0)];
    while let Some((stream, outer_depth)) = pending.pop() {
        let tokens: Vec<_> = stream.into_iter().collect();
        let mut depth = outer_depth;
        // A comma unwinds only as far as an open list of generics or of closure parameters.
        let mut depth_of_list = outer_depth;
        for (index, token) in tokens.iter().enumerate() {
            let previous = tokens.get(index.wrapping_sub(1));
            if token.is_punct(';')
                || starts_with_operator(&tokens[index..], "=>")
                || starts_item(previous, token)
            {
                (depth, depth_of_list) = (outer_depth, outer_depth);
            } else if token.is_punct(',') || previous.is_punct('#') {
                depth = if token.is_punct(',') {
                    depth_of_list
                } else {
                    depth - 1
                };
            } else {
                depth += 1;
            }
            if (token.is_punct('<') || token.is_punct('|')) && may_open_list(&tokens[..index]) {
                depth_of_list = depth;
            }
            if depth > LONGEST_CHAIN {
                return Some(token.range().start);
            }
            if let TokenTree::Group(group) = token {
                pending.push((group.stream(), depth + BRACKET_COST));
            }
        }
    }
    None
}

fn starts_item(previous: Option<&TokenTree>, token: &TokenTree) -> bool {
    let continues = token.is_any_word(&["as", "else", "in"]);
    let may_start = matches!(token, TokenTree::Ident(_)) && !continues;
    previous.delimited(Delimiter::Brace).is_some() && may_start
}

/// After a literal, `<`, `<<` and `|` are operators, as in a long table of `1 << 3`.
fn may_open_list(before: &[TokenTree]) -> bool {
    let operand = before
        .iter()
        .rev()
        .take(2)
        .find(|token| !token.is_punct('<'));
    !matches!(operand, Some(TokenTree::Literal(_)))
}

/// Starts a thread that has the stack for deep code, and frees the lexer's memory when it ends.
pub(crate) fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Result<ScopedJoinHandle<'scope, T>> {
    let builder = Builder::new().stack_size(STACK_SIZE);
    let thread = builder.spawn_scoped(scope, work);
    thread.map_err(|error| Error::Setup(format!("cannot start a thread: {error}")))
}
