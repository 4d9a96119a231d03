//! What `nimkit explore` asks of the prover, and how it words the answers.

use lab::data::{Meaning, Table};
use lab::explore::{Finding, Study};
use lab::guess::Conjecture;
use lab::prover::{
    self, Claim, Counterexample, Learned, Obstacle, Proof, Survey, Text, Value, Verdict,
};
use own_rules::RulesProgram;

use crate::terminal::{CAUTION, GOOD, paint};

/// Of a table with lists of several lengths, longer ones take too long to prove.
const LONGEST_LIST: usize = 4;

/// What is known of a function, in words.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Standing {
    Proved(Proof),
    /// Proved for some lengths of list or values of a parameter, and not for all. With which those are.
    PartlyProved(String),
    Refuted {
        counterexample: Counterexample,
        text: String,
    },
    /// With the reason.
    Open(String),
}

/// A finding, and what the prover made of it.
pub(super) struct Examined {
    pub finding: Finding,
    /// That of its conjecture. `None` for a kind of game that has no proofs.
    pub standing: Option<Standing>,
    /// What takes the place of the conjecture.
    pub learned: Option<Learned>,
}

impl Examined {
    /// That of the function which is printed.
    pub(super) fn final_standing(&self) -> Option<Standing> {
        let learned = self
            .learned
            .as_ref()
            .map(|learned| Standing::Proved(learned.proof.clone()));
        learned.or_else(|| self.standing.clone())
    }

    /// The conjecture, unless it is refuted or has given way to an automaton.
    pub(super) fn conjecture(&self) -> Option<&Conjecture> {
        let stands =
            self.learned.is_none() && !matches!(self.standing, Some(Standing::Refuted { .. }));
        self.finding.conjecture.as_ref().filter(|_| stands)
    }

    /// The function to print, with `suffix` after its name.
    pub(super) fn rust(&self, suffix: &str) -> Option<String> {
        let function = match &self.learned {
            Some(learned) => learned.rust.replacen('(', &format!("{suffix}("), 1),
            None => self
                .conjecture()
                .map(|found| found.rust_named(&format!("{}{suffix}", found.function_name())))?,
        };
        Some(
            match self.final_standing().and_then(|standing| standing.domain()) {
                Some(domain) => format!("/// Proved for {domain}.\n{}", without_docs(&function)),
                None => function,
            },
        )
    }

    /// Whether the table has Grundy values, and the function only says who wins.
    pub(super) fn is_outcomes_only(&self) -> bool {
        match &self.learned {
            Some(learned) => learned.is_outcomes && self.finding.table.meaning() == Meaning::Grundy,
            None => self.conjecture().is_some() && self.finding.is_outcomes_only(),
        }
    }
}

/// A function without the doc comment before it.
pub(super) fn without_docs(function: &str) -> String {
    function
        .split_inclusive('\n')
        .skip_while(|line| line.starts_with("///"))
        .collect()
}

/// The prover, for one `rules.rs`.
pub(super) struct Examiner<'a> {
    pub rules: &'a RulesProgram,
    pub studies: &'a [Study],
}

impl Examiner<'_> {
    pub(super) fn examine(&self, finding: Finding) -> Examined {
        let rust = finding.conjecture.as_ref().map(Conjecture::rust);
        let (standing, learned) = match (finding.study, rust.as_deref()) {
            _ if !self.can_prove() => (None, None),
            (Some(index), rust) if !self.studies[index].table.is_of_lists() => {
                let survey = self.survey(index, &self.studies[index].table);
                let findings =
                    prover::examine(&survey, rust.map_or(Claim::Nothing, Claim::Guessed));
                (
                    Some(self.standing(index, findings.verdict, rust.unwrap_or_default())),
                    findings.learned,
                )
            }
            (_, None) => (None, None),
            (Some(index), Some(rust)) => {
                (Some(self.on_study(index, Claim::Given(rust), rust)), None)
            }
            (None, Some(rust)) => (Some(self.on_all(Claim::Given(rust), rust)), None),
        };
        let is_empty_handed =
            finding.conjecture.is_none() && learned.is_none() && standing.is_some();
        let refutation = is_empty_handed.then(|| self.least_counterexample(&finding));
        let standing = refutation.flatten().or(standing);
        Examined {
            finding,
            standing,
            learned,
        }
    }

    /// For the last guess, if it failed at some far position that was picked at random.
    fn least_counterexample(&self, finding: &Finding) -> Option<Standing> {
        let guess = finding
            .refuted
            .last()
            .filter(|guess| guess.actual.is_none())?;
        let rust = guess.conjecture.rust();
        let standing = self.on_study(finding.study?, Claim::Given(&rust), &rust);
        matches!(standing, Standing::Refuted { .. }).then_some(standing)
    }

    /// Whether every table is of wins and losses, or of Grundy values.
    pub(super) fn can_prove(&self) -> bool {
        self.studies
            .iter()
            .all(|study| study.table.meaning() != Meaning::Numbers)
    }

    /// A claim about every table. `rust` is its function.
    pub(super) fn on_all(&self, claim: Claim, rust: &str) -> Standing {
        let [first, .., last] = self.studies else {
            return self.on_study(0, claim, rust);
        };
        for (index, study) in self.studies.iter().enumerate() {
            let scope = match &*study.parameters {
                "" => format!("For table {}: ", index + 1),
                parameters => format!("For {parameters}: "),
            };
            match self.on_study(index, claim, rust) {
                Standing::Proved(_) => {}
                Standing::PartlyProved(text) => return Standing::PartlyProved(scope + &text),
                Standing::Open(text) => return Standing::Open(scope + &text),
                Standing::Refuted {
                    counterexample,
                    text,
                } => {
                    let text = scope + &text;
                    return Standing::Refuted {
                        counterexample,
                        text,
                    };
                }
            }
        }
        let Some(index) = self
            .rules
            .text()
            .lines()
            .position(|line| line.contains(".parameter("))
        else {
            return Standing::PartlyProved("Each table's game has a proof of its own.".to_owned());
        };
        let what = "fixes one value at a time".to_owned();
        let obstacle = Obstacle {
            text: Text::Rules,
            line: index + 1,
            what,
        };
        Standing::PartlyProved(format!(
            "Each table's game, from {} to {}, has a proof of its own. All values at once are beyond the prover: {}",
            first.parameters,
            last.parameters,
            self.place(&obstacle, rust),
        ))
    }

    fn on_study(&self, index: usize, claim: Claim, rust: &str) -> Standing {
        let table = &self.studies[index].table;
        let standing = |table: &Table| {
            self.standing(
                index,
                prover::examine(&self.survey(index, table), claim).verdict,
                rust,
            )
        };
        if !table.is_of_lists() {
            return standing(table);
        }
        let mut proved = Vec::new();
        for (length, table) in
            (1..=LONGEST_LIST).filter_map(|length| Some((length, table.of_length(length)?)))
        {
            match standing(&table) {
                Standing::Proved(_) => proved.push(length.to_string()),
                Standing::Open(_) if !proved.is_empty() => break,
                other => return other,
            }
        }
        match &proved[..] {
            [] => Standing::Open(format!(
                "The prover takes lists of up to {LONGEST_LIST} numbers."
            )),
            _ => Standing::PartlyProved(format!(
                "Lists of {} numbers have a proof for each length. All lengths at once are beyond the prover.",
                proved.join(", ")
            )),
        }
    }

    fn survey(&self, index: usize, table: &Table) -> Survey<'_> {
        let value = |value: i128| match table.meaning() {
            Meaning::Grundy => Value::Grundy(value as u64),
            _ => Value::Wins(value != 0),
        };
        let parameters = self.studies[index].parameters.split(", ");
        Survey {
            source: self.rules.text(),
            index,
            count: self.studies.len(),
            parameters: parameters
                .map_while(|pair| pair.split_once(" = ")?.1.parse().ok())
                .collect(),
            rows: table
                .rows()
                .map(|row| (row.arguments.to_vec(), value(row.value)))
                .collect(),
        }
    }

    fn standing(&self, index: usize, verdict: Verdict, rust: &str) -> Standing {
        match verdict {
            Verdict::Proved(proof) => Standing::Proved(proof),
            Verdict::Refuted(counterexample) => {
                let Counterexample {
                    position,
                    claimed,
                    actual,
                } = &counterexample;
                let position = self.studies[index].table.position(position);
                let text = format!(
                    "The least counterexample is {position}: the function gives {claimed}, and the rules give {actual}."
                );
                Standing::Refuted {
                    counterexample,
                    text,
                }
            }
            Verdict::Beyond(obstacle) => Standing::Open(format!(
                "Beyond the prover: {}",
                self.place(&obstacle, rust)
            )),
            Verdict::Undecided(reason) => Standing::Open(format!("The prover gave up: {reason}.")),
        }
    }

    /// Where `obstacle` is and what, with its code on a second line.
    fn place(&self, Obstacle { text, line, what }: &Obstacle, rust: &str) -> String {
        let (place, code) = match text {
            Text::Rules => (format!("{}:{line}", self.rules.path()), self.rules.text()),
            Text::Guess => ("the formula".to_owned(), rust),
        };
        let code = code.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        format!("{place} {what}:\n  {}", code.trim())
    }
}

impl Standing {
    /// Where it is proved, if it is.
    pub(super) fn domain(&self) -> Option<String> {
        match self {
            Self::Proved(proof) => Some(proof.domain.clone()),
            _ => None,
        }
    }

    /// Whole lines.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Proved(Proof { domain, how }) => format!(
                "{} with {domain}.\n{how}\n",
                paint(GOOD, "Proved for every position")
            ),
            Self::Refuted { text, .. } => format!("{} {text}\n", paint(CAUTION, "Refuted.")),
            Self::PartlyProved(text) | Self::Open(text) => format!("{text}\n"),
        }
    }
}

/// What `--json` adds to the fields of `guess`.
#[derive(serde::Serialize)]
pub(super) struct Json {
    proved: bool,
    /// How it was proved, or why it was not.
    proof: Option<String>,
    counterexample: Option<Vec<u64>>,
}

impl Json {
    /// For functions that stand so. `None` is one that the prover was not asked about.
    pub(super) fn new(standings: &[Option<Standing>]) -> Self {
        let mut texts = Vec::from_iter(standings.iter().flatten().map(|standing| match standing {
            Standing::Proved(proof) => proof.how.clone(),
            Standing::PartlyProved(text)
            | Standing::Open(text)
            | Standing::Refuted { text, .. } => text.clone(),
        }));
        texts.dedup();
        Self {
            proved: standings
                .iter()
                .all(|standing| matches!(standing, Some(Standing::Proved(_)))),
            proof: (!texts.is_empty()).then(|| texts.join("\n")),
            counterexample: standings.iter().find_map(|standing| match standing {
                Some(Standing::Refuted { counterexample, .. }) => {
                    Some(counterexample.position.clone())
                }
                _ => None,
            }),
        }
    }
}
