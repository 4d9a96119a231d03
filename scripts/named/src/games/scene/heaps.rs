//! Heaps, rows and rings of pieces.

use serde::Serialize;

use super::{Scene, Spot, Way, fits};

/// Heaps of pieces. The spot `2.0` is the first piece of the heap at index 2, and `2^1` is the gap
/// after that piece.
#[derive(Clone, Debug, Serialize)]
pub struct Heaps {
    /// What they are made of.
    pub piece: Piece,
    /// In the order in which moves number them.
    pub heaps: Vec<Heap>,
    /// How they stand to each other.
    pub arrangement: Arrangement,
    /// A number that is part of the position too.
    pub gauge: Option<Gauge>,
}

/// One of the [`Heaps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Heap {
    /// What it is called.
    pub kind: HeapKind,
    /// Its pieces.
    pub size: u64,
}

/// What a heap is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)] // The names say it all.
pub enum HeapKind {
    Heap,
    Row,
    Ring,
    Step,
}

/// What heaps are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    /// Taken from the end of its heap, with all that follow it.
    Stone,
    /// Taken from anywhere, which leaves a gap.
    Pin,
}

/// How heaps stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrangement {
    /// One under another.
    List,
    /// The last is next to the first.
    Circle,
    /// Each is a step above the one before.
    Stairs,
}

/// A number that is shown beside the heaps. It is text, as it may not fit a double.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", content = "count", rename_all = "lowercase")]
pub enum Gauge {
    /// The most that may be taken.
    Limit(String),
    /// The tokens that are still to be put down.
    Supply(String),
}

impl Heaps {
    /// A list of heaps of this `kind` with these `sizes`.
    pub fn of(piece: Piece, kind: HeapKind, sizes: &[u64]) -> Self {
        Self {
            piece,
            heaps: sizes.iter().map(|&size| Heap { kind, size }).collect(),
            arrangement: Arrangement::List,
            gauge: None,
        }
    }

    /// A list of plain heaps of stones.
    pub fn of_stones(sizes: &[u64]) -> Self {
        Self::of(Piece::Stone, HeapKind::Heap, sizes)
    }

    /// Their scene, unless they are too large to draw.
    pub fn scene(self) -> Option<Scene> {
        fits(self.heaps.iter().map(|heap| heap.size.max(1))).then_some(Scene::Heaps(self))
    }

    pub(super) fn ways_to(&self, next: &Self) -> Vec<Way> {
        if self.piece == Piece::Stone && self.heaps.len() == next.heaps.len() {
            return vec![self.resizing(next)];
        }
        let in_heap = |index: usize| {
            let parts = next.heaps.strip_prefix(&self.heaps[..index])?;
            let parts = parts.strip_suffix(&self.heaps[index + 1..])?;
            Some(removals(index, self.heaps[index], parts))
        };
        (0..self.heaps.len())
            .filter_map(in_heap)
            .flatten()
            .collect()
    }

    /// Points at the first stone that each heap loses. If none loses any, at the place of the new one.
    fn resizing(&self, next: &Self) -> Way {
        let sizes = || self.heaps.iter().zip(&next.heaps).enumerate();
        let is_taking = sizes().any(|(_, (old, new))| new.size < old.size);
        let mut way = Way::default();
        for (index, (old, new)) in sizes() {
            let places = if is_taking {
                new.size..old.size
            } else {
                old.size..new.size
            };
            let spots = Vec::from_iter(places.map(|place| piece(index, place)));
            way.picks.extend(spots.first().cloned());
            way.marks.extend(spots);
        }
        way
    }
}

fn piece(heap: usize, place: u64) -> Spot {
    format!("{heap}.{place}")
}

/// The ways to leave `parts` of the heap at `index`: from either side, or anywhere round a ring.
fn removals(index: usize, Heap { kind, size }: Heap, parts: &[Heap]) -> Vec<Way> {
    let [left, right] = [0, 1].map(|part| parts.get(part).map_or(0, |heap| heap.size));
    let taken = size - left - right;
    let run = |first: u64| {
        let places = (first..first + taken).map(|place| piece(index, place % size));
        Way::by_ends(places.collect())
    };
    if kind == HeapKind::Ring {
        return (0..size).map(run).collect();
    }
    let leaving = |before: u64| match taken {
        0 => Way::by_ends(vec![format!("{index}^{before}")]),
        _ => run(before),
    };
    let mirrored = (parts.len() == 2).then(|| format!("{} to {right} {left}", index + 1));
    vec![
        leaving(left),
        Way {
            mirrored,
            ..leaving(right)
        },
    ]
}
