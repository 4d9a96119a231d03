//! A position of the user's game.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::atomic::{self, AtomicUsize};

use crate::analysis::Analysis;
use crate::graph::{Graph, Move, Node};

/// A graph with its analysis.
pub(crate) struct Solved {
    /// Tells graphs apart: each part of a sum has its own, and numbers its nodes in its own way.
    serial: usize,
    pub graph: Graph,
    pub analysis: Analysis,
}

/// Positions of the rules that are played side by side. With cycles or scores, the rules have made one
/// position of them all.
#[derive(Clone)]
pub struct Position {
    pub(crate) solved: Rc<Solved>,
    pub(crate) nodes: Vec<Node>,
}

impl Position {
    pub(crate) fn new(graph: Graph, analysis: Analysis, nodes: Vec<Node>) -> Self {
        static GRAPHS: AtomicUsize = AtomicUsize::new(0);
        let serial = GRAPHS.fetch_add(1, atomic::Ordering::Relaxed);
        let solved = Rc::new(Solved {
            serial,
            graph,
            analysis,
        });
        Self { solved, nodes }
    }

    pub(crate) fn at(&self, nodes: Vec<Node>) -> Self {
        let solved = Rc::clone(&self.solved);
        Self { solved, nodes }
    }

    /// Each move, with the index of the node that it is made in.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (usize, Move<'_>)> {
        let moves_of = |(index, &node)| self.solved.graph.moves(node).map(move |one| (index, one));
        self.nodes.iter().enumerate().flat_map(moves_of)
    }

    /// The position after a move. Of its parts with no move, one stays if there is nothing else.
    pub(crate) fn after(&self, (index, one): (usize, Move)) -> Self {
        let is_alive = |part: &Node| self.solved.graph.has_moves(*part);
        let mut nodes = self.nodes[..index].to_vec();
        nodes.extend(one.parts().filter(is_alive));
        if nodes.len() == index {
            nodes.extend(one.parts().next());
        }
        nodes.extend(&self.nodes[index + 1..]);
        self.at(nodes)
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().map(|&node| self.solved.graph.label(node))
    }

    fn key(&self) -> (usize, &[Node]) {
        (self.solved.serial, &self.nodes)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.labels()).join(" "))
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}
