//! The tests of one problem.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use judge::{Bytes, Case, CaseSet, Judge, Limits, Program, Report, Seconds, Verdict};
use problem::{Problem, Role, Workspace};

use crate::cargo::{Builder, Solution};
use crate::libtest::{Failure, Test};

/// How many times the problem's time limit a sample may take. This only stops a hang: speed is
/// for `nimkit test` to judge.
const PATIENCE: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// The cases beyond these two limits are ignored tests, so that an imported set slows nothing.
const MOST_CASES: usize = 50;
const MOST_BYTES: Bytes = Bytes::mb(2);

/// A test for each case, and an ignored one for each file that is not used.
pub(crate) fn tests(dir: &Path, solution: &Path) -> Result<Vec<Test>, problem::Error> {
    let problem = Problem::load(dir)?;
    let CaseSet { cases, unused } = problem.find_cases()?;
    let id = &problem.id;
    let notice = |name: &str, reason: String| {
        let failure = Failure::from(reason.clone());
        Test::new(format!("{id}::{name}"), move || Err(failure.clone())).ignored(reason)
    };
    let mut tests = Vec::new();
    if cases.is_empty() {
        let advice = format!("put 1.in and 1.out in {}", problem.samples_dir().display());
        tests.push(notice("no_samples_yet", advice));
    }

    let workspace = Workspace::around(dir)?;
    let suite = Arc::new(Suite {
        rules: patient(problem.judge(workspace.judges()?.of(&problem)?)),
        builder: Builder::new(&workspace, &problem, solution),
        unoptimised: OnceLock::new(),
        optimised: OnceLock::new(),
    });
    let quick = quick_ones(&cases);
    for (index, case) in cases.into_iter().enumerate() {
        let suite = Arc::clone(&suite);
        let test = Test::new(format!("{id}::{}", case.name), move || suite.test(&case));
        tests.push(if quick.contains(&index) {
            test
        } else {
            test.ignored(format!(
                "past the smallest {MOST_CASES} cases or {MOST_BYTES}: \
                 run `nimkit test {id}`, or add `-- --include-ignored`"
            ))
        });
    }
    for file in unused {
        let name = file.path.strip_prefix(dir).unwrap_or(&file.path);
        tests.push(notice(&name.to_string_lossy(), file.reason));
    }
    Ok(tests)
}

fn patient(mut judge: Judge) -> Judge {
    judge.limits = Limits {
        time: Seconds((judge.limits.time.0 * PATIENCE).max(LEAST_TIME)),
        ..judge.limits.relaxed()
    };
    judge.show_stderr = true;
    judge
}

/// The indices of the smallest cases, as many as fit the limits, and at least one.
fn quick_ones(cases: &[Case]) -> Vec<usize> {
    let size = |case: &Case| -> u64 {
        let files = case.answer.iter().chain([&case.input]);
        files
            .flat_map(|file| file.metadata())
            .map(|it| it.len())
            .sum()
    };
    let mut by_size: Vec<_> = cases.iter().map(size).zip(0..).collect();
    by_size.sort();
    let (mut total, mut quick) = (0, Vec::new());
    for (bytes, index) in by_size.into_iter().take(MOST_CASES) {
        total += bytes;
        if total <= MOST_BYTES.0 || quick.is_empty() {
            quick.push(index);
        }
    }
    quick
}

/// Builds nothing until a test is run, since a filter may leave none.
struct Suite {
    rules: Judge,
    builder: Builder,
    unoptimised: OnceLock<Result<(Judge, Solution), Failure>>,
    optimised: OnceLock<Result<Program, Failure>>,
}

impl Suite {
    /// What a passing solution wrote to stderr.
    fn test(&self, case: &Case) -> Result<String, Failure> {
        let built = self.unoptimised.get_or_init(|| self.build());
        let (judge, solution) = built.as_ref().map_err(Failure::clone)?;
        let mut report = judge.case(&solution.program, case)?;
        if cfg!(debug_assertions) && self.may_pass_optimised(&report) {
            let optimised = self.optimised.get_or_init(|| self.builder.optimised());
            report = judge.case(&optimised.clone()?, case)?;
        }
        if report.passed() {
            return Ok(report.details().to_owned());
        }
        let (verdict, place) = (report.verdict, case.place().display());
        Err(format!(
            "{verdict} on {place}: {}\n{}",
            report.reason,
            report.details()
        )
        .into())
    }

    fn build(&self) -> Result<(Judge, Solution), Failure> {
        let solution = self.builder.solution()?;
        let mut judge = self.rules.clone();
        judge.checker = self.builder.helper(Role::Checker)?.or(judge.checker);
        judge.interactor = self.builder.helper(Role::Interactor)?.or(judge.interactor);
        Ok((judge, solution))
    }

    /// Unoptimised code is many times slower, and its stack frames are many times larger.
    fn may_pass_optimised(&self, report: &Report) -> bool {
        match report.verdict {
            Verdict::TimeLimit => report.usage.time >= self.rules.limits.time.0,
            Verdict::RuntimeError => report.details().contains("has overflowed its stack"),
            _ => false,
        }
    }
}
