//! The game in a problem's `rules.rs`, which the commands know as `rules:ID`.

use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use lab::data::{DRAW, Meaning, Row, Table};
use lab::explore::Study;
use lab::games::GameError;
use own_rules::{Form, Rows, RulesError, RulesProgram, Survey};
use problem::{Problem, Role, Workspace};
use snippets::Play;

use crate::commands::UsersFault;
use crate::locate::ProblemArg;
use crate::{judging, terminal};

/// The game that `name` stands for, if it is `rules:ID`, `rules:ID:PARAMETERS`, or just `rules` for
/// the problem whose folder the user is in.
pub(super) fn named(name: &str) -> Result<Option<Survey>> {
    if !is_named(name) {
        return Ok(None);
    }
    let mut pieces = name.trim().splitn(3, ':').skip(1);
    let id = pieces.next().filter(|id| !id.is_empty()).map(str::to_owned);
    let (workspace, problem) = ProblemArg { id }.locate()?;
    let id = &problem.id;
    ensure!(
        problem.has(Role::Rules),
        "{id} has no rules.rs: `nimkit explore {id}` writes one"
    );
    let program = Rc::new(compiled(&workspace, &problem)?);
    let survey = Survey::choose(program, &format!("rules:{id}"), pieces.next());
    survey.map(Some).map_err(blame)
}

/// Whether `name` is one that [`named`] reads.
pub(super) fn is_named(name: &str) -> bool {
    let family = name.trim().split(':').next();
    family.is_some_and(|family| family.eq_ignore_ascii_case("rules"))
}

/// Compiles the `rules.rs` that `problem` has.
pub(super) fn compiled(workspace: &Workspace, problem: &Problem) -> Result<RulesProgram> {
    let Some(build) = judging::build(workspace, problem)? else {
        let reason = "rules.rs is built with the solution's crates, so main.rs must compile";
        bail!(UsersFault(reason.to_owned()));
    };
    judging::while_building("rules.rs", || RulesProgram::beside(&build)).map_err(blame)
}

/// Shows a spinner while `work` runs the rules, and then warns of anything that they printed.
pub(super) fn running<T>(
    rules: &RulesProgram,
    work: impl FnOnce() -> Result<T, RulesError>,
) -> Result<T> {
    let spinner = terminal::progress(None).with_message("running rules.rs");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    drop(spinner);
    rules.stray_output().into_iter().for_each(terminal::warn);
    result.map_err(blame)
}

/// The table of `rows`. It may end early only where the user has not said how far it is to go.
pub(super) fn table(survey: &Survey, rows: Rows, play: Play) -> Result<Table> {
    let text = running(survey.program(), || survey.table(rows, play))?;
    let Study { table, stopped, .. } = Study::read_all(&text)?.remove(0);
    match (stopped, rows.last) {
        (Some(stopped), Some(_)) => bail!("the table ends before {stopped}; lower --to"),
        (Some(stopped), None) => terminal::warn(format_args!("the table ends before {stopped}")),
        (None, _) => {}
    }
    Ok(table)
}

/// The values of a table that has just the Grundy values of the heaps from 0 on.
pub(super) fn single_heaps(table: &Table) -> Option<Vec<u64>> {
    let value = |(heap, row): (u64, Row)| (row.arguments == [heap]).then_some(row.value as u64);
    let values = (0..).zip(table.rows()).map(value);
    (table.meaning() == Meaning::Grundy).then(|| values.collect())?
}

/// Who wins each position of one of the survey's tables.
pub(super) fn outcomes(survey: &Survey, table: &Table) -> Table {
    if survey.form() != Form::Scored {
        return table.outcomes();
    }
    let verdict = |lead: i128| match lead {
        0 => DRAW,
        _ => (lead > 0).into(),
    };
    table.mapped(verdict).into_verdicts()
}

/// `error`, marked as the user's if it comes from a fault in their rules.
pub(super) fn blame(error: impl Into<anyhow::Error>) -> anyhow::Error {
    let error = error.into();
    let cause: &(dyn Error + Send + Sync) = match error.downcast_ref() {
        Some(GameError::Other(inner)) => inner.as_ref(),
        _ => error.as_ref(),
    };
    if cause.is::<UsersFault>()
        || cause
            .downcast_ref()
            .is_some_and(RulesError::is_in_the_rules)
    {
        return UsersFault(error.to_string()).into();
    }
    error
}
