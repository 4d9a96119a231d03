//! Finding the items that macro calls define.

use proc_macro2::TokenStream;

use super::collect::Position;
use super::{Def, Keep, Kind, Namespace, NodeId, Tree};
use crate::macro_rules::{self, Fuel};
use crate::mention::Usage;
use crate::nesting;

/// Well past the compiler's own recursion limit of 128.
const DEEPEST_EXPANSION: usize = 1024;

impl Tree<'_> {
    /// Imports can lead to macros and macros can define imports, so the two take turns.
    pub(super) fn resolve_and_expand(&mut self) {
        let mut fuel = Fuel::full();
        let mut waiting = self.invocations_from(0);
        let mut are_imports_resolved = false;
        loop {
            let nodes_before = self.nodes.len();
            waiting = self.expand_all(waiting, 0, &mut fuel);
            if are_imports_resolved && self.nodes.len() == nodes_before {
                return;
            }
            self.resolve_imports();
            are_imports_resolved = true;
        }
    }

    fn invocations_from(&self, first: usize) -> Vec<NodeId> {
        let nodes = (first..self.nodes.len()).map(NodeId);
        nodes
            .filter(|&node| matches!(self[node].kind, Kind::Invocation { .. }))
            .collect()
    }

    /// Expands `invocations` in order, and returns those whose macro is not known yet.
    fn expand_all(
        &mut self,
        invocations: Vec<NodeId>,
        depth: usize,
        fuel: &mut Fuel,
    ) -> Vec<NodeId> {
        let mut waiting = Vec::new();
        for invocation in invocations {
            let first_new = self.nodes.len();
            let candidates = self.candidate_rules(invocation);
            if candidates.is_empty() {
                waiting.push(invocation);
            } else if depth < DEEPEST_EXPANSION
                && self.expand(invocation, &candidates, fuel).is_some()
            {
                self.nodes[invocation.0].keep = Keep::WhenNeeded;
                waiting.extend(self.expand_all(self.invocations_from(first_new), depth + 1, fuel));
            }
        }
        waiting
    }

    /// The rules of each macro that `invocation` may call.
    fn candidate_rules(&self, invocation: NodeId) -> Vec<TokenStream> {
        let Kind::Invocation { path, .. } = &self[invocation].kind else {
            return Vec::new();
        };
        let defs = self
            .resolve(invocation, path, &Usage::Plain, &[Namespace::Macro])
            .defs;
        let rules =
            defs.into_iter()
                .filter_map(Def::node)
                .filter_map(|node| match &self[node].kind {
                    Kind::Macro(definition) => Some(definition.rules.clone()),
                    _ => None,
                });
        rules.collect()
    }

    fn expand(
        &mut self,
        invocation: NodeId,
        candidates: &[TokenStream],
        fuel: &mut Fuel,
    ) -> Option<()> {
        let Kind::Invocation {
            arguments,
            position,
            ..
        } = &self[invocation].kind
        else {
            return None;
        };
        let mut position: Position = self.within(invocation, *position);
        position.generated_at = Some(self[invocation].offset);
        position.is_conditional |= candidates.len() > 1;
        let mut items = Vec::new();
        for rules in candidates {
            let expansion = macro_rules::expand(rules, arguments, fuel)
                .filter(|tokens| nesting::too_deep(tokens).is_none())?;
            items.extend(syn::parse2::<syn::File>(expansion).ok()?.items);
        }
        self.collect(items, position);
        Some(())
    }
}
