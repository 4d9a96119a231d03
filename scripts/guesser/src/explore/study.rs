//! The tables that a `rules.rs` prints.

use data::{Layout, Meaning, ReadError, Row, Table};

/// What `snippets::solve::survey` writes before a table, and after one that it cut short.
const HEADING: &str = "# survey";
const STOPPED: &str = "# stopped at ";

/// One table of a game.
#[derive(Clone, Debug)]
pub struct Study {
    /// Such as `k = 3`, or empty.
    pub parameters: String,
    /// Grundy values; in misere play or with cycles, outcomes; with scores, leads.
    pub table: Table,
    /// Where and why the table ends early, if it does.
    pub stopped: Option<String>,
}

/// Why a program's output is not that of a survey.
#[derive(Debug, thiserror::Error)]
pub enum ExploreError {
    /// No table has a survey's heading.
    #[error("it printed no table: end `main` with `print!(\"{{}}\", survey.table(...))`")]
    NoTable,
    /// The search was too large for the first position.
    #[error("it stopped at the first position, {0}: start from smaller positions")]
    TooLarge(String),
    /// A table has other text in it, or no rows.
    #[error("its table cannot be read: {0}")]
    Unreadable(#[from] ReadError),
}

impl Study {
    /// The tables in `output`. Other text, such as a debugging line, is skipped.
    pub fn read_all(output: &str) -> Result<Vec<Self>, ExploreError> {
        let studies: Result<Vec<_>, _> = output.split(HEADING).skip(1).map(Self::read).collect();
        Some(studies?)
            .filter(|all| !all.is_empty())
            .ok_or(ExploreError::NoTable)
    }

    fn read(text: &str) -> Result<Self, ExploreError> {
        let (parameters, text) = text.split_once('\n').unwrap_or((text, ""));
        // A table ends with a blank line.
        let text = text.split("\n\n").next().unwrap_or(text);
        let stopped = text
            .split_once(STOPPED)
            .map(|(_, rest)| rest.trim().to_owned());
        let read = |layout| Table::read(text.as_bytes(), Some(layout));
        let reading = match read(Layout::Rows) {
            Err(ReadError::Ragged { .. } | ReadError::Width { .. }) => read(Layout::Lists),
            rows => rows,
        };
        let table = match (reading, &stopped) {
            (Err(ReadError::Empty), Some(stopped)) => Err(ExploreError::TooLarge(stopped.clone())),
            (read, _) => Ok(read?.table),
        };
        Ok(Self {
            parameters: parameters.trim_start_matches(':').trim().to_owned(),
            table: table?,
            stopped,
        })
    }

    /// Whether its values are the leads of a game with scores.
    pub fn has_leads(&self) -> bool {
        self.table.meaning() == Meaning::Numbers && !self.table.has_draws()
    }

    /// The letter and the value of its parameter, if it has just one.
    pub(super) fn parameter(&self) -> Option<(char, u64)> {
        let (name, value) = self.parameters.split_once(" = ")?;
        let name = name.parse::<char>().ok()?.to_ascii_lowercase();
        let is_free =
            name.is_ascii_lowercase() && name != 'g' && !self.table.names().contains(&name);
        Some((name, value.parse().ok()?)).filter(|_| is_free)
    }
}

/// One table for all `studies`, with their parameter as its last argument, or `None` unless each
/// has one parameter that is a number, and no lists.
pub fn joint_table(studies: &[Study]) -> Option<Table> {
    let first = studies.first().filter(|first| !first.table.is_of_lists())?;
    let names = [first.table.names(), &[first.parameter()?.0]].concat();
    let mut rows = Vec::new();
    for study in studies {
        let (_, value) = study.parameter()?;
        let longer = |row: Row| ([row.arguments, &[value]].concat(), row.value);
        rows.extend(study.table.rows().map(longer));
    }
    let joint = Table::from_rows(rows)?.described(names, first.table.meaning());
    let has_verdicts = |table: &Table| table.has_draws() || table.meaning() == Meaning::Outcomes;
    let mut tables = studies.iter().map(|study| &study.table);
    if tables.clone().all(has_verdicts) {
        return Some(joint.into_verdicts());
    }
    let is_alike = |table: &Table| !has_verdicts(table) && table.meaning() == joint.meaning();
    tables.all(is_alike).then_some(joint)
}
