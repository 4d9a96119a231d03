//! Makes each sample of a problem one test under `cargo test`.

mod cargo;

use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use judge::{Case, Judge, Program, Report, Seconds, Verdict};
use libtest_mimic::{Arguments, Failed, Trial};
use problem::{Problem, Role, Workspace};

/// How many times the problem's time limit a sample may take. This only stops a hang: speed is
/// for `nimkit test` to judge.
const PATIENCE: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Runs the samples of the problem in `dir` on the executable `solution`, as libtest would.
pub fn run(dir: &str, solution: &str) -> ExitCode {
    let dir = Path::new(dir);
    let id = dir.file_name().unwrap_or_default().display().to_string();
    let trials = trials(dir, Path::new(solution))
        .unwrap_or_else(|error| vec![Trial::test(format!("{id}::settings"), || Err(error))]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(dir: &Path, solution: &Path) -> Result<Vec<Trial>, Failed> {
    let problem = Problem::load(dir)?;
    let (id, cases) = (problem.id.clone(), problem.cases()?);
    if cases.is_empty() {
        let advice = format!("put 1.in and 1.out in {}", problem.samples_dir().display());
        let trial = Trial::test(format!("{id}::no_samples_yet"), || Err(advice.into()));
        return Ok(vec![trial.with_ignored_flag(true)]);
    }

    let mut judge = problem.judge(Workspace::around(dir)?.judges()?.of(&problem)?);
    let time = Seconds((judge.limits.time.0 * PATIENCE).max(LEAST_TIME));
    judge.limits = judge::Limits {
        time,
        ..judge.limits.relaxed()
    };
    let builder = cargo::Builder::new(&problem, solution);
    let jury = |role| problem.has(role).then(|| builder.helper(role)).transpose();
    judge.checker = jury(Role::Checker)?;
    judge.interactor = jury(Role::Interactor)?;

    let solution = Program::new(solution);
    let suite = Arc::new(Suite {
        judge,
        solution,
        builder,
        optimised: OnceLock::new(),
    });
    let trial = |case: Case| {
        let suite = Arc::clone(&suite);
        Trial::test(format!("{id}::{}", case.name), move || suite.test(&case))
    };
    Ok(cases.into_iter().map(trial).collect())
}

struct Suite {
    judge: Judge,
    solution: Program,
    builder: cargo::Builder,
    optimised: OnceLock<Result<Program, Failed>>,
}

impl Suite {
    fn test(&self, case: &Case) -> Result<(), Failed> {
        let mut report = self.judge.case(&self.solution, case)?;
        if cfg!(debug_assertions) && self.may_pass_optimised(&report) {
            let optimised = self.optimised.get_or_init(|| self.builder.optimised());
            report = self.judge.case(&optimised.clone()?, case)?;
        }
        if report.passed() {
            return Ok(());
        }
        let (verdict, input) = (report.verdict, case.input.display());
        Err(format!(
            "{verdict} on {input}: {}\n{}",
            report.reason,
            report.details()
        )
        .into())
    }

    /// Unoptimised code is many times slower, and its stack frames are many times larger.
    fn may_pass_optimised(&self, report: &Report) -> bool {
        match report.verdict {
            Verdict::TimeLimit => report.usage.time >= self.judge.limits.time.0,
            Verdict::RuntimeError => report.details().contains("has overflowed its stack"),
            _ => false,
        }
    }
}
