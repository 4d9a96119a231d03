//! The memoised depth-first search that the solvers of acyclic games share.

use std::fmt::Debug;

use super::hash_memo::HashMemo;
use super::memo::{DenseMemo, Entry, Memo};
use super::moves::{within_budget, Moves};
use super::SolveError;

/// The longest line of play. Endless rules meet this limit before they use up the memory.
pub(super) const MAX_DEPTH: usize = 20_000_000;

/// Past this many waiting parts, a position's moves are listed twice instead of being kept.
const KEPT_PARTS: usize = 1 << 14;

/// How the values after each move make the value of a position.
pub trait Theory {
    /// What is recorded of a move beside its label and its parts.
    type Move;
    type Value: Copy + Default;

    /// Lists the moves whose parts decide the value of `position`.
    #[inline]
    fn list<P, L>(
        rules: &mut impl FnMut(&P, &mut Moves<P, L, Self::Move>),
        position: &P,
        moves: &mut Moves<P, L, Self::Move>,
    ) {
        rules(position, moves);
    }

    /// Whether a part with this value makes the remaining moves irrelevant.
    fn is_decisive(_value: Self::Value) -> bool {
        false
    }

    /// `values` belong to the parts of `moves`, in order, and stop at a decisive one.
    fn combine<L>(
        &self,
        position: &dyn Debug,
        moves: &[(L, Self::Move)],
        values: &[Self::Value],
    ) -> Result<Self::Value, SolveError>;
}

/// A memoised search of the rules `F` on positions `P`, with moves labelled by `L`.
///
/// Make one through an alias, such as [`GrundySolver`](super::GrundySolver). It solves each
/// position once, however many queries reach it, and stays usable after an error.
pub struct Solver<T: Theory, P, F, L, M> {
    theory: T,
    rules: F,
    memo: M,
    moves: Moves<P, L, T::Move>,
    line: Vec<Frame<P>>,
    values: Vec<T::Value>,
}

/// A position on the line of play, and where its share of each stack starts.
struct Frame<P> {
    position: P,
    slot: usize,
    first_move: usize,
    first_part: usize,
    first_value: usize,
    is_listed: bool,
    /// How many moves were dropped. The budget has paid for them already.
    dropped_moves: usize,
}

/// All moves of one position, with their parts and the parts' values.
pub(super) struct Options<P, L, T: Theory> {
    pub moves: Vec<(L, T::Move)>,
    pub parts: Vec<P>,
    pub values: Vec<T::Value>,
}

impl<T: Theory, P, F, L> Solver<T, P, F, L, HashMemo<P, T::Value>> {
    pub(super) fn with_theory(theory: T, rules: F) -> Self {
        Self {
            theory,
            rules,
            memo: HashMemo::new(),
            moves: Moves::new(u64::MAX),
            line: Vec::new(),
            values: Vec::new(),
        }
    }

    /// Replaces the hash memo with a table of `size` slots, which is faster and smaller.
    ///
    /// `index` must give positions the same slot only if they have the same value, and an index
    /// past the table panics.
    ///
    /// ```
    /// use snippets::{games::euclid, solve::GrundySolver};
    /// let mut solver =
    ///     GrundySolver::new(|&(a, b): &(u64, u64), moves| euclid::moves(a, b, |to| moves.to(to)))
    ///         .dense(100 * 100, |&(a, b)| (a * 100 + b) as usize);
    /// assert_eq!(solver.grundy((7, 25)).0, 3);
    /// ```
    pub fn dense<I>(self, size: usize, index: I) -> Solver<T, P, F, L, DenseMemo<T::Value, I>>
    where
        I: Fn(&P) -> usize,
    {
        Solver {
            theory: self.theory,
            rules: self.rules,
            memo: DenseMemo::new(size, index),
            moves: self.moves,
            line: self.line,
            values: self.values,
        }
    }
}

impl<T: Theory, P, F, L, M> Solver<T, P, F, L, M> {
    /// Lets the rules list at most `moves` more moves, over all queries. The default is no limit.
    ///
    /// The search stops even in the middle of one position's moves, by unwinding out of the rules.
    #[must_use]
    pub fn budget(mut self, moves: u64) -> Self {
        self.moves = Moves::new(moves);
        self
    }
}

impl<T, P, F, L, M> Solver<T, P, F, L, M>
where
    T: Theory,
    P: Clone + Debug,
    F: FnMut(&P, &mut Moves<P, L, T::Move>),
    M: Memo<P, T::Value>,
{
    pub(super) fn value_of(&mut self, position: &P) -> Result<T::Value, SolveError> {
        let (slot, entry) = self.memo.find(position);
        if let Entry::Solved(value) = entry {
            return Ok(value);
        }
        self.clear_stacks();
        within_budget(|| self.search(position.clone(), slot))
    }

    // Not named `options`: a bundle keeps methods by name, and many solutions call another of that
    // name.
    pub(super) fn valued_options(&mut self, position: &P) -> Result<Options<P, L, T>, SolveError> {
        self.clear_stacks();
        within_budget(|| {
            T::list(&mut self.rules, position, &mut self.moves);
            Ok(())
        })?;
        let moves = std::mem::take(&mut self.moves.listed);
        let parts = std::mem::take(&mut self.moves.parts);
        let values = parts.iter().map(|part| self.value_of(part));
        Ok(Options {
            values: values.collect::<Result<_, _>>()?,
            moves,
            parts,
        })
    }

    /// Forgets what a failed search left half done.
    fn clear_stacks(&mut self) {
        for frame in self.line.drain(..) {
            self.memo.set(frame.slot, Entry::Unseen);
        }
        self.moves.truncate(0, 0);
        self.values.clear();
    }

    fn search(&mut self, start: P, slot: usize) -> Result<T::Value, SolveError> {
        self.open(start, slot)?;
        loop {
            if let Some((part, slot)) = self.next_unsolved()? {
                self.drop_moves_if_deep();
                self.open(part, slot)?;
            } else {
                let value = self.close()?;
                if self.line.is_empty() {
                    return Ok(value);
                }
            }
        }
    }

    #[inline]
    fn open(&mut self, position: P, slot: usize) -> Result<(), SolveError> {
        if self.line.len() > MAX_DEPTH {
            return Err(SolveError::TooDeep { limit: MAX_DEPTH });
        }
        self.memo.set(slot, Entry::Open);
        self.line.push(Frame {
            position,
            slot,
            first_move: self.moves.listed.len(),
            first_part: self.moves.parts.len(),
            first_value: self.values.len(),
            is_listed: false,
            dropped_moves: 0,
        });
        Ok(())
    }

    /// Gathers the values of the last position's parts, up to the first that has none yet.
    #[inline]
    fn next_unsolved(&mut self) -> Result<Option<(P, usize)>, SolveError> {
        let frame = self.line.last_mut().expect("a position is open");
        if !frame.is_listed {
            frame.is_listed = true;
            self.moves.refund(frame.dropped_moves);
            T::list(&mut self.rules, &frame.position, &mut self.moves);
        }
        let gathered = self.values.len() - frame.first_value;
        for part in &self.moves.parts[frame.first_part + gathered..] {
            let (slot, entry) = self.memo.find(part);
            match entry {
                Entry::Solved(value) => {
                    self.values.push(value);
                    if T::is_decisive(value) {
                        break;
                    }
                }
                Entry::Unseen => return Ok(Some((part.clone(), slot))),
                Entry::Open => return Err(cycle_through(part)),
            }
        }
        Ok(None)
    }

    /// Keeps a long line from holding every move of every position on it. A position drops its
    /// moves only once, so the rules run at most twice for it.
    #[inline]
    fn drop_moves_if_deep(&mut self) {
        let frame = self.line.last_mut().expect("a position is open");
        if frame.first_part > KEPT_PARTS && frame.dropped_moves == 0 {
            frame.is_listed = false;
            frame.dropped_moves = self.moves.listed.len() - frame.first_move;
            self.moves.truncate(frame.first_move, frame.first_part);
            self.values.truncate(frame.first_value);
        }
    }

    #[inline]
    fn close(&mut self) -> Result<T::Value, SolveError> {
        let frame = self.line.last().expect("a position is open");
        let value = self.theory.combine(
            &frame.position,
            &self.moves.listed[frame.first_move..],
            &self.values[frame.first_value..],
        )?;
        let frame = self.line.pop().expect("a position is open");
        self.moves.truncate(frame.first_move, frame.first_part);
        self.values.truncate(frame.first_value);
        self.memo.set(frame.slot, Entry::Solved(value));
        Ok(value)
    }
}

#[cold]
pub(super) fn cycle_through(position: &dyn Debug) -> SolveError {
    let position = format!("{position:?}");
    SolveError::Cycle { position }
}

/// Cuts the first `count` items off `items`.
#[inline]
pub(super) fn take_front<'a, V>(items: &mut &'a [V], count: usize) -> &'a [V] {
    let (front, rest) = items.split_at(count);
    *items = rest;
    front
}
