//! Settling `cfg` and `cfg_attr`, and dropping attributes that have no effect on a judge.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};

use super::file::{Context, Walk};
use super::modules::Folders;
use crate::cfg::Condition;
use crate::error::Result;
use crate::text::{Edits, Text};
use crate::tokens::{
    Attribute, MacroUse, Token, arguments_of, comma_separated, extent, inside,
    starts_with_operator, transcribers,
};

/// Attributes that only speak to a library's readers, or that only a crate's root may have.
const DROPPED_FROM_LIBRARIES: &[&str] = &[
    "clippy",
    "crate_name",
    "crate_type",
    "deny",
    "deprecated",
    "diagnostic",
    "doc",
    "forbid",
    "must_use",
    "no_std",
    "recursion_limit",
    "rustfmt",
    "type_length_limit",
    "warn",
];

/// One attribute's content, and the condition that `cfg_attr` puts it under.
pub(super) struct Meta {
    pub(super) condition: Condition,
    pub(super) content: Vec<TokenTree>,
}

impl Walk<'_, '_> {
    /// Handles the attributes that `tokens` start with, and says how many tokens that took.
    pub(super) fn attributes(
        &mut self,
        tokens: &[TokenTree],
        delimiter: Delimiter,
        context: Context,
        folders: &Folders,
    ) -> Result<usize> {
        let (mut run, rest) = Attribute::outer_run(tokens);
        let mut taken = tokens.len() - rest.len();
        if let Some(inner) = Attribute::at(tokens).filter(|attribute| attribute.is_inner) {
            taken = inner.length;
            run.push(inner);
        } else if context == Context::Code
            && delimiter == Delimiter::Brace
            && self.condition(&run) == Condition::Known(false)
            && let Some(length) = statement_length(tokens)
        {
            self.remove(&tokens[..length]);
            return Ok(length);
        }
        for attribute in &run {
            self.attribute(attribute, context, folders)?;
        }
        let has_local_inner_macros = |meta: &Meta| {
            arguments_of(&meta.content, "macro_export").is_some_and(|options| !options.is_empty())
        };
        if let Some(definition) =
            MacroUse::at(rest).filter(|_| self.metas(&run).iter().any(has_local_inner_macros))
        {
            transcribers(&inside(definition.body))
                .for_each(|rule| self.qualify_macro_calls(&inside(rule)));
        }
        Ok(taken)
    }

    /// Spells out what `local_inner_macros` means, since a bundle exports no macro.
    fn qualify_macro_calls(&mut self, tokens: &[TokenTree]) {
        for (index, token) in tokens.iter().enumerate() {
            let before = &tokens[index.saturating_sub(2)..index];
            let is_bare = !starts_with_operator(before, "::") && !before.last().is_punct('$');
            if let TokenTree::Group(group) = token {
                self.qualify_macro_calls(&inside(group));
            } else if is_bare
                && MacroUse::at(&tokens[index..]).is_some_and(|used| !used.is_definition)
            {
                self.edits.insert(token.range().start, "$crate::");
            }
        }
    }

    pub(super) fn remove(&mut self, tokens: &[TokenTree]) {
        self.edits.remove(self.text.with_own_lines(extent(tokens)));
    }

    /// When the thing that has these attributes exists.
    pub(super) fn condition(&self, attributes: &[Attribute]) -> Condition {
        let demand = |meta: Meta| {
            let demanded = self.demand(&meta.content)?;
            Some(Condition::any(vec![meta.condition.negated(), demanded]))
        };
        Condition::all(
            self.metas(attributes)
                .into_iter()
                .filter_map(demand)
                .collect(),
        )
    }

    /// The contents of `attributes`, with `cfg_attr` unwrapped.
    pub(super) fn metas(&self, attributes: &[Attribute]) -> Vec<Meta> {
        let mut metas = Vec::new();
        for attribute in attributes {
            self.unwrap_cfg_attr(&attribute.content, Condition::Known(true), &mut metas);
        }
        metas
    }

    /// Rewrites `attribute` to what remains of it.
    pub(super) fn attribute(
        &mut self,
        attribute: &Attribute,
        context: Context,
        folders: &Folders,
    ) -> Result<()> {
        // Conditions in a macro are settled where it is called, as they mean the caller's features.
        if context != Context::Code {
            let is_doc_comment = self.text.as_str()[attribute.range.clone()].starts_with('/');
            if is_doc_comment && context == Context::Transcriber && !self.loader.is_solution {
                self.edits
                    .remove(self.text.with_own_lines(attribute.range.clone()));
                return Ok(());
            }
            return self.tokens(&attribute.content, Delimiter::Bracket, context, folders);
        }
        match self.remains(std::slice::from_ref(attribute), folders)? {
            remains if remains.len() == 0 => self
                .edits
                .remove(self.text.with_own_lines(attribute.range.clone())),
            remains => self.edits.replace(attribute.range.clone(), remains),
        }
        Ok(())
    }

    /// What remains of `attributes`, as source.
    pub(super) fn remains(&mut self, attributes: &[Attribute], folders: &Folders) -> Result<Text> {
        let mut remains = Text::default();
        for attribute in attributes {
            if self.text.as_str()[attribute.range.clone()].starts_with('/') {
                if self.loader.is_solution {
                    remains.push_slice(self.text, attribute.range.clone());
                    remains.push_str(if attributes.len() > 1 { "\n" } else { "" });
                }
                continue;
            }
            for Meta { condition, content } in self.metas(std::slice::from_ref(attribute)) {
                let Some(content) = self.remaining_content(&content, folders)? else {
                    continue;
                };
                remains.push_str(if attribute.is_inner { "#![" } else { "#[" });
                remains.push(&match condition {
                    Condition::Known(_) => content.between("", "]"),
                    Condition::Open(predicate) => {
                        content.between(&format!("cfg_attr({predicate}, "), ")]")
                    }
                });
            }
        }
        Ok(remains)
    }

    fn remaining_content(
        &mut self,
        content: &[TokenTree],
        folders: &Folders,
    ) -> Result<Option<Text>> {
        if let Some(demanded) = self.demand(content) {
            return Ok(
                (demanded != Condition::Known(true)).then(|| format!("cfg({demanded})").into())
            );
        }
        if content.first().is_word("path") || !self.loader.is_solution && is_for_readers(content) {
            return Ok(None);
        }
        // The content may call a macro, as `#![doc = include_str!("README.md")]` does.
        let outer_edits = std::mem::take(&mut self.edits);
        self.tokens(content, Delimiter::Bracket, Context::Arguments, folders)?;
        let inner_edits: Edits = std::mem::replace(&mut self.edits, outer_edits);
        Ok(Some(self.text.edited_slice(extent(content), &inner_edits)))
    }

    /// What a `cfg` or `test` attribute demands.
    fn demand(&self, content: &[TokenTree]) -> Option<Condition> {
        if matches!(content, [only] if only.is_any_word(&["bench", "test"])) {
            return Some(Condition::Known(false));
        }
        Some(Condition::settle(
            &arguments_of(content, "cfg")?,
            &self.loader.krate.options,
        ))
    }

    fn unwrap_cfg_attr(&self, content: &[TokenTree], condition: Condition, metas: &mut Vec<Meta>) {
        let Some(arguments) = arguments_of(content, "cfg_attr") else {
            return metas.push(Meta {
                condition,
                content: content.to_vec(),
            });
        };
        let own = Condition::settle(&arguments, &self.loader.krate.options);
        let condition = Condition::all(vec![condition, own]);
        if condition != Condition::Known(false) {
            for inner in comma_separated(&arguments).skip(1) {
                self.unwrap_cfg_attr(inner, condition.clone(), metas);
            }
        }
    }
}

fn is_for_readers(content: &[TokenTree]) -> bool {
    // `allow` stays for the compiler's own lints, some of which are errors by default.
    let is_tools_lint = |lint: &[TokenTree]| lint.first().is_any_word(&["clippy", "rustdoc"]);
    content.first().is_any_word(DROPPED_FROM_LIBRARIES)
        || arguments_of(content, "allow")
            .is_some_and(|lints| comma_separated(&lints).all(is_tools_lint))
}

/// How many of `tokens` the item or statement at their start takes. Fields and arms are neither.
fn statement_length(tokens: &[TokenTree]) -> Option<usize> {
    let may_end =
        |token: &TokenTree| token.is_punct(';') || token.delimited(Delimiter::Brace).is_some();
    let whole_statement = |input: ParseStream| input.parse::<syn::Stmt>().map(drop);
    let mut ends = (1..=tokens.len()).filter(|&end| may_end(&tokens[end - 1]));
    // Past this many candidates it is cheaper to leave the code under a false condition.
    const CANDIDATES: usize = 8;
    ends.by_ref().take(CANDIDATES).find(|&end| {
        let goes_on = tokens.get(end).is_word("else") || tokens.get(end).is_punct('.');
        !goes_on
            && whole_statement
                .parse2(tokens[..end].iter().cloned().collect::<TokenStream>())
                .is_ok()
    })
}
