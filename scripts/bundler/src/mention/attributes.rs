//! What attributes refer to.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenTree};

use super::{Mention, Path, Scanner, Usage, in_macro};
use crate::tokens::{Attribute, Token, arguments_of, comma_separated};

/// An attribute at its place, for the case that it turns out to be a procedural macro.
#[derive(Debug)]
pub(crate) struct Annotation {
    /// The whole `#[...]`.
    pub(crate) range: Range<usize>,
    /// The predicates of the `cfg_attr` that it stands in.
    pub(crate) conditions: Vec<Vec<TokenTree>>,
    /// The item that it is on, without attributes.
    pub(crate) item: Vec<TokenTree>,
}

impl Scanner {
    /// Reads the `attribute` that `tokens` start with.
    pub(super) fn attribute(&mut self, attribute: &Attribute, tokens: &[TokenTree]) {
        self.meta(&attribute.content, &[], attribute, tokens);
    }

    fn meta(
        &mut self,
        meta: &[TokenTree],
        conditions: &[Vec<TokenTree>],
        attribute: &Attribute,
        tokens: &[TokenTree],
    ) {
        if let Some(predicate) = arguments_of(meta, "cfg") {
            self.mentions.push(Mention::Condition(predicate));
        } else if let Some(arguments) = arguments_of(meta, "cfg_attr") {
            let mut parts = comma_separated(&arguments);
            let predicate = parts.next().unwrap_or_default().to_vec();
            self.mentions.push(Mention::Condition(predicate.clone()));
            let conditions = [conditions, &[predicate]].concat();
            parts.for_each(|inner| self.meta(inner, &conditions, attribute, tokens));
        } else if let Some(derives) = arguments_of(meta, "derive") {
            comma_separated(&derives)
                .for_each(|derive| self.meta(derive, conditions, attribute, tokens));
        } else if let Some((path, length)) = meta.first().and_then(|_| Path::at(meta)) {
            let item = if path.bare_name() == Some("doc") {
                &[]
            } else {
                annotated_item(tokens)
            };
            let annotation = Annotation {
                range: attribute.range.clone(),
                conditions: conditions.to_vec(),
                item: item.to_vec(),
            };
            self.mentions
                .push(Mention::Path(path, Usage::Attribute(Box::new(annotation))));
            // Only a macro call can refer to something here, as in `#[export_name = name!()]`.
            if meta[length..].iter().any(|token| token.is_punct('!')) {
                self.mentions
                    .extend(in_macro(meta[length..].iter().cloned().collect()));
            }
        }
    }
}

fn annotated_item(tokens: &[TokenTree]) -> &[TokenTree] {
    // Enough for any signature, and it keeps a long list of annotated fields linear.
    const LONGEST_HEADER: usize = 256;
    let (_, item) = Attribute::outer_run(tokens);
    let is_end =
        |token: &TokenTree| token.is_punct(';') || token.delimited(Delimiter::Brace).is_some();
    item.iter()
        .take(LONGEST_HEADER)
        .position(is_end)
        .map_or(&[], |last| &item[..=last])
}
