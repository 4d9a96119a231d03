//! Macro definitions, and calls in the place of items.

use std::cell::OnceCell;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use super::{Position, attribute};
use crate::mention::{Mention, Path, Usage};
use crate::tokens::{Token, name_of};
use crate::tree::{Binding, Keep, Kind, MacroDefinition, Namespace, NodeId, TextualMacro, Tree};

impl Tree<'_> {
    pub(super) fn macro_item(&mut self, item: syn::ItemMacro, position: Position) -> Option<()> {
        let tokens = item.to_token_stream();
        if let Some(ident) = &item.ident {
            let export = attribute(&item.attrs, "macro_export").map(|export| {
                export.pound_token.span.byte_range().start
                    ..export.bracket_token.span.close().byte_range().end
            });
            return self.definition(
                MacroDefinition {
                    name: name_of(ident),
                    rules: item.mac.tokens,
                    export,
                    arms: OnceCell::new(),
                },
                tokens,
                position,
            );
        }
        let path = Path::of_syntax(&item.mac.path)?;
        let (keep, statics) = match path.last() {
            Some("thread_local") => (Keep::WhenNeeded, static_names(&item.mac.tokens)),
            Some("compile_error") => (Keep::WithParent, Vec::new()),
            // Until it is expanded, nothing is known of what it does.
            _ => (Keep::WithCrate, Vec::new()),
        };
        let node = self.add(
            Kind::Invocation {
                path,
                arguments: item.mac.tokens,
                position,
            },
            tokens,
            position,
        )?;
        self.nodes[node.0].keep = keep;
        for name in statics {
            self.bind(
                position.scope,
                name,
                Binding {
                    node,
                    namespaces: &[Namespace::Value],
                    private_to: None,
                },
            );
        }
        Some(())
    }

    fn definition(
        &mut self,
        definition: MacroDefinition,
        tokens: TokenStream,
        position: Position,
    ) -> Option<()> {
        let (name, is_exported) = (definition.name.clone(), definition.export.is_some());
        let node = self.add(Kind::Macro(definition), tokens, position)?;
        if is_exported {
            let root = self.roots[self.crate_id(node)].scope;
            self.bind(
                root,
                name.clone(),
                Binding {
                    node,
                    namespaces: &[Namespace::Macro],
                    private_to: None,
                },
            );
        }
        let textual = self.textual_macro(node, position);
        self.textual_macros.entry(name).or_default().push(textual);
        Some(())
    }

    fn textual_macro(&self, node: NodeId, position: Position) -> TextualMacro {
        let scope = &self[position.scope];
        let start = if scope.is_block {
            self[scope.owner].offset
        } else {
            self[node].offset
        };
        let is_firm =
            !scope.is_block && !self[node].is_conditional && position.generated_at.is_none();
        TextualMacro {
            node,
            reach: start..position.macros_end,
            is_firm,
        }
    }
}

fn static_names(arguments: &TokenStream) -> Vec<String> {
    let tokens: Vec<TokenTree> = arguments.clone().into_iter().collect();
    let declares = |three: &&[TokenTree]| three[0].is_word("static") && three[2].is_punct(':');
    tokens
        .windows(3)
        .filter(declares)
        .filter_map(|three| three[1].name())
        .collect()
}

/// Whether code calls a macro that is more than an assertion.
pub(super) fn may_define_items(mentions: &[Mention]) -> bool {
    mentions.iter().any(|mention| {
        matches!(mention, Mention::Path(path, Usage::Call(_)) if !matches!(path.last(), Some("assert" | "panic")))
    })
}
