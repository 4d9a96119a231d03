//! Items inside the blocks of other items.

use std::mem::take;

use syn::visit_mut::VisitMut;

use super::Position;
use crate::tree::{NodeId, Tree};

/// Takes the items out of every block that it visits.
pub(super) struct ItemTaker(Vec<syn::Item>);

impl VisitMut for ItemTaker {
    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        for statement in take(&mut block.stmts) {
            match statement {
                syn::Stmt::Item(item) => self.0.push(item),
                mut other => {
                    self.visit_stmt_mut(&mut other);
                    block.stmts.push(other);
                }
            }
        }
    }
}

/// The items in the blocks that `visit` leads to, which lose them.
pub(super) fn take_items(visit: impl FnOnce(&mut ItemTaker)) -> Vec<syn::Item> {
    let mut taker = ItemTaker(Vec::new());
    visit(&mut taker);
    taker.0
}

impl Tree<'_> {
    /// Gives `node` one scope for the `items` of all its blocks. That scope hides nothing.
    pub(super) fn nested_items(&mut self, node: NodeId, items: Vec<syn::Item>, position: Position) {
        if items.is_empty() {
            return;
        }
        let scope = self.inner_scope(node, position.scope, true);
        self.nodes[node.0].scope = scope;
        let macros_end = self[node]
            .range
            .as_ref()
            .map_or(self[node].offset + 1, |range| range.end);
        self.collect(
            items,
            Position {
                scope,
                macros_end,
                ..self.within(node, position)
            },
        );
    }
}
