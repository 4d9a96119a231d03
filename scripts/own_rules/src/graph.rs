//! Every position that some others reach, with its moves.

use std::fs;
use std::ops::Range;
use std::path::Path;

use probe::wire::{self, MORE, NOTHING};
use snippets::Side;

use crate::error::RulesError;

/// A position's number in a [`Graph`].
pub(crate) type Node = u32;

/// What the rules answered to [`Question::Graph`](wire::Question::Graph).
#[derive(Default)]
pub(crate) struct Graph {
    labels: Vec<String>,
    bounds: Vec<u32>,
    parts: Vec<u32>,
    points: Vec<i64>,
}

/// One move of a [`Graph`].
#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    marked: &'a [u32],
    pub points: i64,
}

impl Graph {
    /// The graph in `folder`, and the positions that were asked about.
    pub(crate) fn read(folder: &Path) -> Result<(Self, Vec<Node>), RulesError> {
        let labels = fs::read_to_string(folder.join(wire::LABELS))?;
        let graph = Self {
            labels: labels.lines().map(str::to_owned).collect(),
            bounds: numbers(folder, wire::BOUNDS, u32::from_le_bytes)?,
            parts: numbers(folder, wire::PARTS, u32::from_le_bytes)?,
            points: numbers(folder, wire::POINTS, i64::from_le_bytes)?,
        };
        Ok((graph, numbers(folder, wire::STARTS, u32::from_le_bytes)?))
    }

    /// Positions as the user typed them, before the rules have listed any move.
    pub(crate) fn unlisted(labels: Vec<String>) -> Self {
        Self {
            bounds: vec![0; labels.len() + 1],
            labels,
            ..Self::default()
        }
    }

    pub(crate) fn nodes(&self) -> Range<Node> {
        0..self.labels.len() as Node
    }

    pub(crate) fn label(&self, node: Node) -> &str {
        &self.labels[node as usize]
    }

    pub(crate) fn has_moves(&self, node: Node) -> bool {
        !self.span(node).is_empty()
    }

    pub(crate) fn moves(&self, node: Node) -> impl Iterator<Item = Move<'_>> {
        let span = self.span(node);
        let moves = self.parts[span.clone()].split_inclusive(|part| part & MORE == 0);
        moves.scan(span.start, |index, marked| {
            let points = self.points.get(*index).copied().unwrap_or(0);
            *index += marked.len();
            Some(Move { marked, points })
        })
    }

    /// The nodes, each after all that it can reach. The error is a node on a cycle.
    pub(crate) fn ends_first(&self) -> Result<Vec<Node>, Node> {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            NotYet,
            OnTheLine,
            Done,
        }
        let (mut visits, mut order) = (vec![Visit::NotYet; self.labels.len()], Vec::new());
        let mut line = Vec::new();
        for root in self.nodes() {
            if visits[root as usize] == Visit::NotYet {
                line.push((root, self.span(root)));
            }
            while let Some((node, unseen)) = line.last_mut() {
                visits[*node as usize] = Visit::OnTheLine;
                let mut parts = unseen.map(|index| self.parts[index] & !MORE);
                match parts.find(|&part| part != NOTHING && visits[part as usize] != Visit::Done) {
                    Some(part) if visits[part as usize] == Visit::OnTheLine => return Err(part),
                    Some(part) => line.push((part, self.span(part))),
                    None => {
                        visits[*node as usize] = Visit::Done;
                        order.push(*node);
                        line.pop();
                    }
                }
            }
        }
        Ok(order)
    }

    fn span(&self, node: Node) -> Range<usize> {
        self.bounds[node as usize] as usize..self.bounds[node as usize + 1] as usize
    }
}

impl Move<'_> {
    /// What it leaves.
    pub(crate) fn parts(self) -> impl Iterator<Item = Node> {
        let parts = self.marked.iter().map(|part| part & !MORE);
        parts.filter(|&part| part != NOTHING)
    }

    /// Whose move it is, in a partisan game.
    pub(crate) fn side(self) -> Side {
        if self.points > 0 {
            Side::Left
        } else {
            Side::Right
        }
    }

    /// What it leaves, in a form whose moves never split a position.
    pub(crate) fn next(self) -> Node {
        self.marked[0]
    }
}

fn numbers<T, const N: usize>(
    folder: &Path,
    name: &str,
    number: impl Fn([u8; N]) -> T,
) -> Result<Vec<T>, RulesError> {
    let bytes = fs::read(folder.join(name))?;
    Ok(bytes.as_chunks().0.iter().copied().map(number).collect())
}
