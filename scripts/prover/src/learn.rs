//! Finds an automaton for a game's values: learn one from a table, and try to prove it. A
//! counterexample asks for a larger table.

use automata::{Assignment, Formula, Function, GaveUp, Grid, Machine, Numeration, Relation, Var};

use crate::equations::Candidate;
use crate::region::Region;
use crate::session::Session;
use crate::solver::Solver;

/// The most positions in a table.
const MOST_POSITIONS: usize = 400_000;
/// Larger Grundy values are taken to have no bound, and so no automaton.
const LARGEST_VALUE: u64 = 64;
/// The steps for tables and learning, by search and with the sieve, and for the proof of each automaton.
const SEARCH_STEPS: u64 = 150_000_000;
const SIEVE_STEPS: u64 = 600_000_000;
const PROOF_STEPS: u64 = 700_000_000;

/// The digits that are tried.
pub(crate) const NUMERATIONS: [Numeration; 13] = [
    Numeration::BINARY,
    Numeration::ZECKENDORF,
    Numeration::PELL,
    Numeration::base(3),
    Numeration::recurrent(2, 2),
    Numeration::recurrent(3, 1),
    Numeration::recurrent(3, 2),
    Numeration::recurrent(3, 3),
    Numeration::recurrent(4, 1),
    Numeration::base(5),
    Numeration::base(6),
    Numeration::base(7),
    Numeration::base(10),
];

/// The sides of ever larger tables. They are a little more than powers of two, to take in other place values.
pub(crate) fn sides(width: usize) -> impl Iterator<Item = usize> + Clone {
    let sides = (0..).map(|doublings| (9 << doublings) / 2);
    sides.take_while(move |&side: &usize| {
        side.checked_pow(width as u32)
            .is_some_and(|count| count <= MOST_POSITIONS)
    })
}

impl Session<'_> {
    /// An automaton that is proved to give the values in the region. Outcomes are for games that do not split.
    pub(crate) fn learn(&mut self, is_outcomes: bool, region: &Region) -> Result<Machine, GaveUp> {
        let (game, budget) = (self.game, self.budget);
        let width = game.position.len();
        let mut solver = Solver::new(game, is_outcomes, budget);
        let moves = (is_outcomes && region.keeps_largest && width > 1)
            .then(|| self.moves(region).ok())
            .flatten();
        let last_side = sides(width).last().unwrap_or(0);
        let mut allowance = if moves.is_some() {
            SIEVE_STEPS
        } else {
            SEARCH_STEPS
        };
        let (mut guesses, mut refuted) = (Vec::<Machine>::new(), Vec::new());
        let mut failure = GaveUp::NotAutomatic;
        for side in sides(width).map(Some).chain([None]) {
            let table = side.and_then(|side| {
                let tabulate = || match &moves {
                    Some(moves) => self.sieve(moves, side, region),
                    None => self.tabulate(&mut solver, side, region),
                };
                budget
                    .lend_from(&mut allowance, tabulate)
                    .ok()
                    .filter(|table| table.largest() <= LARGEST_VALUE)
            });
            // A guess is worth a proof once it has foretold a larger table, or if there is none.
            guesses.retain(|guess| {
                table
                    .as_ref()
                    .is_none_or(|table| table.is_given_by(guess, budget) == Ok(true))
            });
            guesses.sort_by_key(|guess| guess.values().len());
            for guess in guesses.drain(..).take(2) {
                let candidate = Candidate {
                    function: Function::machine(guess.clone()),
                    is_outcomes,
                    numeration: guess.numeration(),
                };
                match budget.lend(PROOF_STEPS, || self.counterexample(candidate, region)) {
                    Ok(None) => return Ok(guess),
                    // It was right on a larger table, and no table reaches where it is wrong.
                    Ok(Some(wrong))
                        if table.is_some()
                            && wrong
                                .position
                                .iter()
                                .any(|&number| number >= last_side as u64) =>
                    {
                        return Err(failure);
                    }
                    Ok(Some(_)) => {}
                    Err(reason) => failure = reason,
                }
                refuted.push(guess);
            }
            let Some(table) = table else { break };
            for numeration in NUMERATIONS {
                let guess = budget.lend_from(&mut allowance, || table.learn(numeration, budget));
                guesses.extend(
                    guess
                        .ok()
                        .flatten()
                        .filter(|guess| !refuted.contains(guess)),
                );
            }
        }
        Err(failure)
    }

    /// Positions outside the region get 0.
    fn tabulate(&self, solver: &mut Solver, side: usize, region: &Region) -> Result<Grid, GaveUp> {
        let mut at = Assignment::new(self.budget);
        Grid::tabulate(self.game.position.len(), side, |position| {
            at.set_all(&self.game.position, position);
            if at.holds(region.inside)? {
                solver.value(position)
            } else {
                Ok(0)
            }
        })
    }

    /// The pairs of a position and one that it has a move to.
    fn moves(&mut self, region: &Region) -> Result<Relation, GaveUp> {
        let (game, next) = (self.game, Var::several(self.game.position.len()));
        if game.moves.iter().any(|one| one.parts.len() != 1) {
            return Err(GaveUp::NotAutomatic);
        }
        let moves = self.has_part(|part| {
            Formula::all(
                part.iter()
                    .zip(&next)
                    .map(|(number, &name)| number.equals(name)),
            )
        });
        self.binary()
            .relation(region.inside & moves, &game.position, &next)
    }

    /// The outcomes, from the end of play backwards. Only moves to a loss are looked at, which are few.
    fn sieve(&mut self, moves: &Relation, side: usize, region: &Region) -> Result<Grid, GaveUp> {
        let (game, budget, width) = (self.game, self.budget, self.game.position.len());
        let index = |position: &[u64]| {
            position
                .iter()
                .fold(0, |index, &number| index * side + number as usize)
        };
        let (mut at, mut order) = (Assignment::new(budget), Vec::new());
        Grid::tabulate(width, side, |position| {
            budget.spend(60)?;
            at.set_all(&game.position, position);
            order.extend(at.holds(region.inside)?.then(|| position.to_vec()));
            Ok(0)
        })?;
        for measure in region.measures.iter().rev() {
            order.sort_by_cached_key(|position| measure.at(position));
        }
        let mut wins = vec![false; side.pow(width as u32)];
        let bounds = vec![side as u64 - 1; width];
        let has_move = self.has_part(|_| true.into());
        for position in order {
            at.set_all(&game.position, &position);
            if wins[index(&position)] || game.is_misere && !at.holds(has_move)? {
                wins[index(&position)] = true;
            } else {
                moves.each_partner(&position, &bounds, budget, &mut |from| {
                    wins[index(from)] = true;
                })?;
            }
        }
        Grid::tabulate(width, side, |position| Ok(wins[index(position)].into()))
    }
}
