//! A finite set of positions that takes in the domain, that no move leaves, and where the rules never
//! overflow or panic. There the translated moves are the compiled ones.

use automata::{Formula, GaveUp, Term};

use crate::domain::{self, Fact};
use crate::measure::{Examples, Measure};
use crate::session::{Bounds, Session, ranges_within, terms, up_to};
use crate::solver::Solver;
use crate::verdict::{Text, Verdict};

pub(crate) struct Region {
    /// Whether the game's position is in it, apart from its size.
    pub inside: Formula,
    pub bounds: Bounds,
    /// Whether no move makes the largest number larger.
    pub keeps_largest: bool,
    /// Every move lowers the first of these that it changes.
    pub measures: Vec<Measure>,
}

impl Session<'_> {
    /// `solver` has seen the table.
    pub(crate) fn region(&mut self, solver: &Solver) -> Result<Region, Verdict> {
        let game = self.game;
        self.rule_out(
            &game.start_hazards,
            Text::Rules,
            self.in_domain(),
            &self.row_bounds(),
        )?;
        let facts = self.lasting_facts(&solver.positions())?;
        let inside = domain::all_of(&facts, &terms(&game.position));
        let keeps_largest = self.never_raises(&Measure::Largest, inside)?;
        let Some(bounds) = self.reach(&facts, inside, keeps_largest, &solver.examples)? else {
            return Err(Verdict::Undecided(
                "the moves may lead to numbers that no `u64` holds".into(),
            ));
        };
        self.rule_out(&game.hazards, Text::Rules, inside, &bounds)?;
        let Some(measures) = self.falling_measures(inside, &bounds, &solver.examples)? else {
            return Err(Verdict::Undecided(
                "nothing was found that falls with every move, so play may not end".into(),
            ));
        };
        Ok(Region {
            inside,
            bounds,
            keeps_largest,
            measures,
        })
    }

    /// Those facts of the positions `seen` that hold at every start, and that all moves keep.
    fn lasting_facts(&mut self, seen: &[&[u64]]) -> Result<Vec<Fact>, GaveUp> {
        /// A number that stays this small may be a flag or a turn.
        const SMALL: u64 = 8;
        let (game, width) = (self.game, self.game.position.len());
        let largest = |index: usize| {
            seen.iter()
                .map(|position| position[index])
                .max()
                .filter(|&most| most <= SMALL)
        };
        let ceilings = (0..width).filter_map(|index| Some(Fact::AtMost(index, largest(index)?)));
        let mut facts = Vec::new();
        for fact in domain::kept_by(seen, width).into_iter().chain(ceilings) {
            let (fails, bounds) = (self.in_domain() & !fact.of(&game.start), self.row_bounds());
            if !self.binary().is_possible(fails, &bounds)? {
                facts.push(fact);
            }
        }
        // Dropping one may break another that rested on it.
        let mut kept = 0;
        while let Some(&fact) = facts.get(kept) {
            let breaks = domain::all_of(&facts, &terms(&game.position))
                & self.has_part(|part| !fact.of(part));
            kept += 1;
            if self
                .binary()
                .is_possible(breaks, &up_to(&game.position, u64::MAX))?
            {
                facts.remove(kept - 1);
                kept = 0;
            }
        }
        Ok(facts)
    }

    fn never_raises(&mut self, measure: &Measure, inside: Formula) -> Result<bool, GaveUp> {
        let position = &self.game.position;
        let raises = self.has_part(|part| measure.is_below(&terms(position), part));
        Ok(!self
            .binary()
            .is_possible(inside & raises, &up_to(position, u64::MAX))?)
    }

    /// How large each number can get in play.
    fn reach(
        &mut self,
        facts: &[Fact],
        inside: Formula,
        keeps_largest: bool,
        examples: &Examples,
    ) -> Result<Option<Bounds>, GaveUp> {
        /// Measures that the examples allow, but that a far move raises, are not all worth a proof.
        const MOST_TRIES: usize = 4;
        let (game, ranges) = (self.game, ranges_within(&self.row_bounds()));
        let first = game
            .start
            .iter()
            .map(|&number| u64::try_from(ranges.of(number).high?).ok());
        let Some(first) = first.collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let largest = first.iter().copied().max().unwrap_or(0);
        let mut bounds = vec![keeps_largest.then_some(largest); first.len()];
        for &fact in facts {
            if let Fact::AtMost(index, most) = fact {
                bounds[index] = Some(most);
            }
        }
        let measures = Measure::not_raised_by(examples, first.len());
        for (index, bound) in bounds
            .iter_mut()
            .enumerate()
            .filter(|(_, bound)| bound.is_none())
        {
            let mut offers = Vec::from_iter(
                measures
                    .iter()
                    .filter_map(|measure| Some((measure.bound(index, &first)?, measure))),
            );
            offers.sort_by_key(|offer| offer.0);
            for (offer, measure) in offers.into_iter().take(MOST_TRIES) {
                if bound.is_none() && self.never_raises(measure, inside)? {
                    *bound = Some(offer);
                }
            }
        }
        // The numbers that no measure bounds may still stay in a box.
        for times in [1, 2, 4, 8] {
            let side = largest.saturating_mul(times);
            let tried = Bounds::from_iter(
                game.position
                    .iter()
                    .zip(&bounds)
                    .map(|(&var, bound)| (var, bound.unwrap_or(side))),
            );
            let is_out = |(number, bound): (&Term, &Option<u64>)| {
                !number.at_most(i128::from(side)) & bound.is_none().into()
            };
            let leaves =
                inside & self.has_part(|part| Formula::any(part.iter().zip(&bounds).map(is_out)));
            if !self.binary().is_possible(leaves, &tried)? {
                return Ok(Some(tried));
            }
        }
        Ok(None)
    }
}
