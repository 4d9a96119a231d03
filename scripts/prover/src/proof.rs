//! The steps of a proof, in order.

use automata::{Assignment, Budget, Formula, Function, GaveUp, Grid, Machine, Numeration, Term};

use crate::equations::Candidate;
use crate::question::{Claim, Survey};
use crate::region::Region;
use crate::session::{Session, constants, paired, terms};
use crate::solver::{CHECK_STEPS, Solver, number};
use crate::translate::{Conjecture, Game, Loops, Source};
use crate::verdict::{Counterexample, Findings, Learned, Proof, Text, Value, Verdict};
use crate::written::{Claimed, Written, beyond};
use crate::{domain, learn, printed};

/// The steps for all the work, and for one way to prove a function.
const STEPS: u64 = 1_500_000_000;
const ATTEMPT_STEPS: u64 = 600_000_000;
/// The most numbers in a position. Each doubles the alphabet of the automata.
const WIDEST: usize = 6;

struct Prover<'a> {
    session: Session<'a>,
    survey: &'a Survey<'a>,
    solver: Solver<'a>,
    region: Region,
    /// What came of learning Grundy values, and outcomes.
    machines: [Option<Result<Machine, GaveUp>>; 2],
}

pub(crate) fn examine(survey: &Survey, claim: Claim) -> Findings {
    findings(survey, claim).unwrap_or_else(Findings::from)
}

fn findings(survey: &Survey, claim: Claim) -> Result<Findings, Verdict> {
    // The tables of a sweep share the time.
    let budget = &Budget::new(STEPS / survey.count.clamp(1, 10) as u64);
    let width = survey.rows.first().map_or(0, |row| row.0.len());
    check_width(width)?;
    if survey.rows.iter().any(|row| row.0.len() != width) {
        return Err(Verdict::Undecided(
            "the rows of the table differ in length".into(),
        ));
    }
    let source = Source::parse(survey.source).map_err(beyond(Text::Rules))?;
    let written = Written::find(source, claim);
    if let (Claim::Own(_), Ok(written)) = (claim, &written) {
        written.check(survey, budget)?;
    }
    let game =
        Game::read(source, (survey.index, survey.count), width).map_err(beyond(Text::Rules))?;
    let mut prover = Prover::new(&game, survey, budget)?;
    let is_outcomes = written.as_ref().is_ok_and(Written::is_outcomes);
    let verdict = written
        .and_then(|written| prover.prove(written))
        .map_or_else(|verdict| verdict, Verdict::Proved);
    // A conjecture for the Grundy values is worth more than a proof of the outcomes.
    let kinds: &[bool] = match (claim, &verdict) {
        (Claim::Own(_) | Claim::Given(_), _) | (_, Verdict::Proved(_)) => return Ok(verdict.into()),
        _ if game.splits() => &[false],
        _ if is_outcomes || game.is_misere => &[true],
        (Claim::Nothing, _) | (_, Verdict::Refuted(_)) => &[false, true],
        _ => &[false],
    };
    let learned = kinds[1..]
        .iter()
        .fold(prover.learned(kinds[0]), |first, &next| {
            first.or_else(|_| prover.learned(next))
        });
    Ok(Findings {
        verdict: match claim {
            Claim::Nothing => learned
                .clone()
                .map_or_else(|verdict| verdict, |learned| Verdict::Proved(learned.proof)),
            _ => verdict,
        },
        learned: learned.ok(),
    })
}

fn check_width(width: usize) -> Result<(), Verdict> {
    match width {
        1..=WIDEST => Ok(()),
        _ => Err(Verdict::Undecided(format!(
            "a position must have from 1 to {WIDEST} numbers"
        ))),
    }
}

impl<'a> Prover<'a> {
    fn new(game: &'a Game, survey: &'a Survey, budget: &'a Budget) -> Result<Self, Verdict> {
        if game.is_misere && game.splits() {
            return Err(Verdict::Undecided(
                "misere play has no rule for the parts that a move leaves".into(),
            ));
        }
        check_width(game.position.len())?;
        let mut solver = Solver::new(game, game.is_misere, budget);
        budget.lend(CHECK_STEPS, || solver.check(&survey.rows))?;
        let rows = Vec::from_iter(survey.rows.iter().map(|row| &row.0[..]));
        let mut session = Session::new(game, domain::kept_by(&rows, game.row.len()), budget);
        let region = session.region(&solver)?;
        Ok(Self {
            session,
            survey,
            solver,
            region,
            machines: [None, None],
        })
    }

    fn prove(&mut self, written: Written) -> Result<Proof, Verdict> {
        let (game, budget) = (self.session.game, self.session.budget);
        let claimed = written.read(&game.row, self.survey, Loops::AtOnce)?;
        if game.is_misere && !claimed.conjecture.is_bool {
            return Err(Verdict::Undecided(
                "misere play has no Grundy values: write `fn wins`".into(),
            ));
        }
        let first = budget.lend(ATTEMPT_STEPS, || {
            self.prove_translated(&claimed, written.text)
        });
        let unrolled = match &first {
            Err(Verdict::Undecided(_)) => {
                written.read(&game.row, self.survey, Loops::Unrolled).ok()
            }
            _ => None,
        };
        match unrolled.filter(|unrolled| unrolled.conjecture.value != claimed.conjecture.value) {
            Some(unrolled) => match budget.lend(ATTEMPT_STEPS / 2, || {
                self.prove_translated(&unrolled, written.text)
            }) {
                Err(Verdict::Undecided(_) | Verdict::Beyond(_)) => first,
                second => second,
            },
            None => first,
        }
    }

    fn prove_translated(
        &mut self,
        Claimed {
            conjecture,
            numeration,
        }: &Claimed,
        text: Text,
    ) -> Result<Proof, Verdict> {
        let (game, given, bounds) = (
            self.session.game,
            self.session.in_domain(),
            self.session.row_bounds(),
        );
        self.session
            .rule_out(&conjecture.hazards, text, given, &bounds)?;
        if game.starts_at_row() && !(conjecture.is_bool && game.splits()) {
            match self.check_equations(conjecture, *numeration)? {
                Ok(proof) => return Ok(proof),
                Err(wrong) if self.is_in_domain(&wrong.position) => {
                    return Err(Verdict::Refuted(wrong));
                }
                Err(_) => {}
            }
        }
        // The function does not speak of all that play reaches, so an automaton must.
        let machine = self.machine(conjecture.is_bool && !game.splits())?;
        self.compare(conjecture, &machine)
    }

    fn is_in_domain(&self, position: &[u64]) -> bool {
        let is_small = position.iter().all(|&number| number <= domain::LARGEST);
        is_small
            && domain::all_of(&self.session.domain, &constants(position)).as_constant()
                == Some(true)
    }

    /// Whether the function keeps the game's equations itself.
    fn check_equations(
        &mut self,
        conjecture: &Conjecture,
        numeration: Option<Numeration>,
    ) -> Result<Result<Proof, Counterexample>, GaveUp> {
        let (game, is_outcomes) = (self.session.game, conjecture.is_bool);
        let value = self
            .patched(conjecture)
            .substitute(&paired(&game.row, &terms(&game.position)));
        let function = Function::defined(game.position.clone(), value);
        let first = numeration.unwrap_or(Numeration::BINARY);
        let others = [3, 5]
            .map(Numeration::base)
            .into_iter()
            .filter(|_| numeration.is_none());
        for numeration in std::iter::once(first).chain(others) {
            let candidate = Candidate {
                function,
                is_outcomes,
                numeration,
            };
            let mut found = self
                .session
                .counterexample(candidate, &self.region)
                .map(|found| (found, describe_equations(is_outcomes)));
            if matches!(found, Err(GaveUp::NotAutomatic)) && !is_outcomes && numeration == first {
                const HOW: &str = "that the moves reach a sliding window of heaps, and that the function keeps the recurrence of such games";
                found = self
                    .session
                    .window_counterexample(value, &self.region)
                    .map(|found| (found, HOW));
            }
            match found {
                Ok((None, shown)) => return Ok(Ok(self.proof(numeration, shown))),
                Ok((Some(wrong), _)) => return Ok(Err(wrong)),
                Err(GaveUp::NotAutomatic) => {}
                Err(reason) => return Err(reason),
            }
        }
        Err(GaveUp::NotAutomatic)
    }

    /// The function, with true values at a few positions that play reaches outside the domain.
    fn patched(&mut self, conjecture: &Conjecture) -> Term {
        const MOST_PATCHED: usize = 16;
        let (row, mut at) = (&self.session.game.row, Assignment::new(self.session.budget));
        let outside = self
            .solver
            .positions()
            .into_iter()
            .filter(|position| !self.session.domain.is_empty() && !self.is_in_domain(position));
        let mut outside = Vec::from_iter(outside.map(<[u64]>::to_vec));
        outside.sort_unstable();
        let wrong = outside.iter().filter_map(|position| {
            let actual = self
                .solver
                .value(position)
                .ok()?
                .min(if conjecture.is_bool { 1 } else { u64::MAX });
            at.set_all(row, position);
            (number(&mut at, conjecture.value) != Ok(actual)).then_some((position, actual))
        });
        wrong
            .take(MOST_PATCHED)
            .fold(conjecture.value, |others, (position, actual)| {
                let is_here = row
                    .iter()
                    .zip(constants(position))
                    .map(|(&var, number)| number.equals(var));
                Formula::all(is_here).choose(i128::from(actual).into(), others)
            })
    }

    /// An automaton that is proved to give the value of every position.
    fn machine(&mut self, is_outcomes: bool) -> Result<Machine, GaveUp> {
        let game = self.session.game;
        let is_possible = if is_outcomes {
            !game.splits()
        } else {
            !game.is_misere
        };
        let learn = || match is_possible {
            true => self.session.learn(is_outcomes, &self.region),
            false => Err(GaveUp::NotAutomatic),
        };
        self.machines[usize::from(is_outcomes)]
            .get_or_insert_with(learn)
            .clone()
    }

    /// Whether the function gives each row what the proved `machine` gives its position.
    fn compare(&mut self, conjecture: &Conjecture, machine: &Machine) -> Result<Proof, Verdict> {
        let (game, numeration, is_outcomes) =
            (self.session.game, machine.numeration(), conjecture.is_bool);
        let actual = Function::machine(machine.clone()).at(&game.start);
        let actual = if is_outcomes {
            actual.at_least(1).indicator()
        } else {
            actual
        };
        let (differs, bounds) = (
            self.session.in_domain() & !conjecture.value.equals(actual),
            self.session.row_bounds(),
        );
        let Some(position) = self.session.decider(numeration).least(differs, &bounds)? else {
            return Ok(self.proof(
                numeration,
                describe_equations(is_outcomes && !game.splits()),
            ));
        };
        let mut at = Assignment::new(self.session.budget);
        at.set_all(&game.row, &position);
        let mut value = |term| number(&mut at, term).map(|value| Value::new(value, is_outcomes));
        let (claimed, actual) = (value(conjecture.value)?, value(actual)?);
        Err(Verdict::Refuted(Counterexample {
            position,
            claimed,
            actual,
        }))
    }

    /// An automaton for the rows, as Rust. It is that text which is proved.
    fn learned(&mut self, is_outcomes: bool) -> Result<Learned, Verdict> {
        let (game, machine) = (self.session.game, self.machine(is_outcomes)?);
        let (mut at, value) = (
            Assignment::new(self.session.budget),
            Function::machine(machine.clone()).at(&game.start),
        );
        let mut sides = learn::sides(game.row.len());
        let mut guess = game.starts_at_row().then(|| machine.clone());
        loop {
            if let Some(guess) = guess {
                let rust = printed::rust(&guess, is_outcomes);
                let written = Written::find(
                    Source::parse(&rust).map_err(beyond(Text::Guess))?,
                    Claim::Given(&rust),
                )?;
                match self.compare(
                    &written
                        .read(&game.row, self.survey, Loops::AtOnce)?
                        .conjecture,
                    &machine,
                ) {
                    Err(Verdict::Refuted(_)) => {}
                    proof => {
                        let description = format!(
                            "an automaton of {} states that reads {}",
                            guess.values().len(),
                            guess.numeration()
                        );
                        return Ok(Learned {
                            description,
                            rust,
                            is_outcomes,
                            proof: proof?,
                        });
                    }
                }
            }
            let table = Grid::tabulate(
                game.row.len(),
                sides.next().ok_or(GaveUp::NotAutomatic)?,
                |row| {
                    at.set_all(&game.row, row);
                    number(&mut at, value)
                },
            )?;
            guess = table.learn(machine.numeration(), self.session.budget)?;
        }
    }

    fn proof(&self, numeration: Numeration, shown: &str) -> Proof {
        let game = self.session.game;
        let names = match game.starts_at_row() {
            true => domain::names(game.row.len()),
            false => (0..game.position.len())
                .map(|index| format!("p{index}"))
                .collect(),
        };
        let measures = Vec::from_iter(
            self.region
                .measures
                .iter()
                .map(|measure| measure.describe(&names)),
        );
        let ends = match &measures[..] {
            [] => "there are no moves".to_owned(),
            _ if !game.starts_at_row() => format!(
                "every move lowers {} at the position {}",
                domain::tuple(&measures),
                domain::tuple(&names)
            ),
            _ => format!("every move lowers {}", domain::tuple(&measures)),
        };
        Proof {
            domain: domain::describe(&self.session.domain, game.row.len()),
            how: format!("Automata in {numeration} show {shown}. Play ends, as {ends}."),
        }
    }
}

fn describe_equations(is_outcomes: bool) -> &'static str {
    match is_outcomes {
        true => "that no move joins two losses, and that every win with a move has one to a loss",
        false => "that no move keeps the value, and that every smaller value is reached",
    }
}
