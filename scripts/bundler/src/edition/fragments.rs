//! Where the edition decides which arm of a macro is taken.

use proc_macro2::{Delimiter, TokenTree};

use crate::target::Edition;
use crate::text::Text;
use crate::tokens::{MacroUse, Token, inside, lex};

/// Whether a macro of `text` may take another arm in the edition `older` than in its `own`.
pub(super) fn may_match_otherwise(text: &Text, own: Edition, older: Edition) -> bool {
    let has = |kind: &str| {
        [":", ": "]
            .iter()
            .any(|colon| text.as_str().contains(&format!("{colon}{kind}")))
    };
    let spans = |edition| older < edition && edition <= own;
    spans(Edition::E2021) && has("pat") || spans(Edition::E2024) && has("expr")
}

/// Whether `text` gives a macro what only the `expr` of edition 2024 matches: `_` or `const {}`.
pub(super) fn passes_new_expression(text: &Text) -> bool {
    fn search(tokens: &[TokenTree], is_argument: bool) -> bool {
        tokens.iter().enumerate().any(|(index, token)| match token {
            TokenTree::Group(group) => {
                let is_call = MacroUse::at(&tokens[index.saturating_sub(2)..=index]).is_some();
                search(&inside(group), is_argument || is_call)
            }
            _ => {
                is_argument
                    && (token.is_word("_")
                        || token.is_word("const")
                            && tokens.get(index + 1).delimited(Delimiter::Brace).is_some())
            }
        })
    }
    lex(text).is_ok_and(|tokens| search(&Vec::from_iter(tokens), false))
}
