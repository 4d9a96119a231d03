//! The games that remove parts of a graph, and poset games.

use std::collections::BTreeSet;

use snippets::Play;
use snippets::game::Game;
use snippets::games::graph::Graph;
use snippets::games::graph_arc::{self, ArcKayles};
use snippets::games::graph_connected::ConnectedSets;
use snippets::games::graph_edge::EdgeNim;
use snippets::games::graph_node::{self, NodeKayles};
use snippets::games::poset::{self, Poset};

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::error::Read;
use crate::games::interface::{Answers, Notation, if_legal};
use crate::games::notation::edges;
use crate::games::notation::text::{Word, joined, not_a_move};
use crate::games::reasons::{MOST_LISTED, values_reason};
use crate::games::scene::{Drawing, Layout, Scene, Target};

const EDGES: &str = "edges and lone vertices (0-1 1-2 5)";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "graph:connected",
        position: EDGES,
        rule: "remove any connected set of vertices",
        example: "graph:connected 0-1 0-2 0-3 5",
        abilities: Abilities::SHAPE,
        build: |_| built(ConnectedSets),
    },
    Entry {
        pattern: "graph:arc",
        position: EDGES,
        rule: "remove both ends of an edge",
        example: "graph:arc 0-1 1-2 2-3 3-4 4-5",
        abilities: Abilities::SHAPE,
        build: |_| built(ArcKayles),
    },
    Entry {
        pattern: "graph:node",
        position: EDGES,
        rule: "remove a vertex and all its neighbours",
        example: "graph:node 0-1 1-2 2-3 3-4 7",
        abilities: Abilities::SHAPE,
        build: |_| built(NodeKayles),
    },
    Entry {
        pattern: "graph:edge",
        position: EDGES,
        rule: "remove one or more edges of one vertex",
        example: "graph:edge 0-1 1-2 2-0 2-3",
        abilities: Abilities::SHAPE,
        build: |_| built(EdgeNim),
    },
    Entry {
        pattern: "poset",
        position: "edges from lower to higher, and lone elements (0-1 0-2 5)",
        rule: "remove an element and everything above it",
        example: "poset 0-1 0-2 1-3 2-3 5",
        abilities: Abilities::SHAPE,
        build: |_| built(Poset),
    },
];

/// How the moves of one of these games are typed.
trait OnGraph: Game<Position = Graph> + 'static {
    const MOVE_HELP: &str;
    const TARGET: Target;
    /// Whether the edges go from lower to higher.
    const IS_ORDER: bool = false;

    /// The graph after the move in `text`, if it is legal.
    fn after(&self, graph: &Graph, text: &str) -> Read<Graph>;

    /// What the player names to make a move.
    fn choice(&self, from: &Graph, to: &Graph) -> String;
}

/// Gives each game the same reason and notation. A blanket impl would overlap with that for heaps.
macro_rules! on_graphs {
    ($($game:ty),+) => {$(
        impl Answers for $game {
            fn reason(&self, graph: &Graph, play: Play, budget: u64) -> Option<String> {
                let parts = few_components(graph).filter(|_| play == Play::Normal)?;
                let budget = budget / parts.len() as u64;
                values_reason(parts.iter().map(|part| self.grundy(part, budget).ok()), play)
            }
        }

        impl Notation for $game {
            fn read(&self, words: &[&str]) -> Read<Graph> {
                let graph = edges::read(words)?;
                if Self::IS_ORDER && !poset::is_partial_order(&graph) {
                    return Err("the edges have a cycle, so they are no partial order".to_owned());
                }
                Ok(graph)
            }

            fn write(&self, graph: &Graph) -> Vec<Word> {
                edges::write(graph)
            }

            fn draw(&self, graph: &Graph) -> Vec<String> {
                let link = if Self::IS_ORDER { "<" } else { "--" };
                edges::draw(&edges::neighbours(graph, Self::IS_ORDER), link)
            }

            fn scene(&self, graph: &Graph) -> Option<Scene> {
                let layout = if Self::IS_ORDER { Layout::Ordered } else { Layout::Free };
                Drawing::of_graph(graph, layout, Self::TARGET)
            }

            fn read_move(&self, graph: &Graph, text: &str) -> Read<Graph> {
                self.after(graph, text)
            }

            fn write_move(&self, from: &Graph, to: &Graph) -> String {
                format!("remove {}", self.choice(from, to))
            }

            fn move_help(&self, _: &Graph) -> &'static str {
                Self::MOVE_HELP
            }

            fn size(&self, graph: &Graph) -> u128 {
                (graph.vertices().len() + graph.edges().len()) as u128
            }

            fn move_cost(&self, graph: &Graph) -> u64 {
                edges::move_cost(graph.vertices().len(), graph.edges().len())
            }
        }
    )+};
}

on_graphs!(ConnectedSets, ArcKayles, NodeKayles, EdgeNim, Poset);

impl OnGraph for ConnectedSets {
    const TARGET: Target = Target::Vertices;
    const MOVE_HELP: &str = "`0 1 2` removes those vertices";

    fn after(&self, graph: &Graph, text: &str) -> Read<Graph> {
        let named = named_vertices(graph, text)?;
        let next = keeping(graph, |vertex| named.binary_search(vertex).is_err());
        if_legal(self, graph, next, "those vertices are not connected")
    }

    fn choice(&self, from: &Graph, to: &Graph) -> String {
        joined(removed(from, to).vertices(), " ")
    }
}

impl OnGraph for ArcKayles {
    const TARGET: Target = Target::Edge;
    const MOVE_HELP: &str = "`0-1` removes the ends of that edge";

    fn after(&self, graph: &Graph, text: &str) -> Read<Graph> {
        match edges::read_edges(text)?[..] {
            [edge] => edges::find(graph.edges(), edge).map(|_| graph_arc::remove(graph, edge)),
            _ => Err("name one edge".to_owned()),
        }
    }

    fn choice(&self, from: &Graph, to: &Graph) -> String {
        let ends = removed(from, to).vertices().to_vec();
        edges::name((ends[0], ends[ends.len() - 1]))
    }
}

impl OnGraph for NodeKayles {
    const TARGET: Target = Target::Vertex;
    const MOVE_HELP: &str = "`2` removes vertex 2 and its neighbours";

    fn after(&self, graph: &Graph, text: &str) -> Read<Graph> {
        Ok(graph_node::remove(graph, named_vertex(graph, text)?))
    }

    fn choice(&self, from: &Graph, to: &Graph) -> String {
        let is_chosen = |&&vertex: &&usize| graph_node::remove(from, vertex) == *to;
        joined(removed(from, to).vertices().iter().find(is_chosen), "")
    }
}

impl OnGraph for EdgeNim {
    const TARGET: Target = Target::Edges;
    const MOVE_HELP: &str = "`0-1 0-2` removes those edges";

    fn after(&self, graph: &Graph, text: &str) -> Read<Graph> {
        let mut kept = graph.edges().to_vec();
        for edge in edges::read_edges(text)? {
            kept.remove(edges::find(&kept, edge)?);
        }
        let next = Graph::new(kept, graph.vertices().iter().copied());
        if_legal(self, graph, next, "those edges share no vertex")
    }

    fn choice(&self, from: &Graph, to: &Graph) -> String {
        joined(
            from.edges_missing_from(to).into_iter().map(edges::name),
            " ",
        )
    }
}

impl OnGraph for Poset {
    const TARGET: Target = Target::Vertex;
    const MOVE_HELP: &str = "`2` removes element 2 and all above it";
    const IS_ORDER: bool = true;

    fn after(&self, graph: &Graph, text: &str) -> Read<Graph> {
        Ok(poset::remove(graph, named_vertex(graph, text)?))
    }

    fn choice(&self, from: &Graph, to: &Graph) -> String {
        let removed = removed(from, to);
        let higher = BTreeSet::from_iter(removed.edges().iter().map(|(_, higher)| higher));
        joined(
            removed.vertices().iter().find(|at| !higher.contains(at)),
            "",
        )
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

fn named_vertex(graph: &Graph, text: &str) -> Read<usize> {
    match named_vertices(graph, text)?[..] {
        [vertex] => Ok(vertex),
        _ => Err(not_a_move()),
    }
}

/// The vertices that a move has removed, with the edges among them.
fn removed(from: &Graph, to: &Graph) -> Graph {
    keeping(from, |vertex| to.vertices().binary_search(vertex).is_err())
}

fn keeping(graph: &Graph, keep: impl Fn(&usize) -> bool) -> Graph {
    let edges = graph.edges().iter().filter(|(a, b)| keep(a) && keep(b));
    Graph::new(
        edges.copied(),
        graph.vertices().iter().copied().filter(&keep),
    )
}

/// The connected components, unless they are too many to list.
fn few_components(graph: &Graph) -> Option<Vec<Graph>> {
    let (mut rest, mut parts) = (graph.clone(), Vec::new());
    while let Some(&first) = rest.vertices().first() {
        if parts.len() == MOST_LISTED {
            return None;
        }
        let part = reached(&rest, first);
        parts.push(keeping(&rest, |vertex| part.contains(vertex)));
        rest = keeping(&rest, |vertex| !part.contains(vertex));
    }
    Some(parts)
}

fn reached(graph: &Graph, start: usize) -> BTreeSet<usize> {
    let around = edges::neighbours(graph, false);
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(at) = waiting.pop() {
        if seen.insert(at) {
            waiting.extend(&around[&at]);
        }
    }
    seen
}
