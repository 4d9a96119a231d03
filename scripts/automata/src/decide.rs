//! From a formula to its automaton.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::budget::{Budget, GaveUp};
use crate::dfa::{Builder, Connective, Dfa, Relation};
use crate::evaluate::Assignment;
use crate::learn::Grid;
use crate::logic::{Formula, Function, Kind, Operation, Recursion, Shape, Term, Test};
use crate::numeration::Numeration;
use crate::var::Var;

/// Decides formulas in one numeration, and remembers their automata.
pub struct Decider<'a> {
    build: Builder<'a>,
    formulas: FxHashMap<Formula, Rc<Dfa>>,
    /// The tracks of each are its arguments and then its value.
    graphs: FxHashMap<Function, Result<Rc<Dfa>, GaveUp>>,
    largest: usize,
}

impl<'a> Decider<'a> {
    /// One that gives up when `budget` is spent.
    pub fn new(numeration: Numeration, budget: &'a Budget) -> Self {
        Self {
            build: Builder { numeration, budget },
            formulas: FxHashMap::default(),
            graphs: FxHashMap::default(),
            largest: 0,
        }
    }

    /// The states of the largest automaton so far.
    pub fn largest(&self) -> usize {
        self.largest
    }

    /// Whether `formula` has a solution within `bounds`. Variables without a bound may be any number.
    pub fn is_possible(&mut self, formula: Formula, bounds: &[(Var, u64)]) -> Result<bool, GaveUp> {
        let dfa = self.over(formula, bounds)?;
        self.accepts_within(&dfa, bounds)
    }

    /// The first such solution in the order of a table: by its largest number, and then as in a dictionary.
    pub fn least(
        &mut self,
        formula: Formula,
        bounds: &[(Var, u64)],
    ) -> Result<Option<Vec<u64>>, GaveUp> {
        let dfa = self.over(formula, bounds)?;
        if !self.accepts_within(&dfa, bounds)? {
            return Ok(None);
        }
        let mut bounds = bounds.to_vec();
        let each = (0..bounds.len()).map(|index| index..index + 1);
        for lowered in std::iter::once(0..bounds.len()).chain(each) {
            let mut low = 0;
            let mut high = bounds[lowered.clone()]
                .iter()
                .map(|bound| bound.1)
                .max()
                .unwrap_or(0);
            while low < high {
                // Most solutions are small, and small bounds are quick to try.
                let cap = (low + (high - low) / 2).min(low.saturating_mul(4).saturating_add(3));
                let mut tried = bounds.clone();
                tried[lowered.clone()]
                    .iter_mut()
                    .for_each(|bound| bound.1 = bound.1.min(cap));
                match self.accepts_within(&dfa, &tried)? {
                    true => (high, bounds) = (cap, tried),
                    false => low = cap + 1,
                }
            }
        }
        Ok(Some(bounds.iter().map(|bound| bound.1).collect()))
    }

    /// The pairs of tuples for which `formula` holds.
    ///
    /// # Panics
    /// If it has other variables, or the tuples differ in length, or the numeration is not base 2.
    pub fn relation(
        &mut self,
        formula: Formula,
        first: &[Var],
        second: &[Var],
    ) -> Result<Relation, GaveUp> {
        assert!(self.build.numeration == Numeration::BINARY && first.len() == second.len());
        Ok(Relation::new(
            self.in_order(formula, &[first, second].concat())?,
        ))
    }

    fn over(&mut self, formula: Formula, bounds: &[(Var, u64)]) -> Result<Rc<Dfa>, GaveUp> {
        let is_hidden = |var: &&Var| bounds.iter().all(|bound| bound.0 != **var);
        self.compile(formula.for_some(formula.vars().iter().filter(is_hidden).copied()))
    }

    fn accepts_within(&self, dfa: &Dfa, bounds: &[(Var, u64)]) -> Result<bool, GaveUp> {
        let bound = |&track: &Var| bounds.iter().filter(move |bound| bound.0 == track);
        let bounds = Vec::from_iter(dfa.tracks.iter().flat_map(bound).map(|bound| bound.1));
        assert_eq!(
            bounds.len(),
            dfa.tracks.len(),
            "each variable has one bound"
        );
        self.build.accepts_within(dfa, &bounds)
    }

    /// The automaton of `formula`, with just these tracks in this order.
    fn in_order(&mut self, formula: Formula, vars: &[Var]) -> Result<Dfa, GaveUp> {
        let (own, tracks) = (self.compile(formula)?, Var::several(vars.len()));
        let name = |track: &Var| {
            vars.iter()
                .position(|var| var == track)
                .expect("a known variable")
        };
        let names = Vec::from_iter(own.tracks.iter().map(|track| tracks[name(track)]));
        let renamed = self.build.renamed(&own, &names)?;
        self.build
            .join(Connective::And, &renamed, &self.build.everything(&tracks)?)
    }

    fn compile(&mut self, formula: Formula) -> Result<Rc<Dfa>, GaveUp> {
        if let Some(known) = self.formulas.get(&formula) {
            return Ok(known.clone());
        }
        let build = self.build;
        build.budget.spend(2000)?;
        let dfa = match formula.shape() {
            Shape::Test(test, term) => self.test(*test, *term)?,
            Shape::Not(inner) => Rc::new(build.complement(&*self.compile(*inner)?)?),
            Shape::All(parts) => self.join(Connective::And, parts)?,
            Shape::Any(parts) => self.join(Connective::Or, parts)?,
            Shape::Exists(var, body) => Rc::new(build.project(&*self.compile(*body)?, *var)?),
        };
        self.largest = self.largest.max(dfa.states());
        self.formulas.insert(formula, dfa.clone());
        Ok(dfa)
    }

    fn join(&mut self, how: Connective, parts: &[Formula]) -> Result<Rc<Dfa>, GaveUp> {
        let mut dfas =
            Result::<Vec<_>, _>::from_iter(parts.iter().map(|&part| self.compile(part)))?;
        dfas.sort_by_key(|dfa| (dfa.tracks.len(), dfa.states()));
        let mut dfas = dfas.into_iter();
        let first = dfas
            .next()
            .unwrap_or_else(|| Rc::new(self.build.constant(how == Connective::And)));
        dfas.try_fold(first, |joined, next| {
            self.build.join(how, &joined, &next).map(Rc::new)
        })
    }

    /// Takes the term apart: first its cases, then its functions, until a sum of variables is left.
    fn test(&mut self, test: Test, term: Term) -> Result<Rc<Dfa>, GaveUp> {
        let mut parts = Vec::new();
        let mut application = None;
        for &(atom, factor) in term.parts() {
            let (condition, then, otherwise) = match *atom.get() {
                Kind::Choice(condition, then, otherwise) => (condition, then, otherwise),
                Kind::Min(a, b) => (a.at_most(b), a, b),
                Kind::Var(var) => {
                    parts.push((var, factor));
                    continue;
                }
                Kind::Apply(function, ref arguments) => {
                    application = Some((atom, function, arguments));
                    continue;
                }
            };
            let case = |value| Formula::test(test, term.replace(atom, value));
            return self.compile(condition.select(case(then), case(otherwise)));
        }
        if let Some((atom, function, arguments)) = application {
            let value = Var::fresh();
            let rest = Formula::test(test, term.replace(atom, value.into()));
            return self.application(function, arguments, value, rest);
        }
        parts.sort_unstable();
        Ok(Rc::new(match test {
            Test::MultipleOf(modulus) => self.build.congruence(&parts, -term.offset(), modulus)?,
            _ => self
                .build
                .linear(&parts, -term.offset(), test == Test::NotPositive)?,
        }))
    }

    /// Where `rest` holds, with the function's value at `arguments` for `value`.
    fn application(
        &mut self,
        function: Function,
        arguments: &[Term],
        value: Var,
        rest: Formula,
    ) -> Result<Rc<Dfa>, GaveUp> {
        let (build, result) = (self.build, Term::from(value));
        if let (&Operation::Residue(modulus), &[whole]) = (function.operation(), arguments) {
            let defined =
                Formula::test(Test::MultipleOf(modulus), whole - result) & result.below(modulus);
            return self.compile((defined & rest).for_some([value]));
        }
        let names = Vec::from_iter(
            arguments
                .iter()
                .map(|one| one.as_var().unwrap_or_else(Var::fresh)),
        );
        let graph = build.renamed(&*self.graph(function)?, &[&names[..], &[value]].concat())?;
        let mut dfa = build.project(
            &build.join(Connective::And, &graph, &*self.compile(rest)?)?,
            value,
        )?;
        for (&name, &argument) in names
            .iter()
            .zip(arguments)
            .filter(|(_, one)| one.as_var().is_none())
        {
            let named = self.compile(is_clamped(name, argument))?;
            dfa = build.project(&build.join(Connective::And, &dfa, &named)?, name)?;
        }
        Ok(Rc::new(dfa))
    }

    fn graph(&mut self, function: Function) -> Result<Rc<Dfa>, GaveUp> {
        if let Some(known) = self
            .graphs
            .get(&function)
            .filter(|known| !matches!(known, Err(GaveUp::TooLong)))
        {
            return known.clone();
        }
        let graph = self.new_graph(function).map(Rc::new);
        self.graphs.insert(function, graph.clone());
        graph
    }

    fn new_graph(&mut self, function: Function) -> Result<Dfa, GaveUp> {
        let (build, argument, value) = (self.build, Var::fresh(), Var::fresh());
        match function.operation() {
            Operation::Quotient(divisor) => {
                let rest = Term::from(argument) - Term::from(value) * *divisor;
                self.in_order(rest.at_least(0) & rest.below(*divisor), &[argument, value])
            }
            Operation::And => build.bitwise(|a, b| a & b),
            Operation::Or => build.bitwise(|a, b| a | b),
            Operation::Xor => build.bitwise(|a, b| a ^ b),
            Operation::TrailingZeros => build.count(64, |zeros, bit| (zeros + 1) * (1 - bit)),
            Operation::Ones => build.count(0, |ones, bit| ones + bit),
            Operation::BitLength => {
                build.count(0, |length, bit| length + usize::from(length + bit > 0))
            }
            Operation::LowestBit => build.lowest_bit(),
            Operation::Lookup(table) => {
                let entries = (0..)
                    .zip(table)
                    .map(|(index, &entry)| vec![index, entry.into()]);
                let inside = build.finite(vec![argument, value], entries)?;
                let outside = Term::from(argument).at_least(table.len() as i128)
                    & Term::from(value).equals(0);
                build.join(Connective::Or, &inside, &*self.compile(outside)?)
            }
            Operation::Machine(machine) => build.machine(machine),
            Operation::Defined(parameters, body) => self.in_order(
                is_clamped(value, *body),
                &[parameters, &[value][..]].concat(),
            ),
            Operation::Recursive(recursion) => self.solve(function, *recursion),
            Operation::Residue(_) | Operation::Itself => Err(GaveUp::NotAutomatic),
        }
    }

    /// Learns an automaton from the first values, and shows that it keeps the recursion.
    fn solve(&mut self, function: Function, recursion: Recursion) -> Result<Dfa, GaveUp> {
        let Builder { numeration, budget } = self.build;
        let (parameter, mut at) = (Term::from(recursion.parameter), Assignment::new(budget));
        let call = function.at(&[parameter]);
        for side in [1 << 8, 1 << 11, 1 << 14] {
            let grid = Grid::tabulate(1, side, |n| {
                at.set(recursion.parameter, n[0].into());
                u64::try_from(at.value(call)?).map_err(|_| GaveUp::TooLarge)
            })?;
            // Values that grow with the argument have no automaton.
            if grid.largest() > side as u64 / 16 + 64 {
                break;
            }
            let Some(machine) = grid.learn(numeration, budget)? else {
                continue;
            };
            let guess = Function::machine(machine.clone());
            let body = recursion.body.map_applications(|inner, arguments| {
                match inner == Function::itself() {
                    true => guess.at(arguments),
                    false => inner.at(arguments),
                }
            });
            let wanted = parameter
                .below(recursion.least)
                .choose(1.into(), body.max(0.into()));
            if !self.is_possible(!guess.at(&[parameter]).equals(wanted), &[])? {
                return self.build.machine(&machine);
            }
        }
        Err(GaveUp::NotAutomatic)
    }
}

/// Whether `var` is `term`, or 0 where that is negative.
fn is_clamped(var: Var, term: Term) -> Formula {
    let var = Term::from(var);
    var.equals(term) | (term.below(0) & var.equals(0))
}
