//! Smith's extension of Grundy values to games with cycles, which solves their sums.

use std::borrow::Borrow;
use std::fmt;
use std::iter::Sum;
use std::ops::BitXor;

use super::adjacency::Adjacency;
use super::Verdict;
use crate::Grundy;

/// The value of a position in normal play, where endless play is a draw.
///
/// Games played side by side combine with `^`, and so with [`Iterator::sum`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Smith {
    /// The position plays like a Nim heap of this size, in every sum.
    Finite(Grundy),
    /// It plays like no Nim heap. These are the finite values that one move reaches, rising.
    Infinite(Vec<Grundy>),
}

impl Smith {
    fn infinite(exits: impl Iterator<Item = Grundy>) -> Self {
        let mut exits = Vec::from_iter(exits);
        exits.sort_unstable();
        exits.dedup();
        Self::Infinite(exits)
    }

    /// The result for the player to move.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Finite(value) => value.outcome().into(),
            Self::Infinite(exits) if exits.contains(&Grundy::ZERO) => Verdict::Win,
            Self::Infinite(_) => Verdict::Draw,
        }
    }
}

impl<T: Borrow<Smith>> BitXor<T> for Smith {
    type Output = Self;

    fn bitxor(self, other: T) -> Self {
        match (&self, other.borrow()) {
            (Self::Finite(a), Self::Finite(b)) => Self::Finite(*a ^ *b),
            (Self::Infinite(_), Self::Infinite(_)) => Self::Infinite(Vec::new()),
            (Self::Finite(value), Self::Infinite(exits))
            | (Self::Infinite(exits), Self::Finite(value)) => {
                Self::infinite(exits.iter().map(|&exit| exit ^ *value))
            }
        }
    }
}

impl<T: Borrow<Smith>> Sum<T> for Smith {
    fn sum<I: Iterator<Item = T>>(values: I) -> Self {
        values.fold(Self::Finite(Grundy::ZERO), BitXor::bitxor)
    }
}

/// `3`, or `inf(0, 2)`.
impl fmt::Display for Smith {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(value) => value.fmt(formatter),
            Self::Infinite(exits) => {
                let exits = Vec::from_iter(exits.iter().map(Grundy::to_string));
                write!(formatter, "inf({})", exits.join(", "))
            }
        }
    }
}

/// The [`Smith`] value of each of the positions `0..count`. O((V + E) √E) at worst.
///
/// With them it answers any number of tokens on one graph, where a move slides one token.
///
/// ```
/// use snippets::solve::{SmithTable, Verdict};
/// // 2 leads to 1 and 1 to 0. Position 3 has a loop, and a move to 1.
/// let table = SmithTable::from_edges(4, [(2, 1), (1, 0), (3, 3), (3, 1)]);
/// assert_eq!(table.value(3).to_string(), "inf(1)");
/// assert_eq!(table.sum([3, 2]).verdict(), Verdict::Draw);
/// assert_eq!(table.sum([3, 1]).verdict(), Verdict::Win);
/// assert_eq!(table.best_move([3, 1]), Some((0, 1)));
/// ```
pub struct SmithTable {
    successors: Adjacency,
    values: Vec<Smith>,
    /// The order in which the finite values were found. The winner can always make it fall.
    ranks: Vec<usize>,
}

impl SmithTable {
    /// Solves the game whose moves are the `edges`, each `(from, to)`.
    ///
    /// # Panics
    ///
    /// If an edge names a position outside `0..count`.
    #[track_caller]
    pub fn from_edges(count: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut arcs = Vec::from_iter(edges);
        let successors = Adjacency::new(count, &arcs);
        arcs.iter_mut().for_each(|arc| *arc = (arc.1, arc.0));
        let (mut finite, mut ranks) = (vec![None; count], vec![0; count]);
        let found = finite_values(count, &successors, &Adjacency::new(count, &arcs));
        for (rank, (position, value)) in found.into_iter().enumerate() {
            (finite[position], ranks[position]) = (Some(value), rank);
        }
        let value = |position: usize| {
            let exits = successors.of(position).iter().flat_map(|&to| finite[to]);
            finite[position].map_or_else(|| Smith::infinite(exits), Smith::Finite)
        };
        Self {
            values: (0..count).map(value).collect(),
            successors,
            ranks,
        }
    }

    /// The value of one token on `position`.
    pub fn value(&self, position: usize) -> &Smith {
        &self.values[position]
    }

    /// The value of a token on each of `positions`.
    pub fn sum(&self, positions: impl IntoIterator<Item = impl Borrow<usize>>) -> Smith {
        let values = positions.into_iter().map(|at| self.value(*at.borrow()));
        values.sum()
    }

    /// Which of the tokens to move, by its index, and where to: a move that wins, or else keeps the
    /// draw. `None` if the mover is lost. Playing it every time ends a won game.
    pub fn best_move(
        &self,
        positions: impl IntoIterator<Item = impl Borrow<usize>>,
    ) -> Option<(usize, usize)> {
        let positions = Vec::from_iter(positions.into_iter().map(|at| *at.borrow()));
        let is_finite = |token: &usize| matches!(self.values[positions[*token]], Smith::Finite(_));
        let (finite, endless): (Vec<_>, Vec<_>) = (0..positions.len()).partition(is_finite);
        let total = self.sum(finite.iter().map(|&token| positions[token]));
        let mut moves = Vec::new();
        for (token, &from) in positions.iter().enumerate() {
            // XOR takes a finite value out of the total. Two infinite values are as good as many.
            let own = is_finite(&token).then_some(from);
            let others = endless.iter().filter(|&&other| other != token).take(2);
            let rest = self.sum(others.map(|&other| positions[other]).chain(own)) ^ &total;
            for &to in self.successors.of(from) {
                let verdict = (rest.clone() ^ self.value(to)).verdict();
                let progress = self.ranks[to] as isize - self.ranks[from] as isize;
                if verdict != Verdict::Win {
                    moves.push((verdict == Verdict::Draw, progress, token, to));
                }
            }
        }
        moves.into_iter().min().map(|(.., token, to)| (token, to))
    }
}

/// The positions of finite value, in the order of Fraenkel and Yesha's labelling.
///
/// A position gets the value `v` if it has a move to each lower value and none to `v`, and each of
/// its other moves can be answered by a move back to `v`.
fn finite_values(
    count: usize,
    successors: &Adjacency,
    predecessors: &Adjacency,
) -> Vec<(usize, Grundy)> {
    let (mut found, mut is_finite) = (Vec::new(), vec![false; count]);
    let mut candidates = Vec::from_iter(0..count);
    let mut value = Grundy::ZERO;
    while !candidates.is_empty() {
        // For each candidate, its moves that have no answer yet.
        let mut unanswered = vec![0; count];
        let mut visited = found.len();
        for &position in &candidates {
            let moves = successors.of(position).iter();
            unanswered[position] = moves.filter(|&&to| !is_finite[to]).count();
            if unanswered[position] == 0 {
                found.push((position, value));
            }
        }
        let mut reaches_value = vec![false; count];
        while let Some(&(position, _)) = found.get(visited) {
            visited += 1;
            is_finite[position] = true;
            for &answered in predecessors.of(position) {
                if is_finite[answered] || std::mem::replace(&mut reaches_value[answered], true) {
                    continue;
                }
                for &before in predecessors.of(answered) {
                    if unanswered[before] == 1 {
                        found.push((before, value));
                    }
                    unanswered[before] = unanswered[before].saturating_sub(1);
                }
            }
        }
        candidates.retain(|&position| reaches_value[position]);
        value.0 += 1;
    }
    found
}
