//! The syntax of old editions that later ones reject or read differently, and no lint finds.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::text::Edits;
use crate::tokens::{MacroUse, Token, comma_separated, inside, starts_with_operator};

/// The edits after which a macro's `rules`, of an edition before 2021, mean the same in later ones.
pub(super) fn modernise_rules(rules: &[TokenTree], edits: &mut Edits) {
    narrow_patterns(rules, edits);
    format_lone_messages(rules, edits);
}

/// Before 2021, a panic's only argument was no format string. Its lint has no fix inside a macro.
fn format_lone_messages(rules: &[TokenTree], edits: &mut Edits) {
    for (index, token) in rules.iter().enumerate() {
        if let Some(group) = token.group() {
            format_lone_messages(&inside(group), edits);
        }
        let Some(call) = MacroUse::at(&rules[index..]) else {
            continue;
        };
        let arguments = inside(call.body);
        let parts: Vec<_> = comma_separated(&arguments).collect();
        let (("panic" | "unreachable", [message]) | ("assert" | "debug_assert", [_, message])) =
            (call.name.as_str(), &parts[..])
        else {
            continue;
        };
        let is_repetition = |pair: &[TokenTree]| pair[0].is_punct('$') && pair[1].group().is_some();
        let is_plain_text = matches!(message, [only] if only.string().is_some_and(|text| !text.contains(['{', '}'])));
        if !is_plain_text && !arguments.windows(2).any(is_repetition) && !has_generic_comma(&parts)
        {
            edits.insert(message[0].range().start, "\"{}\", ");
        }
    }
}

/// Whether the first of `parts` ends inside a `::<A, B>`.
fn has_generic_comma(parts: &[&[TokenTree]]) -> bool {
    let first = parts[0];
    parts.len() > 1 && (0..first.len()).any(|index| starts_with_operator(&first[index..], "::<"))
}

/// Before 2021, `$p:pat` stopped at a `|`, as `pat_param` still does.
fn narrow_patterns(rules: &[TokenTree], edits: &mut Edits) {
    for (index, token) in rules.iter().enumerate() {
        match &rules[..=index] {
            [.., TokenTree::Group(group)] => narrow_patterns(&inside(group), edits),
            [.., dollar, _, colon, _]
                if dollar.is_punct('$') && colon.is_punct(':') && token.is_word("pat") =>
            {
                edits.replace(token.range(), "pat_param");
            }
            _ => {}
        }
    }
}

/// The edits after which `code`, of edition 2015, parses as 2018.
pub(super) fn modernise(code: TokenStream) -> Edits {
    let mut edits = Edits::default();
    walk(&code.into_iter().collect::<Vec<_>>(), &mut edits);
    edits
}

fn walk(tokens: &[TokenTree], edits: &mut Edits) {
    for (index, token) in tokens.iter().enumerate() {
        let starts_type = token.is_word("dyn") && tokens.get(index + 1).name().is_some();
        if let TokenTree::Group(group) = token {
            walk(&inside(group), edits);
        } else if token.is_any_word(&["async", "await", "dyn", "try"]) && !starts_type {
            edits.insert(token.range().start, "r#");
        } else if token.is_word("fn") && tokens.get(index + 1).name().is_some() {
            let parameters = outside_generics(&tokens[index..])
                .find_map(|(_, token)| token.delimited(Delimiter::Parenthesis));
            name_parameters(&parameters.map(inside).unwrap_or_default(), edits);
        }
    }
}

/// A trait's method could give a parameter's type alone.
fn name_parameters(parameters: &[TokenTree], edits: &mut Edits) {
    let commas = outside_generics(parameters)
        .filter(|(_, token)| token.is_punct(','))
        .map(|(index, _)| index);
    let mut start = 0;
    for end in commas.chain([parameters.len()]) {
        let parameter = &parameters[start..end];
        let is_colon = |index: usize| parameter.get(index).is_punct(':');
        let has_name = (1..parameter.len()).any(|index| {
            is_colon(index)
                && !is_colon(index - 1)
                && !starts_with_operator(&parameter[index..], "::")
        });
        let is_special = parameter.last().is_word("self")
            || parameter.last().is_punct('.')
            || parameter.iter().any(|token| token.is_punct('$'));
        if let Some(first) = parameter.first().filter(|_| !has_name && !is_special) {
            edits.insert(first.range().start, "_: ");
        }
        start = end + 1;
    }
}

fn outside_generics(tokens: &[TokenTree]) -> impl Iterator<Item = (usize, &TokenTree)> {
    let mut depth = 0_usize;
    tokens.iter().enumerate().filter(move |&(index, token)| {
        let closes = token.is_punct('>') && !tokens[..index].last().is_punct('-');
        depth = (depth + usize::from(token.is_punct('<'))).saturating_sub(usize::from(closes));
        depth == 0
    })
}
