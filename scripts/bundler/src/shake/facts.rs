//! Facts, and rules that keep a node once all their premises hold.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::tree::NodeId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fact<'a> {
    /// The node stays.
    Live(NodeId),
    /// Live code uses a member of this name, on some type.
    Called(&'a str),
    /// Live code has the trait in a bound or a type, so its methods work without an import.
    Ambient(NodeId),
}

struct Rule<'a> {
    premises: Vec<Fact<'a>>,
    node: NodeId,
}

#[derive(Default)]
pub(super) struct Facts<'a> {
    known: HashSet<Fact<'a>>,
    /// Each rule waits on one premise at a time, which keeps the whole linear.
    waiting: HashMap<Fact<'a>, Vec<Rule<'a>>>,
    unannounced: Vec<Fact<'a>>,
    barred: BTreeSet<NodeId>,
}

impl<'a> Facts<'a> {
    /// No facts yet, and the `barred` nodes never become live.
    pub(super) fn barring(barred: BTreeSet<NodeId>) -> Self {
        Self {
            barred,
            ..Self::default()
        }
    }

    pub(super) fn holds(&self, fact: Fact<'a>) -> bool {
        self.known.contains(&fact)
    }

    pub(super) fn establish(&mut self, fact: Fact<'a>) {
        let is_barred = matches!(fact, Fact::Live(node) if self.barred.contains(&node));
        if !is_barred && self.known.insert(fact) {
            self.unannounced.push(fact);
        }
    }

    pub(super) fn add_rule(&mut self, premises: Vec<Fact<'a>>, node: NodeId) {
        match premises.iter().find(|&&premise| !self.holds(premise)) {
            Some(&missing) => self
                .waiting
                .entry(missing)
                .or_default()
                .push(Rule { premises, node }),
            None => self.establish(Fact::Live(node)),
        }
    }

    /// A live node that has not been handed out yet.
    pub(super) fn next_live(&mut self) -> Option<NodeId> {
        loop {
            let fact = self.unannounced.pop()?;
            for Rule { premises, node } in self.waiting.remove(&fact).unwrap_or_default() {
                self.add_rule(premises, node);
            }
            if let Fact::Live(node) = fact {
                return Some(node);
            }
        }
    }
}
