//! The losing positions of three-heap Nim, beside the automaton that grows the same tree.

use std::collections::HashSet;

use snippets::games::ulam_warburton;

use super::error::PlotError;
use super::limits::LARGEST_TREE_HEAP;
use crate::axis::Axis;
use crate::ink;
use crate::picture::{Layer, Mark, Panel, Picture};

/// A link from a parent to its child, which appears `depth` steps from the root.
struct Edge {
    depth: u64,
    ends: [(i64, i64); 2],
}

impl Picture {
    /// The losing positions of Nim on three heaps with up to `2 * last` stones, in which no heap
    /// exceeds `last`, and as many steps of the Ulam-Warburton automaton.
    pub fn of_nim_tree(last: u64) -> Result<Self, PlotError> {
        if last > LARGEST_TREE_HEAP {
            return Err(PlotError::TreeTooLarge);
        }
        let is_below = |edge: &Edge| edge.ends[1].1 < -edge.ends[1].0.abs();
        let (fourth, three): (Vec<_>, _) = automaton_edges(last).into_iter().partition(is_below);
        let (reach, nim) = (i128::from(last), nim_edges(last));
        let nim = Panel {
            caption: Some(format!("Nim: {} losing positions (a, b, c)", nim.len() + 1)),
            is_square: true,
            x: Axis::over("a - b", [-reach, reach]),
            y: Axis::over("a + b - 2c", [-reach, 2 * reach]),
            layers: by_depth(&nim, last),
        };
        let mut automaton = Panel {
            caption: Some(format!(
                "Automaton: {} cells in 3 branches",
                three.len() + 1
            )),
            is_square: true,
            x: Axis::over("x", [-reach, reach]),
            y: Axis::over("y", [-reach, reach]),
            layers: by_depth(&three, last),
        };
        let fourth = Layer::new(lines(fourth.iter()), ink::PALE, "the fourth branch");
        automaton.layers.insert(0, fourth);
        let note = "Each step adds a stone to two heaps, or lights the cells that have one lit \
                    neighbour. Three of the automaton's four branches are the same tree as Nim's.";
        Ok(Self {
            title: "Three-heap Nim and the Ulam-Warburton automaton".to_owned(),
            notes: vec![note.to_owned()],
            panels: vec![nim, automaton],
        })
    }
}

/// Seen along (1, 1, 1). No position hides another: to add the same number to all three heaps of a
/// losing position spoils the XOR at that number's lowest bit.
fn nim_edges(last: u64) -> Vec<Edge> {
    let project = |heaps: [u64; 3]| {
        let [a, b, c] = heaps.map(u64::cast_signed);
        (a - b, a + b - 2 * c)
    };
    let lost = (0..=last).flat_map(|a| (0..=last).map(move |b| [a, b, a ^ b]));
    let edges = lost.filter_map(|heaps| {
        let ends = [ulam_warburton::nim_parent(heaps)?, heaps].map(project);
        let depth = heaps.iter().sum::<u64>() / 2;
        (depth <= last).then_some(Edge { depth, ends })
    });
    edges.collect()
}

fn automaton_edges(last: u64) -> Vec<Edge> {
    let stages = ulam_warburton::stages(last as usize + 1);
    let mut edges = Vec::new();
    for (depth, pair) in (1..).zip(stages.windows(2)) {
        let parents: HashSet<_> = pair[0].iter().collect();
        for &(x, y) in &pair[1] {
            let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let parent = around.into_iter().find(|cell| parents.contains(cell));
            edges.extend(parent.map(|parent| Edge {
                depth,
                ends: [parent, (x, y)],
            }));
        }
    }
    edges
}

/// The tree starts afresh at each power of two, so the ink changes there.
fn by_depth(edges: &[Edge], last: u64) -> Vec<Layer> {
    let starts = [1, 4, 8, 16, 32].into_iter().filter(|&from| from <= last);
    let layer = |(from, ink): (u64, _)| {
        let to = (2 * from - 1).max(3).min(last);
        let chosen = edges
            .iter()
            .filter(|edge| (from..=to).contains(&edge.depth));
        Layer::new(lines(chosen), ink, format!("steps {from} to {to}"))
    };
    let mut layers: Vec<_> = starts.zip(ink::KINDS).map(layer).collect();
    layers.push(Layer::new(
        Mark::Rings(vec![(0.0, 0.0)]),
        ink::LOSS,
        "the start",
    ));
    layers
}

fn lines<'a>(edges: impl Iterator<Item = &'a Edge>) -> Mark {
    let line = |edge: &Edge| edge.ends.map(|(x, y)| (x as f64, y as f64));
    Mark::Lines(edges.map(line).collect())
}
