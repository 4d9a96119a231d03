//! Expanding `macro_rules!` macros, to learn which items a call defines.
//!
//! An expansion is only ever read. The bundle holds the call, so hygiene plays no part here.

mod fragment;
mod matching;
mod pattern;
mod transcribing;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::tokens::{Token, inside};
use pattern::Pattern;

/// The work that expanding may still take. It stops macros that recurse or grow without end.
pub(crate) struct Fuel(usize);

impl Fuel {
    /// About one for each token that is matched or written.
    pub(crate) const STEPS: usize = 2_000_000;

    pub(crate) fn full() -> Self {
        Self(Self::STEPS)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    fn burn(&mut self, amount: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(amount);
        (self.0 > 0).then_some(())
    }
}

/// What a macro with these `rules` makes of `arguments`; `None` if that could not be worked out.
pub(crate) fn expand(
    rules: &TokenStream,
    arguments: &TokenStream,
    fuel: &mut Fuel,
) -> Option<TokenStream> {
    let rules: Vec<_> = rules.clone().into_iter().collect();
    let arguments: Vec<_> = arguments.clone().into_iter().collect();
    for rule in rules.split(|token| token.is_punct(';')) {
        let [
            TokenTree::Group(matcher),
            _,
            _,
            TokenTree::Group(transcriber),
        ] = rule
        else {
            continue;
        };
        if let Some(captures) =
            matching::whole(&Pattern::list(&inside(matcher), true), &arguments, fuel)
        {
            let tokens =
                transcribing::list(&Pattern::list(&inside(transcriber), false), &captures, fuel)?;
            return Some(without_invisible_brackets(tokens.into_iter().collect()));
        }
    }
    None
}

/// Fragments stay wrapped only where a further macro will match on them.
fn without_invisible_brackets(stream: TokenStream) -> TokenStream {
    let mut bare = TokenStream::new();
    let mut is_macro_body = false;
    for token in stream {
        let is_bang = token.is_punct('!');
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                bare.extend(without_invisible_brackets(group.stream()));
            }
            TokenTree::Group(group) if !is_macro_body => {
                bare.extend([refilled(&group, without_invisible_brackets(group.stream()))]);
            }
            token => bare.extend([token]),
        }
        is_macro_body = is_bang;
    }
    bare
}

fn refilled(group: &Group, content: TokenStream) -> TokenTree {
    let mut refilled = Group::new(group.delimiter(), content);
    refilled.set_span(group.span());
    refilled.into()
}
