//! A stress test as the user sees it: progress, then a summary or the shortest failing input.

use std::slice;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use judge::{Case, Draw, Failure, Judge, Plan, Program, Stress, Tally, Verdict};
use problem::{Kept, Problem, Role};

use crate::commands::Status;
use crate::locate;
use crate::terminal::{self, GOOD, paint};

/// Why a failure proves nothing while the brute force is the template, and what to do.
pub(crate) const STILL_TEMPLATE: &str = "brute.rs is still the template, which plays Nim. \
    Fit it to the problem, or delete its first line if it fits already";

/// Hunts for a counterexample, shrinks it, and saves it among the cases of `problem`.
pub(crate) fn hunt_and_print(problem: &Problem, stress: &Stress, plan: &Plan) -> Result<Status> {
    let (start, bar) = (Instant::now(), progress(plan));
    let (tally, failure) = stress.hunt(plan, |tally| {
        bar.set_position(tally.rounds);
        bar.set_message(summary(tally));
    })?;
    let Some(failure) = failure else {
        drop(bar);
        let (passed, seconds) = (paint(GOOD, summary(&tally)), start.elapsed().as_secs_f64());
        terminal::print(format!(
            "{}: {passed} ({seconds:.1}s, --seed {})\n",
            problem.id, plan.seed
        ));
        if let Some(size) = tally.too_slow_at {
            terminal::note(format_args!(
                "The brute force is too slow at size {size}, so larger sizes were given up. `nimkit verify` runs the largest inputs."
            ));
        }
        return Ok(Status::Success);
    };
    let is_template = problem.has_template(Role::Brute);
    if let Err(error) = ensure_solutions_fault(&failure) {
        ensure!(!is_template, "{error}\n{STILL_TEMPLATE}");
        return Err(error);
    }

    bar.set_message("failed; looking for a shorter input");
    let Failure {
        draw,
        report,
        input,
        answer,
    } = stress.shrink(failure, plan)?;
    drop(bar);
    terminal::print(super::failure(&place(draw), &report));
    // The answer to another game would fail a right solution from now on.
    ensure!(!is_template, "nothing was saved: {STILL_TEMPLATE}");
    let kept = match problem.keep_case("stress", &input, answer.as_deref())? {
        Kept::New(path) => format!("saved as {}", locate::relative(&path)),
        Kept::Already(path) => format!("already saved as {}", locate::relative(&path)),
    };
    let (id, seed) = (&problem.id, plan.seed);
    terminal::print(format!("\n{id}: failed with --seed {seed}; {kept}\n"));
    Ok(Status::Failure)
}

/// Runs the tests of an interactor that makes its own, again and again: they are often random.
pub(crate) fn repeat_and_print(
    problem: &Problem,
    judge: &Judge,
    solution: &Program,
    case: &Case,
    plan: &Plan,
) -> Result<Status> {
    let (start, bar) = (Instant::now(), progress(plan));
    while bar.position() < plan.runs && plan.time.is_none_or(|time| start.elapsed() < time) {
        let report = judge.case(solution, case)?;
        bar.inc(1);
        if !report.passed() {
            let place = format!("run {} of {}", bar.position(), case.name);
            drop(bar);
            terminal::print(super::failure(&place, &report));
            return super::cases::status(slice::from_ref(case), &[report]);
        }
    }
    let passed = format!("{} runs of {} passed", bar.position(), case.name);
    drop(bar);
    terminal::print(format!("{}: {}\n", problem.id, paint(GOOD, passed)));
    Ok(Status::Success)
}

fn progress(plan: &Plan) -> ProgressBar {
    terminal::progress((plan.runs < u64::MAX).then_some(plan.runs))
}

/// A broken generator, reference or checker says nothing of the solution, so it is an error.
pub(crate) fn ensure_solutions_fault(failure: &Failure) -> Result<()> {
    if failure.report.verdict == Verdict::Broken {
        let (place, report) = (place(failure.draw), &failure.report);
        bail!(
            "{}",
            format!("on {place}, {}\n{}", report.reason, report.details()).trim_end()
        );
    }
    Ok(())
}

fn summary(tally: &Tally) -> String {
    format!(
        "{} rounds passed, at sizes up to {}",
        tally.rounds, tally.greatest_size
    )
}

/// Names a generated input.
pub(crate) fn place(Draw { seed, size }: Draw) -> String {
    format!("`gen {seed} {size}`")
}
