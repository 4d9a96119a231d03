//! One attempt at a bundle: shaken, linked, and adjusted to the judge's editions.

use std::collections::BTreeSet;

use crate::arms;
use crate::compile::Rustc;
use crate::draft::Draft;
use crate::edition::{self, Fixes, Migration};
use crate::error::{Error, Remark, Result};
use crate::link::{Refusal, link};
use crate::shake::{Extent, Plan, Reach, shake};
use crate::target::Edition;
use crate::tree::{NodeId, Tree};

/// What an earlier candidate was shown to lack.
#[derive(Default)]
pub(crate) struct Restored {
    nodes: BTreeSet<NodeId>,
    all_arms: bool,
}

const OUR_FAULT: &str = "That is a fault in nimkit, not in your program; please report it";

impl Restored {
    pub(crate) fn add_nodes(&mut self, nodes: BTreeSet<NodeId>) {
        self.nodes.extend(nodes);
    }

    /// Restores every macro's arms. It is an error if that has been tried already.
    pub(crate) fn add_all_arms(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.all_arms, true) {
            return Err(Error::Setup(format!(
                "the bundle differs from your program, and nothing that was dropped explains why. {OUR_FAULT}"
            )));
        }
        Ok(())
    }

    pub(crate) fn notes(&self, tree: &Tree) -> Vec<Remark> {
        let note = |what| {
            format!(
                "the compiler showed that the program needs {what}, which nimkit had dropped and has put back. {OUR_FAULT}"
            )
        };
        let of_nodes = self
            .nodes
            .iter()
            .map(|&node| Remark::at(tree.text, tree[node].offset, note("this code")));
        of_nodes
            .chain(
                self.all_arms
                    .then(|| Remark::new(note("an arm of a macro"))),
            )
            .collect()
    }
}

pub(crate) struct Candidate {
    pub(crate) draft: Draft,
    pub(crate) nodes: BTreeSet<NodeId>,
    /// What was done to the draft after linking.
    pub(crate) fixes: Fixes,
    /// The judge's editions that it is for, oldest first. At least one.
    pub(crate) editions: Vec<Edition>,
    pub(crate) notes: Vec<Remark>,
}

impl Candidate {
    pub(crate) fn new(tree: &Tree, restored: &Restored, rustc: &Rustc) -> Result<Self> {
        let linked =
            |reach: &Reach| link(tree, reach).map_err(|refusals| Refusal::first_of(refusals, tree));
        let mut plan = Plan {
            kept: restored.nodes.clone(),
            ..Plan::default()
        };
        let mut reach = shake(tree, &plan);
        let mut migration = edition::migrate(&linked(&reach)?, rustc)?;
        if migration.unused_arms.is_none() {
            plan.extent = Extent::WhatIsReached;
            let wider = shake(tree, &plan);
            if !wider.live_nodes(tree).eq(reach.live_nodes(tree)) {
                migration = edition::migrate(&linked(&wider)?, rustc)?;
                reach = wider;
            }
        }
        let Migration {
            fixes,
            editions,
            notes,
            unused_arms,
        } = migration;
        if let Some(unused) = unused_arms.filter(|_| !restored.all_arms) {
            let offsets = unused
                .into_iter()
                .filter_map(|arm| tree.text.find(arm))
                .collect();
            plan.unused_arms = arms::removable(tree, &reach, &offsets);
        }
        if !plan.unused_arms.is_empty() {
            reach = shake(tree, &plan);
        }
        let mut draft = linked(&reach)?;
        fixes.apply(&mut draft);
        Ok(Self {
            draft,
            nodes: reach.live_nodes(tree).collect(),
            fixes,
            editions,
            notes,
        })
    }
}
