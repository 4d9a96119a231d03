//! Higher-dimensional Nim: pieces stand on a grid of `D` dimensions, and a move takes an unbroken
//! run of them along one axis.
//!
//! A position lists the cells in any order, and comes back sorted. Clusters that share no side are
//! searched apart, each shape once. Normal play needs no search for lines, for clusters that pair
//! up, or for one where the second player can mirror through the centre.
//!
//! ```
//! use snippets::{games::board, Grundy, Outcome, Play};
//! let cells = board::full_box([2, 3]);
//! assert_eq!(board::grundy(&cells, 1000), Ok(Grundy(2)));
//! let next = vec![[0, 0], [0, 2], [1, 0], [1, 2]];
//! assert_eq!(board::outcome(&next, 0), Ok(Outcome::Loss));
//! assert_eq!(board::winning_move(&cells, Play::Normal, 0), Ok(Some(next)));
//! assert_eq!(board::box_outcome(&[100, 7, 100]), Outcome::Loss);
//! assert!(board::are_equivalent(&[[0, 0], [0, 1]], &[[5, 5], [6, 5]]));
//! ```

use std::array;

use crate::game::{search, Flow, Solved};
use crate::lists::replaced;
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The coordinates of a piece.
pub type Cell<const D: usize> = [i32; D];

/// The cells of a position.
pub type Cells<const D: usize> = Vec<Cell<D>>;

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves<const D: usize>(cells: &[Cell<D>], mut visit: impl FnMut(&[Cell<D>])) {
    _ = try_moves(cells, |next| {
        visit(&next);
        Flow::Continue(())
    });
}

fn try_moves<const D: usize>(cells: &[Cell<D>], mut visit: impl FnMut(Cells<D>) -> Flow) -> Flow {
    let cells = sorted(cells.to_vec());
    for (index, &first) in cells.iter().enumerate() {
        let without_first = replaced(&cells, index, &[]);
        visit(without_first.clone())?;
        for axis in 0..D {
            let (mut next, mut last) = (without_first.clone(), first);
            while let Some(beyond) = neighbour(&next, last, axis, 1) {
                last = next.remove(beyond);
                visit(next.clone())?;
            }
        }
    }
    Flow::Continue(())
}

/// The cells of a box with these sides, from the origin, sorted. O(n) for n cells. [Example](self).
pub fn full_box<const D: usize>(sides: [u16; D]) -> Vec<Cell<D>> {
    (0..D).fold(vec![[0; D]], |cells, axis| {
        let line = |cell| (0..sides[axis]).map(move |at| with(cell, axis, at.into()));
        cells.into_iter().flat_map(line).collect()
    })
}

/// Who wins a full box in normal play. O(D).
///
/// With two even sides the second player mirrors through the centre. Otherwise the first takes the
/// central line, along the even side if there is one, and then mirrors. [Example](self).
pub fn box_outcome(sides: &[u64]) -> Outcome {
    let even_sides = sides.iter().filter(|&side| side % 2 == 0).count();
    Outcome::win_if(even_sides < 2 && !sides.contains(&0))
}

/// Whether two boards hold the same clusters, each free to be shifted, turned and mirrored.
///
/// O(n log n) for each of the up to 2^D D! images of a cluster. [Example](self).
pub fn are_equivalent<const D: usize>(a: &[Cell<D>], b: &[Cell<D>]) -> bool {
    let [a, b] = [a, b].map(|cells| {
        let mut shapes = shapes(cells.to_vec());
        shapes.sort_unstable();
        shapes
    });
    a == b
}

/// The Grundy value. O(n log n) for n cells in the cases that the module names.
///
/// Any other cluster is searched, which lists the moves of each shape in reach: up to 2^n.
/// [Example](self).
pub fn grundy<const D: usize>(cells: &[Cell<D>], budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&BoardNim, cells.to_vec(), budget)
}

/// Who wins in normal play. It costs what [`grundy`] does, but a full box needs no search.
/// [Example](self).
pub fn outcome<const D: usize>(cells: &[Cell<D>], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&BoardNim, cells.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each mix of shapes in reach: up to 2^n for n
/// cells.
pub fn misere_outcome<const D: usize>(
    cells: &[Cell<D>],
    budget: u64,
) -> Result<Outcome, SolveError> {
    search::outcome(&BoardNim, cells.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n log n) for a full box in normal play. Elsewhere it is searched as the outcome is.
/// [Example](self).
pub fn winning_move<const D: usize>(
    cells: &[Cell<D>],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Cell<D>>>, SolveError> {
    match take_the_central_line(cells) {
        Some(next) if play == Play::Normal => Ok(Some(next)),
        _ => search::winning_move(&BoardNim, cells.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome.
pub fn winning_moves<const D: usize>(
    cells: &[Cell<D>],
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Cell<D>>>, SolveError> {
    search::winning_moves(&BoardNim, cells.to_vec(), play, budget)
}

/// The winning move of a full box that has one.
fn take_the_central_line<const D: usize>(cells: &[Cell<D>]) -> Option<Vec<Cell<D>>> {
    let mut cells = sorted(cells.to_vec());
    let (low, high) = bounds(&cells)?;
    let sides: [u64; D] = array::from_fn(|axis| u64::from(high[axis].abs_diff(low[axis])) + 1);
    let volume = sides
        .iter()
        .try_fold(1u64, |volume, &side| volume.checked_mul(side))?;
    if volume != cells.len() as u64 || box_outcome(&sides).is_loss() {
        return None;
    }
    let along = (0..D).max_by_key(|&axis| (sides[axis] % 2 == 0, sides[axis]))?;
    let centre = |axis: usize| low[axis] + (sides[axis] / 2) as i32;
    cells.retain(|cell| (0..D).any(|axis| axis != along && cell[axis] != centre(axis)));
    Some(cells)
}

fn sorted<const D: usize>(mut cells: Vec<Cell<D>>) -> Vec<Cell<D>> {
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn with<const D: usize>(mut cell: Cell<D>, axis: usize, at: i32) -> Cell<D> {
    cell[axis] = at;
    cell
}

/// The index among sorted `cells` of the one a `step` from `cell`.
fn neighbour<const D: usize>(
    cells: &[Cell<D>],
    cell: Cell<D>,
    axis: usize,
    step: i32,
) -> Option<usize> {
    let beside = with(cell, axis, cell[axis].checked_add(step)?);
    cells.binary_search(&beside).ok()
}

/// The lowest and the highest corner of the box around `cells`.
fn bounds<const D: usize>(cells: &[Cell<D>]) -> Option<(Cell<D>, Cell<D>)> {
    let first = *cells.first()?;
    Some(cells.iter().fold((first, first), |(low, high), cell| {
        (
            array::from_fn(|axis| low[axis].min(cell[axis])),
            array::from_fn(|axis| high[axis].max(cell[axis])),
        )
    }))
}

/// The [`shape`] of each cluster.
fn shapes<const D: usize>(cells: Vec<Cell<D>>) -> Vec<Vec<Cell<D>>> {
    let cells = sorted(cells);
    let (mut shapes, mut seen) = (Vec::new(), vec![false; cells.len()]);
    let (mut cluster, mut waiting) = (Vec::new(), Vec::new());
    for start in 0..cells.len() {
        waiting.push(start);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                cluster.push(cells[index]);
                let sides = (0..D).flat_map(|axis| [(axis, -1), (axis, 1)]);
                waiting.extend(
                    sides.filter_map(|(axis, step)| neighbour(&cells, cells[index], axis, step)),
                );
            }
        }
        if !cluster.is_empty() {
            shapes.push(shape(&cluster));
            cluster.clear();
        }
    }
    shapes
}

/// The least image of a cluster at the origin, among those that have the longer sides first.
fn shape<const D: usize>(cluster: &[Cell<D>]) -> Vec<Cell<D>> {
    let (low, high) = bounds(cluster).expect("a cluster has a cell");
    let span = |axis: usize| high[axis] - low[axis];
    // An image says, for each of its axes, which of the cluster's it is and whether it is flipped.
    let mut images = vec![[(0, false); D]];
    let mut axes: [usize; D] = array::from_fn(|axis| axis);
    axes.sort_unstable_by_key(|&axis| -span(axis));
    let used_axes = axes.iter().filter(|&&axis| span(axis) > 0).count();
    for place in 0..used_axes {
        for mut image in std::mem::take(&mut images) {
            for axis in (0..D).filter(|&axis| span(axis) == span(axes[place])) {
                if image[..place].iter().all(|&(earlier, _)| earlier != axis) {
                    for flipped in [false, true] {
                        image[place] = (axis, flipped);
                        images.push(image);
                    }
                }
            }
        }
    }
    let cells_of = |image: [(usize, bool); D]| {
        let moved = |cell: &Cell<D>| {
            array::from_fn(|place| match image[place] {
                _ if place >= used_axes => 0,
                (axis, false) => cell[axis] - low[axis],
                (axis, true) => high[axis] - cell[axis],
            })
        };
        sorted(cluster.iter().map(moved).collect())
    };
    images.into_iter().map(cells_of).min().unwrap_or_default()
}

/// Higher-dimensional Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct BoardNim<const D: usize>;

impl<const D: usize> crate::game::Game for BoardNim<D> {
    type Position = Cells<D>;
    const SPLITS: bool = true;

    fn moves(&self, cells: &Cells<D>, visit: impl FnMut(Cells<D>) -> Flow) -> Flow {
        try_moves(cells, visit)
    }

    fn is_move(&self, from: &Cells<D>, to: &Cells<D>) -> bool {
        let (mut taken, kept) = (sorted(from.clone()), sorted(to.clone()));
        let count = taken.len();
        taken.retain(|cell| kept.binary_search(cell).is_err());
        let is_run_along = |axis: usize| {
            taken
                .windows(2)
                .all(|two| neighbour(two, two[0], axis, 1).is_some())
        };
        !taken.is_empty() && taken.len() + kept.len() == count && (0..D).any(is_run_along)
    }

    fn parts(&self, cells: Cells<D>) -> Vec<Cells<D>> {
        shapes(cells)
    }

    fn known_grundy(&self, shape: &Cells<D>) -> Option<Grundy> {
        let (_, high) = bounds(shape)?;
        if high.iter().skip(1).all(|&span| span == 0) {
            return Some(Grundy(shape.len() as u64));
        }
        // Mirroring through the centre reverses the order, and fails only if a run can hold a cell
        // together with its image.
        let can_mirror = shape.iter().zip(shape.iter().rev()).all(|(cell, image)| {
            let distance: u32 = (0..D).map(|axis| cell[axis].abs_diff(image[axis])).sum();
            distance > 1 && (0..D).all(|axis| cell[axis] + image[axis] == high[axis])
        });
        can_mirror.then_some(Grundy::ZERO)
    }

    fn known_outcome(&self, shape: &Cells<D>, play: Play) -> Option<Outcome> {
        let normal = Some(shape).filter(|_| play == Play::Normal)?;
        let known = self.known_grundy(normal).map(Grundy::outcome);
        known.or_else(|| take_the_central_line(normal).map(|_| Outcome::Win))
    }

    fn winning_move(&self, cells: &Cells<D>, play: Play, budget: u64) -> Solved<Option<Cells<D>>> {
        winning_move(cells, play, budget)
    }
}
