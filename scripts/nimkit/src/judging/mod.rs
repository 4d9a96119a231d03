//! What the commands that judge a solution have in common: building it, and showing its verdicts.

pub(crate) mod attempt;
pub(crate) mod cases;
pub(crate) mod hunt;
pub(crate) mod options;
pub(crate) mod saving;
pub(crate) mod selection;
pub(crate) mod watch;

use std::time::Duration;

use anyhow::Result;
use judge::{Report, Usage, Verdict};
use problem::{Build, CompileError, Problem, Workspace};

use crate::terminal::{self, BAD, CAUTION, GOOD, paint};

/// Builds a solution, and shows what the compiler said. `None` if it does not compile.
pub(crate) fn build(workspace: &Workspace, problem: &Problem) -> Result<Option<Build>> {
    let built = while_building(&problem.id, || workspace.build(problem))?;
    match &built {
        Ok(build) if build.warnings.is_empty() => {}
        Ok(build) => terminal::note(build.warnings.trim_end()),
        Err(CompileError(errors)) => note_compile_error(problem, errors),
    }
    Ok(built.ok())
}

pub(crate) fn note_compile_error(problem: &Problem, errors: &str) {
    let (errors, verdict) = (errors.trim_end(), verdict(Verdict::CompileError));
    terminal::note(format_args!(
        "{errors}\n{verdict} {} does not compile",
        problem.id
    ));
}

/// Shows a spinner during `work`.
pub(crate) fn while_building<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let spinner = terminal::progress(None).with_message(format!("building {what}"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    work()
}

pub(crate) fn verdict(verdict: Verdict) -> impl std::fmt::Display {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Broken => CAUTION,
        _ => BAD,
    };
    paint(style, verdict)
}

/// Such as `12ms, 2.1MB`.
pub(crate) fn usage(usage: Usage) -> String {
    let memory = usage
        .memory
        .map(|memory| format!(", {memory}"))
        .unwrap_or_default();
    format!("{}ms{memory}", usage.time.as_millis())
}

/// The verdict, where it was given and why, and the evidence.
pub(crate) fn failure(place: &str, report: &Report) -> String {
    format!(
        "{} on {place}: {}\n{}",
        verdict(report.verdict),
        report.reason,
        report.details()
    )
}
