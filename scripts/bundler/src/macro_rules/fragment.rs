//! How far a fragment such as `$e:expr` reaches.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};

use super::Fuel;
use crate::tokens::{Token, first_token_length};

/// How many of `tokens` a fragment of this `kind` takes.
pub(super) fn length(kind: &str, tokens: &[TokenTree], fuel: &mut Fuel) -> Option<usize> {
    let first = tokens.first();
    let parser: fn(ParseStream) -> syn::Result<()> = match kind {
        "tt" => return first.map(|_| first_token_length(tokens)),
        "ident" => return first.name().filter(|name| name != "_").map(|_| 1),
        "lifetime" => return (first.is_punct('\'') && tokens.len() > 1).then_some(2),
        "vis"
            if first
                .delimited(Delimiter::None)
                .is_some_and(|group| group.stream().is_empty()) =>
        {
            return Some(1);
        }
        "vis" => |input| input.parse::<syn::Visibility>().map(drop),
        "block" => |input| input.parse::<syn::Block>().map(drop),
        "expr" | "expr_2021" => |input| input.parse::<syn::Expr>().map(drop),
        "item" => |input| input.parse::<syn::Item>().map(drop),
        "literal" => |input| input.parse::<syn::Lit>().map(drop),
        "meta" => |input| input.parse::<syn::Meta>().map(drop),
        "pat" => |input| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        "pat_param" => |input| syn::Pat::parse_single(input).map(drop),
        "path" => |input| input.parse::<syn::Path>().map(drop),
        "ty" => |input| input.parse::<syn::Type>().map(drop),
        // The compiler's `stmt` ends before a semicolon, which syn's does not.
        "stmt" => {
            return first.map(|_| {
                tokens
                    .iter()
                    .take_while(|token| !token.is_punct(';') && !token.is_punct(','))
                    .count()
            });
        }
        _ => return None,
    };
    parsed_length(parser, tokens, fuel)
}

/// Parses ever longer starts of `tokens`, since syn reads all that it is given.
fn parsed_length(
    parser: fn(ParseStream) -> syn::Result<()>,
    tokens: &[TokenTree],
    fuel: &mut Fuel,
) -> Option<usize> {
    // The parser looks at most this far ahead before it decides to stop.
    const LOOKAHEAD: usize = 4;
    let count_rest = |input: ParseStream| {
        parser(input)?;
        Ok(input.parse::<TokenStream>()?.into_iter().count())
    };
    let mut width = 16;
    loop {
        let window = &tokens[..width.min(tokens.len())];
        fuel.burn(window.len())?;
        let rest = count_rest.parse2(window.iter().cloned().collect()).ok();
        if window.len() == tokens.len() || rest >= Some(LOOKAHEAD) {
            return window.len().checked_sub(rest?);
        }
        width *= 4;
    }
}
