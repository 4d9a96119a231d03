//! The list that rules write their moves into.

use std::panic::{self, AssertUnwindSafe};

use super::SolveError;

/// The list that rules write their moves into. Each solver has its own kind `K` of move.
///
/// Either every move is given a [`label`](Self::label), or none is.
pub struct Moves<P, L, K> {
    /// What the moves leave, end to end. A move's `K` says how many of these are its own.
    pub(super) parts: Vec<P>,
    pub(super) listed: Vec<(L, K)>,
    /// What a pass leaves, in a scoring game.
    pub(super) after_pass: Option<P>,
    budget: u64,
    spent: u64,
}

/// A move that has its label, and waits to be told where it leads.
#[must_use = "a label alone is no move: say where it leads"]
pub struct Labelled<'a, P, L, K> {
    pub(super) moves: &'a mut Moves<P, L, K>,
    label: L,
}

impl<P, L, K> Moves<P, L, K> {
    /// Names the next move, as in `moves.label(take).to(n - take)`. Best moves come back with it.
    pub fn label(&mut self, label: L) -> Labelled<'_, P, L, K> {
        Labelled { moves: self, label }
    }

    pub(super) fn new(budget: u64) -> Self {
        Self {
            parts: Vec::new(),
            listed: Vec::new(),
            after_pass: None,
            budget,
            spent: 0,
        }
    }

    /// Removes the moves from `first_move` on, whose parts start at `first_part`.
    pub(super) fn truncate(&mut self, first_move: usize, first_part: usize) {
        self.listed.truncate(first_move);
        self.parts.truncate(first_part);
    }

    /// Gives back the cost of `moves` that are about to be listed again.
    pub(super) fn refund(&mut self, moves: usize) {
        self.spent -= moves as u64;
    }
}

impl<P, L, K> Labelled<'_, P, L, K> {
    /// Lists the move. `kind` is told the number of parts.
    #[inline]
    pub(super) fn push(self, parts: impl IntoIterator<Item = P>, kind: impl FnOnce(usize) -> K) {
        let Self { moves, label } = self;
        if moves.spent == moves.budget {
            abandon(moves.budget);
        }
        moves.spent += 1;
        let before = moves.parts.len();
        moves.parts.extend(parts);
        moves.listed.push((label, kind(moves.parts.len() - before)));
    }
}

/// Leaves the rules by unwinding, silently: nothing else can stop a loop over 10^18 moves.
#[cold]
fn abandon(budget: u64) -> ! {
    panic::resume_unwind(Box::new(SolveError::BudgetExhausted { budget }))
}

/// Runs `search`, turning [`abandon`] into its error and letting real panics through.
pub(super) fn within_budget<T>(
    search: impl FnOnce() -> Result<T, SolveError>,
) -> Result<T, SolveError> {
    panic::catch_unwind(AssertUnwindSafe(search)).unwrap_or_else(|payload| {
        match payload.downcast::<SolveError>() {
            Ok(error) => Err(*error),
            Err(other) => panic::resume_unwind(other),
        }
    })
}
