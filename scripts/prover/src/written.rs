//! The function that is to be proved.

use automata::{Assignment, Budget, Formula, Function, Numeration, Var};
use syn::ItemFn;

use crate::learn::NUMERATIONS;
use crate::printed;
use crate::question::{Claim, Survey};
use crate::session::{constants, terms};
use crate::solver::{CHECK_STEPS, number};
use crate::translate::{Conjecture, Loops, Source, Unread, mentions};
use crate::verdict::{Counterexample, Obstacle, Text, Value, Verdict};

/// A function to prove.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    source: Source,
    function: &'static ItemFn,
    pub text: Text,
}

/// A translated function, and the digits that it reads if it is an automaton.
pub(crate) struct Claimed {
    pub conjecture: Conjecture,
    pub numeration: Option<Numeration>,
}

pub(crate) fn beyond(text: Text) -> impl Fn(Unread) -> Verdict {
    move |Unread { line, what }| Verdict::Beyond(Obstacle { text, line, what })
}

impl Written {
    pub(crate) fn find(rules: Source, claim: Claim) -> Result<Self, Verdict> {
        let (source, function, text) = match claim {
            Claim::Own(name) => (rules, rules.function(name), Text::Rules),
            Claim::Given(text) | Claim::Guessed(text) => {
                let source = Source::parse(text).map_err(beyond(Text::Guess))?;
                (source, source.last_function(), Text::Guess)
            }
            Claim::Nothing => (rules, None, Text::Guess),
        };
        let function =
            function.ok_or_else(|| Verdict::Undecided("there is no function to prove".into()))?;
        Ok(Self {
            source,
            function,
            text,
        })
    }

    pub(crate) fn is_outcomes(&self) -> bool {
        matches!(&self.function.sig.output, syn::ReturnType::Type(_, result) if mentions(result, &["bool"]))
    }

    pub(crate) fn read(
        self,
        row: &[Var],
        survey: &Survey,
        loops: Loops,
    ) -> Result<Claimed, Verdict> {
        let machine = printed::machine(self.function, &NUMERATIONS)
            .filter(|_| self.source.keeps_standard_names());
        if let Some((machine, is_bool)) =
            machine.filter(|(machine, _)| machine.arity() == row.len())
        {
            let (numeration, value) = (
                Some(machine.numeration()),
                Function::machine(machine).at(&terms(row)),
            );
            return Ok(Claimed {
                conjecture: Conjecture {
                    value,
                    is_bool,
                    hazards: Vec::new(),
                },
                numeration,
            });
        }
        let read = |loops| {
            Conjecture::read(
                self.source,
                self.function,
                &terms(row),
                &constants(&survey.parameters),
                loops,
            )
        };
        let conjecture = read(loops).or_else(|unread| read(Loops::Unrolled).map_err(|_| unread));
        Ok(Claimed {
            conjecture: conjecture.map_err(beyond(self.text))?,
            numeration: None,
        })
    }

    /// Refutes it by the table, which needs no translation of the rules.
    pub(crate) fn check(self, survey: &Survey, budget: &Budget) -> Result<(), Verdict> {
        let (row, mut at) = (
            Var::several(survey.rows[0].0.len()),
            Assignment::new(budget),
        );
        let Ok(Claimed { conjecture, .. }) = self.read(&row, survey, Loops::AtOnce) else {
            return Ok(());
        };
        let hazards = conjecture
            .hazards
            .iter()
            .filter(|hazard| hazard.happens().vars().iter().all(|var| row.contains(var)));
        let fails = Formula::any(hazards.map(|hazard| hazard.happens()));
        budget.lend(CHECK_STEPS, || {
            for &(ref position, actual) in &survey.rows {
                at.set_all(&row, position);
                let claimed = match number(&mut at, conjecture.value) {
                    Ok(claimed) if at.holds(fails) == Ok(false) => {
                        Value::new(claimed, conjecture.is_bool)
                    }
                    // A row where it fails is left to the proof, which names the line.
                    _ => break,
                };
                if !claimed.agrees_with(actual) {
                    let position = position.clone();
                    return Err(Verdict::Refuted(Counterexample {
                        position,
                        claimed,
                        actual,
                    }));
                }
            }
            Ok(())
        })
    }
}
