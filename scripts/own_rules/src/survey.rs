//! One of the games in a `rules.rs`, and its tables.

use std::fs;
use std::rc::Rc;
use std::time::Duration;

use judge::{Seconds, TempFolder};
use probe::wire::{self, Description, Form, MOST_POSITIONS, Question};
use snippets::Play;

use crate::error::RulesError;
use crate::program::RulesProgram;

/// How long the rules may take to list what a position reaches. The limits on that come sooner.
pub(crate) const PATIENCE: Seconds = Seconds(Duration::from_secs(10));
/// The same for a table, which may look at more moves.
const PATIENCE_FOR_A_TABLE: Seconds = Seconds(Duration::from_secs(20));

/// One game of a `rules.rs`. A file that sweeps a parameter has several.
#[derive(Clone, Debug)]
pub struct Survey {
    pub(crate) program: Rc<RulesProgram>,
    /// Which of the file's tables it makes.
    pub(crate) index: usize,
    pub(crate) description: Description,
    /// Such as `rules:boj-1000:k=3`.
    pub(crate) name: String,
}

/// Which positions a table has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rows {
    /// The largest number. By default, the rows are those of the file's own table.
    pub last: Option<u64>,
    /// The numbers in a row, where a position is a list. By default, as in the file's own table.
    pub length: Option<usize>,
}

impl Survey {
    /// The game of `program` that has these `parameters`: `k=3`, just `3`, or none if it has only one
    /// game. `name` is what the user calls the file.
    pub fn choose(
        program: Rc<RulesProgram>,
        name: &str,
        parameters: Option<&str>,
    ) -> Result<Self, RulesError> {
        let all = described(&program)?;
        let mut choices = Vec::from_iter(all.iter().map(|(_, one)| one.parameters.clone()));
        choices.dedup();
        let place = program.source.path.clone();
        let is_chosen = |(_, survey): &(usize, Description)| match parameters {
            Some(given) => is_same_choice(given, &survey.parameters),
            None => choices.len() == 1,
        };
        let Some((index, description)) = all.into_iter().find(is_chosen) else {
            return Err(match &choices[..] {
                [] => RulesError::NoSurvey { place },
                [only] if only.is_empty() => program.refusal(format!("{name} has no parameter")),
                _ => RulesError::WhichSurvey {
                    place,
                    name: name.to_owned(),
                    choices,
                },
            });
        };
        let name = match parameters {
            Some(_) => format!("{name}:{}", description.parameters),
            None => name.to_owned(),
        };
        Ok(Self {
            program,
            index,
            description,
            name,
        })
    }

    /// Each game of `program`, under the name that chooses it.
    pub fn all(program: &Rc<RulesProgram>, name: &str) -> Result<Vec<Self>, RulesError> {
        let survey = |(index, description): (usize, Description)| Self {
            program: Rc::clone(program),
            index,
            name: format!("{name}:{}", description.parameters)
                .trim_end_matches(':')
                .to_owned(),
            description,
        };
        Ok(described(program)?.into_iter().map(survey).collect())
    }

    /// Such as `k=3`, or empty.
    pub fn parameters(&self) -> &str {
        &self.description.parameters
    }

    /// Its name as a game.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file that it is in.
    pub fn program(&self) -> &RulesProgram {
        &self.program
    }

    /// How its rules are written.
    pub fn form(&self) -> Form {
        self.description.form
    }

    /// The text of a table, as a survey prints it. Misere rules stay so whatever the `play`.
    ///
    /// Each number starts where it does in the file's own table, as the rules may have no lower one.
    pub fn table(&self, rows: Rows, play: Play) -> Result<String, RulesError> {
        let play = match (self.form(), play) {
            (Form::Scored, Play::Misere) => {
                let reason = "the lead decides, so there is no misere play";
                return Err(self.program.refusal(reason));
            }
            (Form::Partisan, _) => {
                return Err(self.program.refusal(format!(
                    "a partisan game has no Grundy values: `nimkit table` lists its values, \
                     `nimkit explore` studies who wins, and `nimkit plot {} POSITION` draws a thermograph",
                    self.name
                )));
            }
            (_, Play::Misere) => Play::Misere,
            (_, Play::Normal) => self.description.play,
        };
        let answer = self.ask_for_table(rows, play)?;
        Ok(fs::read_to_string(answer.path().join(wire::TABLE))?)
    }

    pub(crate) fn ask_for_table(&self, rows: Rows, play: Play) -> Result<TempFolder, RulesError> {
        let question = Question::Table(self.index, play);
        (self.program).ask(question, &self.table_rows(rows)?, PATIENCE_FOR_A_TABLE)
    }

    /// A line for each row, small rows first so that a table which ends early is still square.
    fn table_rows(&self, Rows { last, length }: Rows) -> Result<String, RulesError> {
        let refuse = |reason: String| Err(self.program.refusal(reason));
        let mut least = self.description.least.clone();
        let usual = least.len();
        match (length.filter(|&length| length != usual), last) {
            (None, None) => return Ok(String::new()),
            (Some(_), _) if !self.description.is_list => {
                return refuse(format!("a position of these rules has {usual} number(s)"));
            }
            (Some(length), _) => least.resize(length, least[usual - 1]),
            (None, Some(_)) => {}
        }
        /// Enough to show a pattern in lists of a length that the file does not tabulate.
        const USUAL_LAST: u64 = 15;
        let last = last.unwrap_or(USUAL_LAST);
        if let Some(first) = least.iter().find(|&&first| first > last) {
            return refuse(format!("the table in `main` starts at {first}: raise --to"));
        }
        let sides = least.iter().map(|first| (last - first).saturating_add(1));
        if sides.fold(1, u64::saturating_mul) > MOST_POSITIONS as u64 {
            return refuse(format!(
                "a table has up to {MOST_POSITIONS} rows: lower --to"
            ));
        }
        let mut rows = least.iter().fold(vec![Vec::new()], |rows, &first| {
            let longer = |row: Vec<u64>| (first..=last).map(move |x| [&row[..], &[x]].concat());
            rows.into_iter().flat_map(longer).collect()
        });
        rows.sort_by_key(|row| row.iter().copied().max());
        Ok(rows.iter().map(|row| wire::spaced(row) + "\n").collect())
    }
}

/// The surveys of `program` that have rows, each with its index.
fn described(program: &RulesProgram) -> Result<Vec<(usize, Description)>, RulesError> {
    let answer = program.ask(Question::Describe, "", PATIENCE)?;
    let lines = fs::read_to_string(answer.path().join(wire::SURVEYS)).unwrap_or_default();
    let all = lines.lines().filter_map(Description::read).enumerate();
    Ok(all.filter(|(_, survey)| !survey.least.is_empty()).collect())
}

/// Whether `given` is `parameters`, with or without their names.
fn is_same_choice(given: &str, parameters: &str) -> bool {
    let pairs = parameters.split(',');
    let values = Vec::from_iter(pairs.filter_map(|pair| pair.rsplit('=').next())).join(",");
    given.eq_ignore_ascii_case(parameters) || given.eq_ignore_ascii_case(&values)
}
