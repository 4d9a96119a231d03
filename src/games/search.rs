//! The search behind the games that have no formula: it splits a position into independent parts,
//! solves each shape once, and stops wherever a formula takes over.

use std::fmt::Debug;
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::lists::unpaired;
use crate::solve::{GrundySolver, OutcomeSolver, SolveError};
use crate::{Grundy, Outcome, Play};

/// What the search must know of a game.
pub(super) trait Rules {
    type Position: Clone + Debug + Ord + Hash;

    /// Whether positions fall apart. If so Grundy values pay; if not, stopping at the first winning
    /// move does.
    const SPLITS: bool = false;

    fn moves(&self, position: &Self::Position, visit: impl FnMut(Self::Position));

    /// The independent parts, each in a form that it shares with its symmetric images.
    fn parts(&self, position: Self::Position) -> Vec<Self::Position>;

    /// The value of a part, if a formula gives it.
    fn known_grundy(&self, _part: &Self::Position) -> Option<Grundy> {
        None
    }

    /// Who wins a part that stands alone, if a formula gives it.
    fn known_outcome(&self, part: &Self::Position, play: Play) -> Option<Outcome> {
        match play {
            Play::Normal => self.known_grundy(part).map(Grundy::outcome),
            Play::Misere => None,
        }
    }
}

/// A search that is given the parts of positions, and keeps its memo from one to the next.
type Search<'a, P, V> = Box<dyn FnMut(Vec<P>) -> Result<V, SolveError> + 'a>;

pub(super) fn grundy<R: Rules>(
    rules: &R,
    position: R::Position,
    budget: u64,
) -> Result<Grundy, SolveError> {
    grundy_search(rules, budget)(rules.parts(position))
}

pub(super) fn outcome<R: Rules>(
    rules: &R,
    position: R::Position,
    play: Play,
    budget: u64,
) -> Result<Outcome, SolveError> {
    outcome_search(rules, play, budget)(rules.parts(position))
}

/// Prefers a move that a formula shows to win, which spares the search.
pub(super) fn winning_move<R: Rules>(
    rules: &R,
    position: R::Position,
    play: Play,
    budget: u64,
) -> Result<Option<R::Position>, SolveError> {
    let known = |position: &R::Position| known_outcome(rules, &rules.parts(position.clone()), play);
    if known(&position) == Some(Outcome::Loss) {
        return Ok(None);
    }
    let mut undecided = Vec::new();
    for next in options(rules, &position, budget)? {
        match known(&next) {
            Some(Outcome::Loss) => return Ok(Some(next)),
            Some(Outcome::Win) => {}
            None => undecided.push(next),
        }
    }
    let mut search = outcome_search(rules, play, budget);
    for next in undecided {
        if search(rules.parts(next.clone()))?.is_loss() {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

pub(super) fn winning_moves<R: Rules>(
    rules: &R,
    position: R::Position,
    play: Play,
    budget: u64,
) -> Result<Vec<R::Position>, SolveError> {
    let mut winning = Vec::new();
    if known_outcome(rules, &rules.parts(position.clone()), play) == Some(Outcome::Loss) {
        return Ok(winning);
    }
    let mut search = outcome_search(rules, play, budget);
    let mut seen = FxHashSet::default();
    for next in options(rules, &position, budget)? {
        if search(rules.parts(next.clone()))?.is_loss() && seen.insert(next.clone()) {
            winning.push(next);
        }
    }
    Ok(winning)
}

/// The value of each of `parts`, if formulas give them all.
pub(super) fn known_values<R: Rules>(rules: &R, parts: &[R::Position]) -> Option<Vec<u64>> {
    let value = |part| Some(rules.known_grundy(part)?.0);
    parts.iter().map(value).collect()
}

/// Refuses work of `steps` if that is past the budget.
pub(super) fn afford(steps: u128, budget: u64) -> Result<(), SolveError> {
    if steps > u128::from(budget) {
        return Err(SolveError::BudgetExhausted { budget });
    }
    Ok(())
}

/// The positions after each move. They are listed as the winning moves of a game that ends at
/// once, since only a solver can stop rules that run past the budget.
fn options<R: Rules>(
    rules: &R,
    position: &R::Position,
    budget: u64,
) -> Result<Vec<R::Position>, SolveError> {
    let solver = OutcomeSolver::new(Play::Normal, |&ended: &bool, moves| {
        if !ended {
            rules.moves(position, |next| moves.label(next).to(true));
        }
    });
    let listed = solver.budget(budget).try_winning_moves(false)?;
    Ok(listed.into_iter().map(|option| option.label).collect())
}

/// The sum of the values that formulas give, and the parts that are left to search.
fn reduce<R: Rules>(rules: &R, parts: Vec<R::Position>) -> (Grundy, Vec<R::Position>) {
    let (mut known, mut parts) = (Grundy::ZERO, unpaired(parts));
    parts.retain(|part| {
        let value = rules.known_grundy(part);
        known ^= value.unwrap_or_default();
        value.is_none()
    });
    (known, parts)
}

fn known_outcome<R: Rules>(rules: &R, parts: &[R::Position], play: Play) -> Option<Outcome> {
    match parts {
        [] => Some(play.terminal_outcome()),
        [part] => rules.known_outcome(part, play),
        _ if play == Play::Misere => None,
        _ => {
            let (known, unknown) = reduce(rules, parts.to_vec());
            unknown.is_empty().then_some(known.outcome())
        }
    }
}

/// A term of a sum: a part to search, or a Nim heap that stands for the parts of known value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Term<P> {
    Part(P),
    Heap(u64),
}

fn grundy_search<R: Rules>(rules: &R, budget: u64) -> Search<'_, R::Position, Grundy> {
    let mut solver = GrundySolver::new(move |term: &Term<R::Position>, moves| match term {
        Term::Heap(size) => (0..*size).for_each(|to| moves.to(Term::Heap(to))),
        Term::Part(part) => rules.moves(part, |next| {
            let (Grundy(known), unknown) = reduce(rules, rules.parts(next));
            let heap = (known > 0).then_some(Term::Heap(known));
            moves.split(unknown.into_iter().map(Term::Part).chain(heap));
        }),
    })
    .budget(budget);
    Box::new(move |parts| {
        let (known, unknown) = reduce(rules, parts);
        Ok(known ^ solver.try_sum(unknown.into_iter().map(Term::Part))?)
    })
}

fn outcome_search<R: Rules>(
    rules: &R,
    play: Play,
    budget: u64,
) -> Search<'_, R::Position, Outcome> {
    if R::SPLITS && play == Play::Normal {
        let mut search = grundy_search(rules, budget);
        return Box::new(move |parts| search(parts).map(Grundy::outcome));
    }
    // A position that is won outright, by a formula or by misere play's end, moves to `None`.
    let mut solver = OutcomeSolver::new(Play::Normal, move |sum: &Option<Vec<_>>, moves| {
        let Some(parts) = sum else { return };
        let mut outright = known_outcome(rules, parts, play);
        if outright.is_none() {
            outright = Some(play.terminal_outcome());
            sum_moves(rules, parts, |next| {
                outright = None;
                moves.to(Some(next));
            });
        }
        if outright == Some(Outcome::Win) {
            moves.to(None);
        }
    })
    .budget(budget);
    Box::new(move |mut parts| {
        parts.sort_unstable();
        match known_outcome(rules, &parts, play) {
            Some(outcome) => Ok(outcome),
            None => solver.try_outcome(Some(parts)),
        }
    })
}

/// The moves of sorted `parts` played side by side.
fn sum_moves<R: Rules>(rules: &R, parts: &[R::Position], mut visit: impl FnMut(Vec<R::Position>)) {
    for (index, part) in parts.iter().enumerate() {
        if parts.get(index + 1) != Some(part) {
            rules.moves(part, |next| {
                let mut sum = rules.parts(next);
                sum.extend(parts[..index].iter().chain(&parts[index + 1..]).cloned());
                sum.sort_unstable();
                visit(sum);
            });
        }
    }
}
