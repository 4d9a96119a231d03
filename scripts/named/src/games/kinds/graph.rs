//! The games that remove parts of a graph, and poset games.

use std::collections::BTreeSet;

use snippets::games::graph::Graph;
use snippets::games::{graph_arc, graph_connected, graph_edge, graph_node, poset};
use snippets::{Grundy, Play};

use super::nim::{MOST_LISTED, values_reason};
use crate::games::Word;
use crate::games::name::{Entry, built};
use crate::games::notation::edges::{self, Edge};
use crate::games::notation::{joined, not_a_move};
use crate::games::rules::{Notation, Read, Rules, Solved};

const EDGES: &str = "edges and lone vertices (0-1 1-2 5)";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "graph:connected",
        position: EDGES,
        rule: "remove any connected set of vertices",
        example: "graph:connected 0-1 0-2 0-3 5",
        build: |_| built(Removal::Connected),
    },
    Entry {
        pattern: "graph:arc",
        position: EDGES,
        rule: "remove both ends of an edge",
        example: "graph:arc 0-1 1-2 2-3 3-4 4-5",
        build: |_| built(Removal::Arc),
    },
    Entry {
        pattern: "graph:node",
        position: EDGES,
        rule: "remove a vertex and all its neighbours",
        example: "graph:node 0-1 1-2 2-3 3-4 7",
        build: |_| built(Removal::Node),
    },
    Entry {
        pattern: "graph:edge",
        position: EDGES,
        rule: "remove one or more edges of one vertex",
        example: "graph:edge 0-1 1-2 2-0 2-3",
        build: |_| built(Removal::Edges),
    },
    Entry {
        pattern: "poset",
        position: "edges from lower to higher, and lone elements (0-1 0-2 5)",
        rule: "remove an element and everything above it",
        example: "poset 0-1 0-2 1-3 2-3 5",
        build: |_| built(Removal::Upwards),
    },
];

/// What a move removes.
#[derive(PartialEq, Eq)]
enum Removal {
    Connected,
    Arc,
    Node,
    Edges,
    Upwards,
}

/// Calls the function of this name in the module of `$game`.
macro_rules! call {
    ($game:expr, $function:ident $arguments:tt) => {
        match $game {
            Removal::Connected => graph_connected::$function $arguments,
            Removal::Arc => graph_arc::$function $arguments,
            Removal::Node => graph_node::$function $arguments,
            Removal::Edges => graph_edge::$function $arguments,
            Removal::Upwards => poset::$function $arguments,
        }
    };
}

impl Rules for Removal {
    type State = Graph;

    fn moves(&self, graph: &Graph, visit: &mut dyn FnMut(Graph)) {
        call!(self, moves(graph, visit));
    }

    fn best_move(&self, graph: &Graph, play: Play, budget: u64) -> Solved<Option<Graph>> {
        Ok(call!(self, winning_move(graph, play, budget))?)
    }

    fn best_moves(&self, graph: &Graph, play: Play, budget: u64) -> Solved<Vec<Graph>> {
        Ok(call!(self, winning_moves(graph, play, budget))?)
    }

    fn grundy(&self, graph: &Graph, budget: u64) -> Option<Grundy> {
        call!(self, grundy(graph, budget)).ok()
    }

    fn reason(&self, graph: &Graph, play: Play, budget: u64) -> Option<String> {
        let parts = few_components(graph).filter(|_| play == Play::Normal)?;
        let budget = budget / parts.len() as u64;
        values_reason(parts.iter().map(|part| self.grundy(part, budget)), play)
    }
}

impl Notation for Removal {
    fn read(&self, words: &[&str]) -> Read<Graph> {
        let graph = edges::read(words)?;
        if *self == Self::Upwards && !poset::is_partial_order(&graph) {
            return Err("the edges have a cycle, so they are no partial order".to_owned());
        }
        Ok(graph)
    }

    fn write(&self, graph: &Graph) -> Vec<Word> {
        edges::write(graph)
    }

    fn draw(&self, graph: &Graph) -> Vec<String> {
        match self {
            Self::Upwards => edges::draw(&edges::neighbours(graph, true), "<"),
            _ => edges::draw(&edges::neighbours(graph, false), "--"),
        }
    }

    fn read_move(&self, graph: &Graph, text: &str) -> Read<Graph> {
        let removed = match self {
            Self::Edges => return without_edges(graph, &edges::read_edges(text)?),
            Self::Arc => match edges::read_edges(text)?[..] {
                [(a, b)] => edges::find(graph.edges(), (a, b)).map(|_| BTreeSet::from([a, b]))?,
                _ => return Err("name one edge".to_owned()),
            },
            Self::Connected => {
                let named = BTreeSet::from_iter(named_vertices(graph, text)?);
                let among_named = keeping(graph, |vertex| named.contains(vertex));
                if reached(&among_named, among_named.vertices()[0], false) != named {
                    return Err("those vertices are not connected".to_owned());
                }
                named
            }
            Self::Node | Self::Upwards => match named_vertices(graph, text)?[..] {
                [vertex] if *self == Self::Node => with_neighbours(graph, vertex),
                [element] => reached(graph, element, true),
                _ => return Err(not_a_move()),
            },
        };
        Ok(keeping(graph, |vertex| !removed.contains(vertex)))
    }

    fn write_move(&self, from: &Graph, to: &Graph) -> String {
        let is_gone = |vertex: &usize| to.vertices().binary_search(vertex).is_err();
        let gone = keeping(from, is_gone);
        let removed = BTreeSet::from_iter(gone.vertices().iter().copied());
        let chosen = match self {
            Self::Edges => joined(
                edges::missing(from.edges(), to.edges())
                    .into_iter()
                    .map(edges::name),
                " ",
            ),
            Self::Arc => edges::name((gone.vertices()[0], gone.vertices()[removed.len() - 1])),
            Self::Connected => joined(removed, " "),
            Self::Node => joined(
                removed
                    .iter()
                    .find(|&&at| with_neighbours(from, at) == removed),
                "",
            ),
            Self::Upwards => {
                let higher = BTreeSet::from_iter(gone.edges().iter().map(|&(_, higher)| higher));
                joined(&removed - &higher, "")
            }
        };
        format!("remove {chosen}")
    }

    fn move_help(&self, _: &Graph) -> &'static str {
        match self {
            Self::Connected => "`0 1 2` removes those vertices",
            Self::Arc => "`0-1` removes the ends of that edge",
            Self::Node => "`2` removes vertex 2 and its neighbours",
            Self::Edges => "`0-1 0-2` removes those edges",
            Self::Upwards => "`2` removes element 2 and all above it",
        }
    }

    fn size(&self, graph: &Graph) -> u128 {
        (graph.vertices().len() + graph.edges().len()) as u128
    }

    fn move_cost(&self, graph: &Graph) -> u64 {
        edges::move_cost(graph.vertices().len(), graph.edges().len())
    }
}

fn named_vertices(graph: &Graph, text: &str) -> Read<Vec<usize>> {
    let named = edges::read_move(text)?.vertices().to_vec();
    match named
        .iter()
        .find(|vertex| !graph.vertices().contains(vertex))
    {
        Some(absent) => Err(format!("there is no {absent}")),
        None => Ok(named),
    }
}

fn keeping(graph: &Graph, keep: impl Fn(&usize) -> bool) -> Graph {
    let edges = graph.edges().iter().filter(|(a, b)| keep(a) && keep(b));
    Graph::new(
        edges.copied(),
        graph.vertices().iter().copied().filter(&keep),
    )
}

fn without_edges(graph: &Graph, named: &[Edge]) -> Read<Graph> {
    let is_shared = |vertex| named.iter().all(|&(a, b)| a == vertex || b == vertex);
    if !is_shared(named[0].0) && !is_shared(named[0].1) {
        return Err("those edges share no vertex".to_owned());
    }
    let mut kept = graph.edges().to_vec();
    for &edge in named {
        kept.remove(edges::find(&kept, edge)?);
    }
    Ok(Graph::new(kept, graph.vertices().iter().copied()))
}

fn with_neighbours(graph: &Graph, vertex: usize) -> BTreeSet<usize> {
    let own = graph
        .edges()
        .iter()
        .filter(|&&(a, b)| a == vertex || b == vertex);
    own.flat_map(|&(a, b)| [a, b]).chain([vertex]).collect()
}

fn reached(graph: &Graph, start: usize, directed: bool) -> BTreeSet<usize> {
    let around = edges::neighbours(graph, directed);
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(at) = waiting.pop() {
        if seen.insert(at) {
            waiting.extend(&around[&at]);
        }
    }
    seen
}

/// The connected components, unless they are too many to list.
fn few_components(graph: &Graph) -> Option<Vec<Graph>> {
    let (mut rest, mut parts) = (graph.clone(), Vec::new());
    while let Some(&first) = rest.vertices().first() {
        if parts.len() == MOST_LISTED {
            return None;
        }
        let part = reached(&rest, first, false);
        parts.push(keeping(&rest, |vertex| part.contains(vertex)));
        rest = keeping(&rest, |vertex| !part.contains(vertex));
    }
    Some(parts)
}
