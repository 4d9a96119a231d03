//! Keeping the solution's lint levels from applying to the libraries.

use std::collections::BTreeSet;

use super::Linker;
use crate::package::SOLUTION;
use crate::tokens::{Attribute, Token, arguments_of, comma_separated, extent};

impl Linker<'_> {
    /// The lints that the libraries must allow. `forbid` becomes `deny`, so that they can.
    pub(super) fn confine_lints(&mut self) -> BTreeSet<String> {
        let tree = self.tree;
        let mut allowed = BTreeSet::from(["warnings".to_owned()]);
        let tokens: Vec<_> = tree[tree.root_node(SOLUTION)]
            .tokens
            .clone()
            .into_iter()
            .collect();
        for attribute in tokens.chunks(3).filter_map(Attribute::at) {
            let Some(lints) = arguments_of(&attribute.content, "deny")
                .or_else(|| arguments_of(&attribute.content, "forbid"))
            else {
                continue;
            };
            if attribute.content[0].is_word("forbid") && !self.names.modules().is_empty() {
                self.edits.replace(attribute.content[0].range(), "deny");
            }
            let names = comma_separated(&lints)
                .filter(|lint| lint.len() == 1 && !lint[0].is_word("warnings"));
            allowed.extend(names.map(|lint| tree.text.as_str()[extent(lint)].to_owned()));
        }
        allowed
    }
}
