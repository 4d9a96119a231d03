//! Running a problem's samples on its bundle.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bundler::{Bundle, Checked, Remark};
use judge::{Case, Judge, Limits, Program, Report, Seconds, TempFolder, Usage, Verdict};
use problem::{Problem, Profile, Workspace};

use crate::{judging, locate, terminal};

/// In the place of a time limit that is only assumed. It is above what the judges' problems allow.
const RUNAWAY_TIME: Seconds = Seconds(Duration::from_secs(30));

/// How many samples passed, or `None` after showing one that failed.
pub(super) fn run(
    bundle: &mut Bundle,
    workspace: &Workspace,
    problem: &Problem,
    profile: &Profile,
) -> Result<Option<usize>> {
    let cases = judging::cases::of(problem)?;
    let judge = if problem.has_rust_referee() {
        let Some(build) = judging::build(workspace, problem)? else {
            return Ok(None);
        };
        build.judge(profile)?
    } else {
        problem.judge(profile)
    };
    let Some((case, report)) = first_failure(bundle, problem, &judge, &cases)? else {
        return Ok(Some(cases.len()));
    };
    let (name, place) = (&case.name, locate::relative(case.place()).to_string());
    terminal::note(judging::failure(&place, &report));
    ensure!(
        report.verdict != Verdict::Broken,
        "case {name} could not be judged: {}",
        report.reason
    );
    terminal::error(&anyhow!(
        "the bundle fails a sample, so it is not handed over"
    ));
    if report.verdict == Verdict::RuntimeError && bundle.source.contains("fs::") {
        terminal::note(
            "It ran in an empty folder, as on the judge. `include_str!` puts a file's text into the bundle.",
        );
    }
    Ok(None)
}

/// The first of `cases` that the checked bundle fails as its first edition.
///
/// A later edition that fails is given up, with a note that says which to choose. Going over a limit
/// that is only assumed draws a note too, and is no failure.
pub(crate) fn first_failure<'a>(
    bundle: &mut Bundle,
    problem: &Problem,
    judge: &Judge,
    cases: &'a [Case],
) -> Result<Option<(&'a Case, Report)>> {
    let lenient = without_assumed_limits(judge.clone(), problem);
    let programs: Vec<_> = bundle.checked.iter().flat_map(Checked::programs).collect();
    let (first, mut most) = (bundle.editions[0], Usage::default());
    for (edition, program) in programs {
        let program = Program::built(program);
        for case in cases {
            // A judge has none of the user's files, nor any that an earlier case left.
            let empty = TempFolder::new().context("cannot make a temporary folder")?;
            let report = lenient.case(&program.in_folder(empty.path()), case)?;
            if report.passed() {
                most = most.max(report.usage);
            } else if edition == first || report.verdict == Verdict::Broken {
                return Ok(Some((case, report)));
            } else {
                let (name, reason) = (&case.name, report.reason);
                bundle.editions.retain(|&kept| kept != edition);
                bundle.notes.push(Remark::new(format!(
                    "choose edition {first} when you submit: as {edition} the bundle fails case {name} ({reason})"
                )));
                break;
            }
        }
    }
    let Limits { time, memory, .. } = judge.limits;
    if most.time > time.0 || most.memory > Some(memory) {
        bundle.notes.push(Remark::new(format!(
            "the samples took up to {}, and the limits of {time} and {memory} are only assumed: put the real ones in {}",
            judging::usage(most),
            locate::relative(&problem.manifest_path())
        )));
    }
    Ok(None)
}

/// `judge`, with each limit that nobody has stated raised to one that stops only a runaway.
///
/// A guess is no reason to hold a solution back, least of all on a whole imported test set.
pub(crate) fn without_assumed_limits(mut judge: Judge, problem: &Problem) -> Judge {
    let limits = &mut judge.limits;
    if !intake::is_stated(problem, "time-limit") {
        limits.time = RUNAWAY_TIME;
    }
    if !intake::is_stated(problem, "memory-limit") {
        limits.memory = limits.relaxed().memory;
    }
    judge
}
