//! Red-blue-green Hackenbush: Left cuts a blue edge, Right a red one, and either a green one.
//! Whatever has lost its path to the ground falls.
//!
//! The ground is vertex 0, and the others have any numbers. Loops and parallel edges are allowed.
//!
//! ```
//! use snippets::games::hackenbush_rgb::{self, Colour::*};
//! let stalk = [(0, 1, Blue), (1, 2, Red), (2, 3, Blue)];
//! assert_eq!(hackenbush_rgb::value(&stalk, 100_000)?.to_string(), "3/4");
//! assert_eq!(hackenbush_rgb::cut(&stalk, 1), [(0, 1, Blue)]);
//! let flower = [(0, 1, Green), (1, 1, Blue)];
//! assert_eq!(hackenbush_rgb::value(&flower, 100_000)?.to_string(), "^*");
//! # Ok::<(), snippets::solve::SolveError>(())
//! ```

use rustc_hash::FxHashMap;

use super::hackenbush;
use crate::flow::Flow;
use crate::lists::replaced;
use crate::math::Dyadic;
use crate::partisan::{Budget, NumberUpStar, PartisanGame, Value, ValueTable, MOST_NESTED};
use crate::solve::SolveError;
use crate::{Grundy, Side};

/// Who may cut an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Left.
    Blue,
    /// Right.
    Red,
    /// Either.
    Green,
}

/// The two ends of an edge, and its colour.
pub type Edge = (usize, usize, Colour);

impl Colour {
    /// Whether `side` may cut an edge of this colour.
    pub fn is_for(self, side: Side) -> bool {
        self != side.pick(Self::Red, Self::Blue)
    }
}

/// The value. A tree is worked out from its leaves, and an all-green graph by fusion.
///
/// Any other graph is searched, which is exponential in its edges. The `budget` is in the steps of
/// a [`Budget`]. [Example](self).
pub fn value(edges: &[Edge], budget: u64) -> Result<Value, SolveError> {
    ValueTable::new(RgbHackenbush).value(&edges.to_vec(), &mut Budget::new(budget))
}

/// The edges that stand after the one at index `edge` is cut. O(n log n). [Example](self).
///
/// # Panics
///
/// If there is no edge at that index.
pub fn cut(edges: &[Edge], edge: usize) -> Vec<Edge> {
    standing(&replaced(edges, edge, &[]))
}

/// The edges that have a path to the ground. O(n log n).
pub fn standing(edges: &[Edge]) -> Vec<Edge> {
    let plants = edges.iter().zip(plants(edges));
    plants
        .filter_map(|(&edge, plant)| plant.and(Some(edge)))
        .collect()
}

/// The ends of each edge, renumbered without gaps, and how many vertices there are with the ground.
fn numbered(edges: &[Edge]) -> (Vec<[usize; 2]>, usize) {
    let mut names = Vec::from_iter(edges.iter().flat_map(|&(a, b, _)| [a, b]).chain([0]));
    names.sort_unstable();
    names.dedup();
    let number = |name| names.partition_point(|&other| other < name);
    let ends = edges.iter().map(|&(a, b, _)| [a, b].map(number)).collect();
    (ends, names.len())
}

/// The plant of each edge, or `None` if it has fallen. A plant is a set of edges that are connected
/// without passing through the ground.
fn plants(edges: &[Edge]) -> Vec<Option<usize>> {
    let (ends, vertices) = numbered(edges);
    let mut leaders = Vec::from_iter(0..vertices);
    let leader_of = |leaders: &mut [usize], mut vertex: usize| {
        while leaders[vertex] != vertex {
            leaders[vertex] = leaders[leaders[vertex]];
            vertex = leaders[vertex];
        }
        vertex
    };
    for &[a, b] in ends.iter().filter(|ends| !ends.contains(&0)) {
        let (a, b) = (leader_of(&mut leaders, a), leader_of(&mut leaders, b));
        leaders[a] = b;
    }
    let plant = |&[a, b]: &[usize; 2]| leader_of(&mut leaders, a.max(b));
    let (plants, mut stands) = (
        Vec::from_iter(ends.iter().map(plant)),
        vec![false; vertices],
    );
    for (ends, &plant) in ends.iter().zip(&plants) {
        stands[plant] |= ends.contains(&0);
    }
    let standing = |(edge, plant)| match plant {
        // A loop on the ground joins no other.
        0 => Some(vertices + edge),
        _ => stands[plant].then_some(plant),
    };
    plants.into_iter().enumerate().map(standing).collect()
}

/// The value of standing `edges`, if they have no cycle but loops.
fn tree_value(edges: &[Edge], budget: &mut Budget) -> Result<Option<Value>, SolveError> {
    let (ends, vertices) = numbered(edges);
    if ends.iter().filter(|[a, b]| a != b).count() >= vertices {
        return Ok(None);
    }
    // For each vertex: the value of what stands on it, its edges other than loops, and the XOR of
    // their indices, which for a leaf is its one edge.
    let mut around = vec![(Value::ZERO, 0, 0); vertices];
    for (edge, &[a, b]) in ends.iter().enumerate() {
        if a == b {
            let petal = on_edge(edges[edge].2, Value::ZERO, budget)?;
            around[a].0 = budget.sum_of(around[a].0, petal)?;
        } else {
            for end in [a, b] {
                around[end].1 += 1;
                around[end].2 ^= edge;
            }
        }
    }
    // Each leaf but the ground is folded into the vertex below it, which may become a leaf in turn.
    for start in 1..vertices {
        let mut leaf = start;
        while let (1.., (above, 1, edge)) = (leaf, around[leaf]) {
            around[leaf].1 = 0;
            leaf ^= ends[edge][0] ^ ends[edge][1];
            let (branch, (others, count, indices)) =
                (on_edge(edges[edge].2, above, budget)?, around[leaf]);
            around[leaf] = (budget.sum_of(others, branch)?, count - 1, indices ^ edge);
        }
    }
    Ok(Some(around[0].0))
}

/// The ordinal sum: the value of one edge that carries a game worth `above`.
fn on_edge(colour: Colour, above: Value, budget: &mut Budget) -> Result<Value, SolveError> {
    let found = FxHashMap::default();
    Trunk { colour, found }.carrying(above, 0, budget)
}

/// An edge of one colour, with its value under each game that has been put on it so far.
struct Trunk {
    colour: Colour,
    found: FxHashMap<Value, Value>,
}

impl Trunk {
    fn carrying(
        &mut self,
        above: Value,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Value, SolveError> {
        budget.spend(4)?;
        if let Some(plain) = above
            .as_number_up_star()
            .and_then(|plain| self.at_once(plain))
        {
            return budget.number_up_star(plain);
        } else if let Some(&value) = self.found.get(&above) {
            return Ok(value);
        } else if depth == MOST_NESTED {
            return Err(SolveError::DeepValue { limit: MOST_NESTED });
        }
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for (side, options) in [(Side::Left, &mut left), (Side::Right, &mut right)] {
            options.extend(self.colour.is_for(side).then_some(Value::ZERO));
            for option in budget.options_of(above, side)? {
                options.push(self.carrying(option, depth + 1, budget)?);
            }
        }
        let value = budget.value_of(left, right)?;
        self.found.insert(above, value);
        Ok(value)
    }

    /// The value by a formula, for the cases that long stalks of one colour are made of.
    fn at_once(&self, above: NumberUpStar) -> Option<NumberUpStar> {
        let (owner, step) = match self.colour {
            Colour::Blue => (Side::Left, 1),
            Colour::Red => (Side::Right, -1),
            Colour::Green => {
                return (above == above.star.into()).then(|| Grundy(above.star.0 + 1).into());
            }
        };
        let is_owners = above.is_number() && above.outcome(!owner).is_loss();
        is_owners.then(|| above + Dyadic::from(step).into())
    }
}

/// The game, for a [`ValueTable`].
#[derive(Clone, Copy, Debug)]
pub struct RgbHackenbush;

impl PartisanGame for RgbHackenbush {
    type Position = Vec<Edge>;

    fn moves(
        &self,
        mover: Side,
        from: &Vec<Edge>,
        mut visit: impl FnMut(Vec<Edge>) -> Flow,
    ) -> Flow {
        let edges = standing(from);
        // A high edge is more often a good one to cut, and stalks are written from the ground up.
        let mut own = (0..edges.len())
            .rev()
            .filter(|&edge| edges[edge].2.is_for(mover));
        own.try_for_each(|edge| visit(cut(&edges, edge)))
    }

    fn parts(&self, edges: Vec<Edge>, mut visit: impl FnMut(Vec<Edge>)) {
        let by_plant = plants(&edges).into_iter().zip(edges);
        let mut by_plant = Vec::from_iter(by_plant.filter(|(plant, _)| plant.is_some()));
        by_plant.sort_unstable();
        let mut rest = &by_plant[..];
        while let Some(&(first, _)) = rest.first() {
            let (part, later) = rest.split_at(rest.partition_point(|&(plant, _)| plant == first));
            visit(part.iter().map(|&(_, edge)| edge).collect());
            rest = later;
        }
    }

    fn known_value(
        &self,
        part: &Vec<Edge>,
        budget: &mut Budget,
    ) -> Result<Option<Value>, SolveError> {
        if part.iter().any(|edge| edge.2 != Colour::Green) {
            return tree_value(part, budget);
        }
        let green = Vec::from_iter(part.iter().map(|&(a, b, _)| (a, b)));
        budget
            .number_up_star(hackenbush::grundy(&green).into())
            .map(Some)
    }

    fn steps_per_move(&self, edges: &Vec<Edge>) -> u64 {
        30 + 12 * edges.len() as u64
    }
}
