//! Finding the items that macro calls define.

use proc_macro2::TokenStream;

use super::collect::Position;
use super::{Def, Keep, Kind, Namespace, NodeId, Tree};
use crate::error::{Error, Result};
use crate::macro_rules::{self, Fuel};
use crate::mention::Usage;
use crate::nesting;

/// Well past the compiler's own recursion limit of 128.
const DEEPEST_EXPANSION: usize = 1024;

/// Why a call was not expanded.
enum Failure {
    Unclear,
    TooMuch,
}

impl Tree<'_> {
    /// Imports can lead to macros and macros can define imports, so the two take turns.
    pub(super) fn resolve_and_expand(&mut self) -> Result<()> {
        let mut fuel = Fuel::full();
        let mut waiting = self.invocations_from(0);
        let mut are_imports_resolved = false;
        loop {
            let nodes_before = self.nodes.len();
            waiting = self.expand_all(waiting, 0, &mut fuel)?;
            if are_imports_resolved && self.nodes.len() == nodes_before {
                return Ok(());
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
    ) -> Result<Vec<NodeId>> {
        let mut waiting = Vec::new();
        for invocation in invocations {
            let first_new = self.nodes.len();
            let candidates = self.candidate_rules(invocation);
            if candidates.is_empty() {
                waiting.push(invocation);
                continue;
            }
            match self.expand(invocation, &candidates, fuel) {
                Ok(()) if depth < DEEPEST_EXPANSION => {
                    self.nodes[invocation.0].keep = Keep::WhenNeeded;
                    waiting.extend(self.expand_all(
                        self.invocations_from(first_new),
                        depth + 1,
                        fuel,
                    )?);
                }
                // Left to the compiler, a macro that doubles its arguments would take all memory.
                Err(Failure::TooMuch) if depth > 0 => {
                    let message = format!(
                        "this macro keeps calling itself: the limits are {} steps, and {} tokens in one expression",
                        Fuel::STEPS,
                        nesting::LONGEST_CHAIN
                    );
                    return Err(Error::unsupported(
                        self.text,
                        self[invocation].offset,
                        message,
                    ));
                }
                // The call stays, with all that it may need.
                _ => {}
            }
        }
        Ok(waiting)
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
    ) -> std::result::Result<(), Failure> {
        let Kind::Invocation {
            arguments,
            position,
            ..
        } = &self[invocation].kind
        else {
            return Err(Failure::Unclear);
        };
        let mut position: Position = self.within(invocation, *position);
        position.generated_at = Some(self[invocation].offset);
        position.is_conditional |= candidates.len() > 1;
        let mut items = Vec::new();
        for rules in candidates {
            let expansion = macro_rules::expand(rules, arguments, fuel);
            if fuel.is_spent() || expansion.as_ref().and_then(nesting::too_deep).is_some() {
                return Err(Failure::TooMuch);
            }
            let file = expansion.and_then(|tokens| syn::parse2::<syn::File>(tokens).ok());
            items.extend(file.ok_or(Failure::Unclear)?.items);
        }
        self.collect(items, position);
        Ok(())
    }
}
