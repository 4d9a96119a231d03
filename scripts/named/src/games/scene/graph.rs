//! Vertices and edges.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use snippets::games::graph::Graph;

use super::{Scene, Spot, Way, fits};

/// A vertex or an edge needs the room of so many stones.
const ROOM: u64 = 4;

/// A graph. The spot of a vertex is its name, and an edge holds its own.
#[derive(Clone, Debug, Serialize)]
pub struct Drawing {
    vertices: Vec<String>,
    edges: Vec<Edge>,
    layout: Layout,
    target: Target,
    /// The vertex that holds a token.
    token: Option<String>,
}

/// An edge, as a game gives it.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// Its two vertices.
    pub ends: (usize, usize),
    /// Its colour, if the game has several.
    pub ink: Option<Ink>,
    /// Its weight, if the game has those.
    pub weight: Option<u64>,
}

/// The colour of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)] // The names say it all.
pub enum Ink {
    #[serde(rename = "blue")]
    B,
    #[serde(rename = "red")]
    R,
    #[serde(rename = "green")]
    G,
}

/// Where the vertices go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Wherever the edges are clearest.
    Free,
    /// Above the ground, which is vertex 0.
    Grounded,
    /// Each edge leads upwards.
    Ordered,
}

/// What is pointed at to make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// One vertex, whose name is the move.
    Vertex,
    /// One edge, whose name is the move.
    Edge,
    /// Each vertex that goes.
    Vertices,
    /// Each edge that goes or changes.
    Edges,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Edge {
    /// Its name, a `#`, and how many edges of that name come before it.
    spot: Spot,
    ends: [String; 2],
    ink: Option<Ink>,
    weight: Option<String>,
}

impl Link {
    /// An edge with no colour or weight.
    pub fn plain(ends: (usize, usize)) -> Self {
        Self {
            ends,
            ink: None,
            weight: None,
        }
    }
}

impl Drawing {
    /// The scene of a graph with plain edges, unless it is too large to draw.
    pub fn of_graph(graph: &Graph, layout: Layout, target: Target) -> Option<Scene> {
        let links = graph.edges().iter().copied().map(Link::plain);
        Self::new(links, graph.vertices(), layout, target).scene()
    }

    /// The graph of `links`, with their ends and any further `vertices`.
    pub fn new(
        links: impl Iterator<Item = Link>,
        vertices: &[usize],
        layout: Layout,
        target: Target,
    ) -> Self {
        let mut vertices = BTreeSet::from_iter(vertices.iter().copied());
        let mut counts = HashMap::new();
        let edge = |Link {
                        ends: (a, b),
                        ink,
                        weight,
                    }| {
            vertices.extend([a, b]);
            let name = ink.map_or(format!("{a}-{b}"), |ink| format!("{a}-{b}:{ink:?}"));
            let earlier = counts
                .entry(name.clone())
                .and_modify(|count| *count += 1)
                .or_insert(0);
            Edge {
                spot: format!("{name}#{earlier}"),
                ends: [a, b].map(|end| end.to_string()),
                ink,
                weight: weight.map(|weight| weight.to_string()),
            }
        };
        Self {
            edges: links.map(edge).collect(),
            vertices: vertices.iter().map(usize::to_string).collect(),
            layout,
            target,
            token: None,
        }
    }

    /// The same with a token on `vertex`.
    #[must_use]
    pub fn with_token(self, vertex: usize) -> Self {
        let token = Some(vertex.to_string());
        Self { token, ..self }
    }

    /// Its scene, unless it is too large to draw.
    pub fn scene(self) -> Option<Scene> {
        let counts = [self.vertices.len(), self.edges.len()];
        fits(counts.map(|count| ROOM * count as u64)).then_some(Scene::Graph(self))
    }

    /// Each spot with the move that it names, if moves are named so. Two may lead to one position.
    pub(super) fn named_moves(&self) -> Option<Vec<(&str, &str)>> {
        let spots = match self.target {
            Target::Vertex => Vec::from_iter(&self.vertices),
            Target::Edge => self.edges.iter().map(|edge| &edge.spot).collect(),
            Target::Vertices | Target::Edges => return None,
        };
        let spots = spots.into_iter().map(String::as_str);
        Some(
            spots
                .map(|spot| (spot, spot.split_once('#').map_or(spot, |(name, _)| name)))
                .collect(),
        )
    }

    pub(super) fn way_to(&self, next: &Self) -> Way {
        let vertices = self
            .vertices
            .iter()
            .filter(|vertex| !next.vertices.contains(vertex));
        let edges = self.edges.iter().filter(|edge| !next.edges.contains(edge));
        let vertices = Vec::from_iter(vertices.cloned());
        let edges = Vec::from_iter(edges.map(|edge| edge.spot.clone()));
        let marks = [&vertices[..], &edges].concat();
        match self.target {
            Target::Vertex | Target::Vertices => Way::new(vertices, marks),
            Target::Edge | Target::Edges => Way::new(edges, marks),
        }
    }
}
