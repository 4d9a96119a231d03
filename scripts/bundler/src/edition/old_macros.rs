//! What the compiler cannot be asked about an old library's macro, where only newer code calls it.

use proc_macro2::TokenTree;

use crate::text::Text;
use crate::tokens::{MacroUse, Token, inside, lex};

/// Where an exported macro of `library` calls `.into_iter()`, which borrows an array before 2021.
pub(super) fn into_iter_calls(library: &Text) -> Vec<usize> {
    let mut found = Vec::new();
    if let Ok(tokens) = lex(library) {
        search(&Vec::from_iter(tokens), library.as_str(), false, &mut found);
    }
    found
}

fn search(tokens: &[TokenTree], library: &str, is_exported: bool, found: &mut Vec<usize>) {
    for (index, token) in tokens.iter().enumerate() {
        if let Some(group) = token.group() {
            // Linking has put an import in the place of `#[macro_export]`.
            let opens_export =
                MacroUse::at(&tokens[index.saturating_sub(3)..=index]).is_some_and(|it| {
                    it.is_definition && library.contains(&format!("use {};", it.name))
                });
            search(&inside(group), library, is_exported || opens_export, found);
        } else if is_exported && token.is_word("into_iter") && tokens[..index].last().is_punct('.')
        {
            found.push(token.range().start);
        }
    }
}
