//! The hidden tests of an attempt, as the user sees them.

use anyhow::{Context, Result, bail};
use course::{Progress, hidden};
use judge::{Failure, Judge, Program, Report, Stress, Verdict};
use problem::{CompileError, Kept, Problem, Role, Workspace};

use super::hunt;
use crate::locate;
use crate::terminal::{self, BAD, GOOD, paint};

/// An attempt, and the model answer whose generator makes its hidden tests.
pub(crate) struct Attempt<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    model: Problem,
}

/// What the hidden tests found.
pub(crate) struct Finding {
    /// All of them as one case: the failure, or else the most that was used.
    pub(crate) report: Report,
    /// The same in full, for a person.
    pub(crate) account: String,
}

impl<'a> Attempt<'a> {
    /// `None` unless `problem` is an attempt that has hidden tests.
    pub(crate) fn of(workspace: &'a Workspace, problem: &'a Problem) -> Result<Option<Self>> {
        let Some(model) = workspace.model_of(&problem.id)? else {
            return Ok(None);
        };
        if !model.has(Role::Generator) {
            let id = model.id;
            terminal::warn(format_args!(
                "{id} has no gen.rs, so there are no hidden tests"
            ));
            return Ok(None);
        }
        Ok(Some(Self {
            workspace,
            problem,
            model,
        }))
    }

    /// Judges `solution` by the model's rules, as `adjust` leaves them. The shortest input that
    /// fails becomes one of the attempt's cases.
    pub(crate) fn judge(
        &self,
        solution: &Program,
        adjust: impl FnOnce(Judge) -> Judge,
    ) -> Result<Finding> {
        let (judge, generator, model) = super::while_building("the hidden tests", || self.build())?;
        let stress = Stress {
            judge: &adjust(judge),
            solution,
            generator: &generator,
            reference: Some(&model),
        };
        let all = hidden::draws().count();
        let bar = terminal::progress(Some(all as u64)).with_message("hidden tests");
        let outcome = hidden::run(&stress, || bar.inc(1))?;
        drop(bar);

        let id = &self.problem.id;
        let Some(failure) = outcome.failure else {
            let mut report = Report::new(Verdict::Accepted, "");
            report.usage = outcome.usage;
            let score = paint(GOOD, format!("all {all} hidden tests passed"));
            let account = format!("{id}: {score} (at most {})\n", super::usage(report.usage));
            return Ok(Finding { report, account });
        };
        let saved = self.keep(&failure)?;
        let mut report = failure.report;
        let evidence = super::failure("the smallest failing input that was found", &report);
        let score = paint(
            BAD,
            format!("hidden test {} of {all} failed", outcome.passed + 1),
        );
        report.reason = format!("{}; {saved}", report.reason);
        let account = format!("\n{evidence}\n{id}: {score}; {saved}\n");
        Ok(Finding { report, account })
    }

    /// Notes that the problem is solved. Progress that cannot be saved does not change a verdict.
    pub(crate) fn record_as_solved(&self) {
        match Progress::update(self.workspace, &self.model, course::Record::solve) {
            Ok(before) if before.solved_at.is_some() => {}
            Ok(_) => terminal::note(format_args!(
                "Solved. Compare yours with {}, or go on with `nimkit practice`.",
                locate::relative(&self.model.solution_path())
            )),
            Err(error) => terminal::warn(format_args!(
                "your progress was not saved: {:#}",
                anyhow::Error::from(error)
            )),
        }
    }

    /// The rules, the generator and the model answer.
    fn build(&self) -> Result<(Judge, Program, Program)> {
        let build = match self.workspace.build(&self.model)? {
            Ok(build) => build,
            Err(CompileError(errors)) => bail!(
                "the hidden tests need the model answer, {}, and it does not compile:\n{}",
                locate::relative(&self.model.solution_path()),
                errors.trim_end()
            ),
        };
        let judge = build.judge(self.workspace.judges()?.of(&self.model)?)?;
        let [generator] = build.helpers([Role::Generator])?;
        Ok((
            judge,
            generator.context("gen.rs is gone")?,
            build.solution(),
        ))
    }

    /// Saves the input of `failure`, and says where. One that is not the solution's is an error.
    fn keep(&self, failure: &Failure) -> Result<String> {
        hunt::ensure_solutions_fault(failure)
            .with_context(|| format!("the hidden tests of {} are broken", self.model.id))?;
        let answer = failure.answer.as_deref();
        let (Kept::New(path) | Kept::Already(path)) =
            self.problem.keep_case("hidden", &failure.input, answer)?;
        Ok(format!("saved as {}", locate::relative(&path)))
    }
}
