//! Circular Nim CN(n, k) (Dufour and Heubach): n stacks stand in a circle, and a move lowers any of
//! `k` consecutive ones. Empty stacks keep their places, and a `k` above n counts as n.
//!
//! Normal play has a formula, for all of `u64`, where `k` is 1, n - 1 or n, and for CN(4, 2),
//! (5, 2), (5, 3), (6, 3), (6, 4), (7, 4) and (8, 6). Elsewhere each position that can be reached
//! costs one move of the budget.
//!
//! ```
//! use snippets::{games::circular, Grundy, Outcome, Play};
//! assert_eq!(circular::outcome(&[3, 7, 3, 7], 2, 0), Ok(Outcome::Loss));
//! let best = circular::winning_move(&[3, 9, 5, 7], 2, Play::Normal, 0);
//! assert_eq!(best, Ok(Some(vec![3, 7, 3, 7])));
//! assert_eq!(circular::grundy(&[1, 1, 0, 0], 2, 100), Ok(Grundy(2)));
//! assert_eq!(circular::misere_outcome(&[1, 0, 1, 0], 2, 100), Ok(Outcome::Win));
//! ```

use super::circular_table::Table;
use super::nim;
use crate::game::{search, Flow, Solved};
use crate::lists::{lowered, Heaps};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches, at least once. O(n) for each.
pub fn moves(stacks: &[u64], k: usize, mut visit: impl FnMut(&[u64])) {
    _ = try_moves(stacks, k, |next| {
        visit(&next);
        Flow::Continue(())
    });
}

fn try_moves(stacks: &[u64], k: usize, mut visit: impl FnMut(Heaps) -> Flow) -> Flow {
    let mut next = stacks.to_vec();
    // A move is listed under the first stack of its window, which it lowers.
    for first in (0..stacks.len()).filter(|_| k > 0) {
        let rest = || (1..k.min(stacks.len())).map(|offset| (first + offset) % stacks.len());
        for to in 0..stacks[first] {
            next[first] = to;
            visit(next.clone())?;
            while let Some(lowered) = rest().position(|stack| next[stack] > 0) {
                rest()
                    .take(lowered)
                    .for_each(|stack| next[stack] = stacks[stack]);
                next[(first + 1 + lowered) % stacks.len()] -= 1;
                visit(next.clone())?;
            }
            rest().for_each(|stack| next[stack] = stacks[stack]);
        }
        next[first] = stacks[first];
    }
    Flow::Continue(())
}

/// The Grundy value. O(n²) for one stack, a `k` of 1, or a position that a formula shows lost.
///
/// Any other is searched, which lists the moves of each position in reach. [Example](self).
pub fn grundy(stacks: &[u64], k: usize, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&CircularNim::new(k), stacks.to_vec(), budget)
}

/// Who wins in normal play. O(n²) where there is a formula, and else O(n) for each position at or
/// below the stacks. [Example](self).
pub fn outcome(stacks: &[u64], k: usize, budget: u64) -> Result<Outcome, SolveError> {
    let game = CircularNim::prepared(stacks, k, Play::Normal, budget);
    search::outcome(&game, stacks.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play. O(n) for each position at or below the stacks. [Example](self).
pub fn misere_outcome(stacks: &[u64], k: usize, budget: u64) -> Result<Outcome, SolveError> {
    let game = CircularNim::prepared(stacks, k, Play::Misere, budget);
    search::outcome(&game, stacks.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, if there is one.
///
/// In normal play it is immediate where `k` is 1, n - 1 or n, and for the formulas with `k` up to
/// 3. Elsewhere it tries every move. [Example](self).
pub fn winning_move(
    stacks: &[u64],
    k: usize,
    play: Play,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    if play == Play::Normal && fits_pattern(stacks, k) == Some(false) {
        if let Some(next) = move_into_pattern(stacks, k) {
            return Ok(Some(next));
        }
    }
    let game = CircularNim::prepared(stacks, k, play, budget);
    search::winning_move(&game, stacks.to_vec(), play, budget)
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each, after the work of the outcome.
pub fn winning_moves(
    stacks: &[u64],
    k: usize,
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<u64>>, SolveError> {
    let game = CircularNim::prepared(stacks, k, play, budget);
    search::winning_moves(&game, stacks.to_vec(), play, budget)
}

/// Whether normal play is lost, where a formula is known.
fn fits_pattern(stacks: &[u64], k: usize) -> Option<bool> {
    let n = stacks.len();
    match (n, k) {
        (_, 1) => Some(nim::grundy(stacks) == Grundy::ZERO),
        _ if k >= n => Some(stacks.iter().all(|&size| size == 0)),
        (2.., _) if k == n - 1 => Some(stacks.iter().all(|&size| size == stacks[0])),
        (4 | 5, 2) | (5 | 6, 3) | (6 | 7, 4) | (8, 6) => Some((0..2 * n).any(|image| {
            let mut wide = [0; 8];
            (0..n).for_each(|at| wide[at] = stacks[image_index(n, image, at)].into());
            image_fits(&wide[..n], k)
        })),
        _ => None,
    }
}

fn image_fits(image: &[u128], k: usize) -> bool {
    let starts_lowest = image.iter().all(|&size| size >= image[0]);
    match (image, k) {
        (&[a, b, c, d], _) => a == c && b == d,
        (&[a, b, c, d, e], 2) => a >= b.max(c).max(d) && b == e && a + b == c + d,
        (&[a, b, c, d, e], _) => a == 0 && b == e && b == c + d,
        (&[a, b, c, d, e, f], _) => {
            a + b == d + e && b + c == e + f && (k == 3 || (starts_lowest && a ^ c == e))
        }
        // Dufour, Heubach and Vo.
        (&[a, b, c, d, e, f, g], _) => {
            starts_lowest
                && ((b == 0 && c == g && c > 0 && d + e + f == c)
                    || image.iter().all(|&size| size == a)
                    || (a == b && c == g && d == f && a + c == d + e && 0 < a && a < e)
                    || (a == f && b + c == d + e && d + e == g + a && a < b.min(e) && a < c.max(d)))
        }
        (&[a, b, c, d, e, f, g, h], _) => {
            a == 0 && b == h && b == c + d && b == f + g && e == b.min(c + g)
        }
        _ => false,
    }
}

/// Where place `at` of one of the 2 n rotations and reflections comes from.
fn image_index(n: usize, image: usize, at: usize) -> usize {
    if image < n {
        (image + at) % n
    } else {
        (image - at) % n
    }
}

/// A winning move of a won position that has a formula, where one can be had without trying all.
fn move_into_pattern(stacks: &[u64], k: usize) -> Option<Vec<u64>> {
    let n = stacks.len();
    if k == 1 {
        return nim::lower_to(stacks, Grundy::ZERO).map(|found| found.apply(stacks));
    }
    if k >= n - 1 {
        return Some(vec![if k >= n { 0 } else { *stacks.iter().min()? }; n]);
    }
    if k > 3 {
        return None;
    }
    // These patterns equate sums of two stacks, so the new heights have the form x + y - z.
    let terms = [stacks, &[0]].concat();
    let mut heights = Vec::new();
    for (&x, &y) in terms.iter().flat_map(|x| terms.iter().map(move |y| (x, y))) {
        heights.extend(
            terms
                .iter()
                .filter_map(|&z| x.checked_add(y.checked_sub(z)?)),
        );
    }
    heights.sort_unstable();
    heights.dedup();
    let mut next = stacks.to_vec();
    let found = (0..n).any(|first| lower_into_pattern(&mut next, k, first..first + k, &heights));
    found.then_some(next)
}

/// Tries all `heights` on the stacks of `window`, and leaves them as they were if none fit.
fn lower_into_pattern(
    stacks: &mut [u64],
    k: usize,
    mut window: std::ops::Range<usize>,
    heights: &[u64],
) -> bool {
    let Some(stack) = window.next().map(|place| place % stacks.len()) else {
        return fits_pattern(stacks, k) == Some(true);
    };
    let size = stacks[stack];
    for &height in heights.iter().take_while(|&&height| height <= size) {
        stacks[stack] = height;
        if lower_into_pattern(stacks, k, window.clone(), heights) {
            return true;
        }
    }
    stacks[stack] = size;
    false
}

/// Circular Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Debug)]
pub struct CircularNim {
    k: usize,
    table: Option<Table>,
}

impl CircularNim {
    /// The game in which a move lowers any of `k` consecutive stacks.
    pub fn new(k: usize) -> Self {
        Self { k, table: None }
    }

    /// The most consecutive stacks that a move lowers.
    pub fn k(&self) -> usize {
        self.k
    }

    /// The game for one query about `stacks`, with a table if that has no formula.
    fn prepared(stacks: &[u64], k: usize, play: Play, budget: u64) -> Self {
        if play == Play::Normal && fits_pattern(stacks, k).is_some() {
            return Self::new(k);
        }
        let table = Table::new(stacks, k, play, budget);
        Self { k, table }
    }
}

impl crate::game::Game for CircularNim {
    type Position = Heaps;

    fn moves(&self, stacks: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        try_moves(stacks, self.k, visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        let (lowered, n) = (lowered(from, to), from.len());
        // The least window around them goes from one of them round to the one before it.
        let mut neighbours = lowered.iter().zip(lowered.iter().cycle().skip(1));
        neighbours.any(|(last, first)| (last + n - first) % n < self.k)
    }

    fn parts(&self, stacks: Heaps) -> Vec<Heaps> {
        if self.table.is_some() {
            return vec![stacks];
        }
        let (n, stacks) = (stacks.len(), &stacks);
        let image = |image| (0..n).map(move |at| stacks[image_index(n, image, at)]);
        let least = (0..2 * n).min_by(|&a, &b| image(a).cmp(image(b)));
        Vec::from_iter(least.map(|least| image(least).collect()))
    }

    fn known_grundy(&self, stacks: &Heaps) -> Option<Grundy> {
        match self.k {
            k if k.min(stacks.len()) == 1 => Some(nim::grundy(stacks)),
            k => fits_pattern(stacks, k)?.then_some(Grundy::ZERO),
        }
    }

    fn known_outcome(&self, stacks: &Heaps, play: Play) -> Option<Outcome> {
        let lost = match (&self.table, play) {
            (Some(table), _) => table.is_lost(stacks),
            (None, Play::Normal) => fits_pattern(stacks, self.k)?,
            (None, Play::Misere) => return None,
        };
        Some(Outcome::win_if(!lost))
    }

    fn outcome(&self, stacks: &Heaps, play: Play, budget: u64) -> Solved<Outcome> {
        let game = Self::prepared(stacks, self.k, play, budget);
        search::outcome(&game, stacks.clone(), play, budget)
    }

    fn winning_move(&self, stacks: &Heaps, play: Play, budget: u64) -> Solved<Option<Heaps>> {
        winning_move(stacks, self.k, play, budget)
    }

    fn winning_moves(&self, stacks: &Heaps, play: Play, budget: u64) -> Solved<Vec<Heaps>> {
        winning_moves(stacks, self.k, play, budget)
    }
}
