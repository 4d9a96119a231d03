//! What the steps of one proof share: the game, the budget and the automata made so far.

use automata::{Budget, Decider, Formula, GaveUp, Numeration, Ranges, Term, Var};
use rustc_hash::FxHashMap;

use crate::domain::{self, Fact, LARGEST};
use crate::translate::{Game, Hazard};
use crate::verdict::{Obstacle, Text, Verdict};
use crate::window::without_recursion;

/// The largest value of each variable.
pub(crate) type Bounds = Vec<(Var, u64)>;

pub(crate) struct Session<'a> {
    pub game: &'a Game,
    pub budget: &'a Budget,
    /// The rows that the proof speaks of.
    pub domain: Vec<Fact>,
    deciders: FxHashMap<Numeration, Decider<'a>>,
}

pub(crate) fn terms(vars: &[Var]) -> Vec<Term> {
    vars.iter().map(|&var| var.into()).collect()
}

pub(crate) fn constants(numbers: &[u64]) -> Vec<Term> {
    numbers
        .iter()
        .map(|&number| i128::from(number).into())
        .collect()
}

pub(crate) fn up_to(vars: &[Var], most: u64) -> Bounds {
    vars.iter().map(|&var| (var, most)).collect()
}

pub(crate) fn ranges_within(bounds: &Bounds) -> Ranges {
    let mut ranges = Ranges::default();
    for &(var, most) in bounds {
        ranges.limit(var, most.into());
    }
    ranges
}

/// What to substitute for `vars`.
pub(crate) fn paired(vars: &[Var], values: &[Term]) -> Vec<(Var, Term)> {
    vars.iter().copied().zip(values.iter().copied()).collect()
}

impl<'a> Session<'a> {
    pub(crate) fn new(game: &'a Game, domain: Vec<Fact>, budget: &'a Budget) -> Self {
        let deciders = FxHashMap::default();
        Self {
            game,
            budget,
            domain,
            deciders,
        }
    }

    pub(crate) fn decider(&mut self, numeration: Numeration) -> &mut Decider<'a> {
        self.deciders
            .entry(numeration)
            .or_insert_with(|| Decider::new(numeration, self.budget))
    }

    /// What does not depend on the digits is decided in base 2, which has the most operations.
    pub(crate) fn binary(&mut self) -> &mut Decider<'a> {
        self.decider(Numeration::BINARY)
    }

    /// Whether the game's row is in the domain, apart from its size.
    pub(crate) fn in_domain(&self) -> Formula {
        domain::all_of(&self.domain, &terms(&self.game.row))
    }

    pub(crate) fn row_bounds(&self) -> Bounds {
        up_to(&self.game.row, LARGEST)
    }

    /// Whether some move from the game's position leaves a part that passes `test`.
    pub(crate) fn has_part(&self, test: impl Fn(&[Term]) -> Formula) -> Formula {
        Formula::any(self.game.moves.iter().flat_map(|one| {
            one.parts
                .iter()
                .map(|part| (one.guard & test(part)).for_some(one.vars.iter().copied()))
        }))
    }

    /// Shows that none of `hazards` happens where `given` holds, within `bounds`.
    pub(crate) fn rule_out(
        &mut self,
        hazards: &[Hazard],
        text: Text,
        given: Formula,
        bounds: &Bounds,
    ) -> Result<(), Verdict> {
        for hazard in hazards {
            let mut ranges = ranges_within(bounds);
            ranges.assume(given & hazard.guard);
            // An end that the ranges settle is left out: an automaton for 2^64 is large.
            let (known, mut open) = (ranges.of(hazard.value), hazard.clone());
            open.allowed.low.take_if(|&mut low| known.low >= Some(low));
            open.allowed
                .high
                .take_if(|&mut high| known.high.is_some_and(|known| known <= high));
            let happens = given & open.happens();
            let found = match self.binary().least(happens, bounds) {
                // A solution of the weaker statement need not be a real fault.
                Err(GaveUp::NotAutomatic)
                    if !self
                        .binary()
                        .is_possible(without_recursion(happens, &ranges), bounds)? =>
                {
                    Ok(None)
                }
                found => found,
            };
            if let Some(position) = found? {
                let what = format!("{} at {}", hazard.what, domain::tuple(&position));
                let line = hazard.line;
                return Err(Verdict::Beyond(Obstacle { text, line, what }));
            }
        }
        Ok(())
    }
}
