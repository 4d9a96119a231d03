//! How a position looks, as one of a few kinds of board, and how its moves are pointed at.
//!
//! A game says only what stands where. Which spots make a move follows from the scenes before and
//! after it, so a scene knows no rules.

mod gestures;
mod graph;
mod heaps;
mod squares;

use serde::Serialize;

pub use gestures::{Gesture, MOST_GESTURES};
pub use graph::{Drawing, Ink, Layout, Link, Target};
pub use heaps::{Arrangement, Gauge, Heap, HeapKind, Heaps, Piece};
pub use squares::{Face, Place, Pointing, Squares};

/// The most things in a scene. A larger position has none.
const MOST_SHOWN: u64 = 600;

/// The name of something that can be pointed at. Each kind of scene says how it names its spots.
pub type Spot = String;

/// A position as it is drawn.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Scene {
    /// Heaps, rows or rings of pieces.
    Heaps(Heaps),
    /// A board, or a row of coins or numbers.
    Squares(Squares),
    /// Vertices and edges.
    Graph(Drawing),
    /// Pieces of cake. The spot `2|3` is the line after 3 columns of the piece at index 2, and
    /// `2-3` that after 3 rows.
    Cakes {
        /// The rows and columns of each.
        sizes: Vec<(u64, u64)>,
    },
}

/// One way to point at a move.
#[derive(Default)]
struct Way {
    picks: Vec<Spot>,
    marks: Vec<Spot>,
    /// The move as it is typed, where this way leads to a mirror image of the position.
    mirrored: Option<String>,
}

impl Scene {
    /// Pieces of cake with these rows and columns, unless they are too large to draw.
    pub fn cakes(sizes: &[(u64, u64)]) -> Option<Self> {
        let areas = sizes
            .iter()
            .map(|&(rows, columns)| rows.saturating_mul(columns));
        fits(areas).then(|| Self::Cakes {
            sizes: sizes.to_vec(),
        })
    }

    /// The ways to point at the move that leads to `next`.
    fn ways_to(&self, next: &Self) -> Vec<Way> {
        match (self, next) {
            (Self::Heaps(from), Self::Heaps(to)) => from.ways_to(to),
            (Self::Squares(from), Self::Squares(to)) => from.ways_to(to),
            (Self::Graph(from), Self::Graph(to)) => vec![from.way_to(to)],
            (Self::Cakes { sizes: from }, Self::Cakes { sizes: to }) => cuts(from, to),
            _ => Vec::new(),
        }
    }
}

impl Way {
    fn new(picks: Vec<Spot>, marks: Vec<Spot>) -> Self {
        Self {
            picks,
            marks,
            mirrored: None,
        }
    }

    /// Pointing at the first and the last of `marks`.
    fn by_ends(marks: Vec<Spot>) -> Self {
        let mut picks = Vec::from_iter(marks.first().into_iter().chain(marks.last()).cloned());
        picks.dedup();
        Self::new(picks, marks)
    }
}

fn fits(counts: impl IntoIterator<Item = u64>) -> bool {
    counts.into_iter().fold(0, u64::saturating_add) <= MOST_SHOWN
}

/// A cut may be made from either side.
fn cuts(from: &[(u64, u64)], to: &[(u64, u64)]) -> Vec<Way> {
    let index = from
        .iter()
        .zip(to)
        .take_while(|(old, new)| old == new)
        .count();
    let cut = |&(rows, columns): &(u64, u64)| match rows == from[index].0 {
        true => Way::by_ends(vec![format!("{index}|{columns}")]),
        false => Way::by_ends(vec![format!("{index}-{rows}")]),
    };
    to[index..index + 2].iter().map(cut).collect()
}
