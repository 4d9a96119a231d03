//! Graphs as edges and lone vertices: `0-1 1-2 5`.

use std::collections::{BTreeMap, BTreeSet};

use snippets::games::graph::Graph;

use super::text::{Word, joined, move_words, not_a_move, shortened};
use crate::games::error::Read;

pub(in crate::games) type Edge = (usize, usize);

pub(in crate::games) fn read(words: &[impl AsRef<str>]) -> Read<Graph> {
    let (mut edges, mut lone) = (Vec::new(), Vec::new());
    for word in words.iter().map(AsRef::as_ref) {
        match (edge(word), word.parse()) {
            (Some(edge), _) => edges.push(edge),
            (_, Ok(vertex)) => lone.push(vertex),
            _ => {
                return Err(format!(
                    "{word:?} is neither an edge such as 0-1 nor a vertex"
                ));
            }
        }
    }
    Ok(Graph::new(edges, lone))
}

pub(in crate::games) fn edge(word: &str) -> Option<Edge> {
    let (a, b) = word.split_once('-')?;
    Some((a.parse().ok()?, b.parse().ok()?))
}

/// The edges and the vertices that a move names. There is at least one vertex.
pub(in crate::games) fn read_move(text: &str) -> Read<Graph> {
    let named = read(&move_words(text)).ok();
    named
        .filter(|named| !named.vertices().is_empty())
        .ok_or_else(not_a_move)
}

/// The edges that a move names. One edge may go without its dash.
pub(in crate::games) fn read_edges(text: &str) -> Read<Vec<Edge>> {
    let words = move_words(text);
    let edges = match &words[..] {
        [] => None,
        [a, b] if !a.contains('-') => edge(&format!("{a}-{b}")).map(|edge| vec![edge]),
        _ => words.iter().map(|word| edge(word)).collect(),
    };
    edges.ok_or_else(not_a_move)
}

/// The place of `wanted` among `edges`, whichever way round it is.
pub(in crate::games) fn find(edges: &[Edge], wanted: Edge) -> Read<usize> {
    let (a, b) = wanted;
    let place = edges
        .iter()
        .position(|&edge| edge == (a, b) || edge == (b, a));
    place.ok_or_else(|| format!("there is no edge {a}-{b}"))
}

/// The edges in their order, and then the lone vertices.
pub(in crate::games) fn write(graph: &Graph) -> Vec<Word> {
    let ends = BTreeSet::from_iter(graph.edges().iter().flat_map(|(a, b)| [a, b]));
    let lone = graph
        .vertices()
        .iter()
        .filter(|vertex| !ends.contains(vertex));
    let edges = graph.edges().iter().map(|&edge| Word::Text(name(edge)));
    edges
        .chain(lone.map(|&vertex| Word::Number(vertex as u64)))
        .collect()
}

pub(in crate::games) fn name((a, b): Edge) -> String {
    format!("{a}-{b}")
}

/// Where each vertex leads, along the edges or also against them.
pub(in crate::games) fn neighbours(graph: &Graph, directed: bool) -> BTreeMap<usize, Vec<usize>> {
    let mut around = BTreeMap::from_iter(graph.vertices().iter().map(|&at| (at, Vec::new())));
    for &(a, b) in graph.edges() {
        around.entry(a).or_default().push(b);
        if !directed && a != b {
            around.entry(b).or_default().push(a);
        }
    }
    around
}

/// A line for each vertex, with `link` before its neighbours.
pub(in crate::games) fn draw(around: &BTreeMap<usize, Vec<usize>>, link: &str) -> Vec<String> {
    let line = |(vertex, others): (_, &Vec<_>)| match others[..] {
        [] => format!("{vertex}"),
        _ => format!("{vertex} {link} {}", joined(others, ", ")),
    };
    shortened(around.iter().map(line))
}

pub(in crate::games) fn move_cost(vertices: usize, edges: usize) -> u64 {
    1000 + 100 * (vertices + edges) as u64
}
