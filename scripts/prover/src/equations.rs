//! The equations that a game's values keep, and that nothing else does if play ends.

use automata::{Assignment, Formula, Function, GaveUp, Numeration, Term, Var};

use crate::measure::is_earlier;
use crate::region::Region;
use crate::session::{Session, constants, paired, terms};
use crate::solver::number;
use crate::verdict::{Counterexample, Value};

/// A function on the game's positions, that may give their values.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub function: Function,
    /// Whether it gives 1 for a win and 0 for a loss, and not Grundy values.
    pub is_outcomes: bool,
    pub numeration: Numeration,
}

impl Session<'_> {
    /// `None` if `candidate` keeps the equations in the whole region, and so gives the values.
    pub(crate) fn counterexample(
        &mut self,
        candidate: Candidate,
        region: &Region,
    ) -> Result<Option<Counterexample>, GaveUp> {
        let (position, value) = (terms(&self.game.position), Var::fresh());
        let own = candidate.function.at(&position);
        // Whether the moves give a win, or whether one of them reaches `value`.
        let (by_moves, broken);
        if candidate.is_outcomes {
            by_moves = self.wins(candidate.function);
            broken = by_moves.select(!own.equals(1), !own.equals(0));
        } else {
            by_moves = self.reaches(candidate.function, value.into());
            broken = by_moves
                .select(own.equals(value), Term::from(value).below(own))
                .for_some([value]);
        }
        let Some(found) = self.first_failure(broken, candidate.numeration, region)? else {
            return Ok(None);
        };
        // The function is right wherever the moves lead, so they give the true value.
        let here = Formula::all(
            position
                .iter()
                .zip(constants(&found))
                .map(|(number, own)| number.equals(own)),
        );
        let decider = self.decider(candidate.numeration);
        let actual = match candidate.is_outcomes {
            true => Value::Wins(decider.is_possible(here & by_moves, &[])?),
            false => Value::Grundy(
                decider
                    .least(here & !by_moves, &[(value, u64::MAX)])?
                    .ok_or(GaveUp::TooLarge)?[0],
            ),
        };
        let claimed = number(
            &mut Assignment::new(self.budget),
            own.substitute(&paired(&self.game.position, &constants(&found))),
        )?;
        Ok(Some(Counterexample {
            position: found,
            claimed: Value::new(claimed, candidate.is_outcomes),
            actual,
        }))
    }

    /// The least position where `broken` holds, and from which play reaches no other such.
    fn first_failure(
        &mut self,
        broken: Formula,
        numeration: Numeration,
        region: &Region,
    ) -> Result<Option<Vec<u64>>, GaveUp> {
        let (position, broken) = (terms(&self.game.position), region.inside & broken);
        let Some(mut found) = self.decider(numeration).least(broken, &region.bounds)? else {
            return Ok(None);
        };
        let raises = region.inside
            & self.has_part(|part| {
                Formula::any(position.iter().zip(part).map(|(from, &to)| from.below(to)))
            });
        if self.binary().is_possible(raises, &region.bounds)? {
            let is_earlier =
                |found: &[u64]| broken & is_earlier(&region.measures, &position, &constants(found));
            while let Some(earlier) = self
                .decider(numeration)
                .least(is_earlier(&found), &region.bounds)?
            {
                found = earlier;
            }
        }
        Ok(Some(found))
    }

    /// Whether a move reaches a Grundy value.
    fn reaches(&self, grundy: Function, value: Term) -> Formula {
        self.has_move(|parts| {
            let sum = parts
                .iter()
                .map(|part| grundy.at(part))
                .reduce(|a, b| Function::xor().at(&[a, b]));
            value.equals(sum.unwrap_or(0.into()))
        })
    }

    /// Whether the position is won, if `wins` is right for those that its moves lead to.
    fn wins(&self, wins: Function) -> Formula {
        let is_misere = self.game.is_misere;
        let to_a_loss = self.has_move(|parts| match parts {
            [] => (!is_misere).into(),
            [only] => wins.at(only).equals(0),
            _ => unreachable!("outcomes do not decide a sum"),
        });
        match is_misere {
            true => to_a_loss | !self.has_move(|_| true.into()),
            false => to_a_loss,
        }
    }

    /// Whether a move leaves parts that pass `test`. The numbers that it changes become variables, which
    /// mostly take the place of its loops' variables, and that keeps the automata narrow.
    fn has_move(&self, test: impl Fn(&[Vec<Term>]) -> Formula) -> Formula {
        Formula::any(self.game.moves.iter().map(|one| {
            let (mut guard, mut names) = (one.guard, Vec::new());
            let mut name = |&number: &Term| {
                if number.vars().iter().all(|var| !one.vars.contains(var)) {
                    return number;
                }
                let name = Var::fresh();
                names.push(name);
                guard = guard & number.equals(name);
                name.into()
            };
            let parts = Vec::from_iter(
                one.parts
                    .iter()
                    .map(|part| part.iter().map(&mut name).collect()),
            );
            (guard.for_some(one.vars.iter().copied()) & test(&parts)).for_some(names)
        }))
    }
}
