//! Optimised builds, with overflow checks, of a solution and the programs beside it.
//!
//! Cargo builds the solution. The other programs are compiled by `rustc` against the libraries of
//! that build: through cargo each would first need the whole sample harness, optimised.

mod cargo;
mod rustc;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;

use judge::{Judge, Program};

use crate::{Error, Problem, Profile, Role, Workspace};

/// A solution that compiled.
#[derive(Clone, Debug)]
pub struct Build {
    /// Its problem.
    pub problem: Problem,
    /// What the compiler warned of, in colour.
    pub warnings: String,
    root: PathBuf,
    executable: PathBuf,
    edition: String,
    /// The files of each library that cargo built, by crate name.
    libraries: BTreeMap<String, Vec<PathBuf>>,
}

/// What the compiler said of a solution that does not compile, in colour.
#[derive(Clone, Debug)]
pub struct CompileError(pub String);

impl Workspace {
    /// What is wrong with each folder that cannot be read. If all can, what cargo has against one.
    pub fn faults(&self) -> Vec<Error> {
        let problems = self.problems().unwrap_or_else(|error| vec![Err(error)]);
        let mut faults: Vec<_> = problems.into_iter().filter_map(Result::err).collect();
        if faults.is_empty() {
            faults.extend(cargo::objection(self));
        }
        faults
    }

    /// Builds the solution of one problem.
    pub fn build(&self, problem: &Problem) -> Result<Result<Build, CompileError>, Error> {
        Ok(self.build_all(&[problem])?.remove(0))
    }

    /// Builds the solutions of `problems` in one run of cargo. The results are in their order.
    pub fn build_all(
        &self,
        problems: &[&Problem],
    ) -> Result<Vec<Result<Build, CompileError>>, Error> {
        if problems.is_empty() {
            Ok(Vec::new())
        } else {
            cargo::build(self, problems, cargo::RELEASE)
        }
    }

    /// Builds a solution unoptimised and with debug information, and returns its executable.
    pub fn build_for_debugger(
        &self,
        problem: &Problem,
    ) -> Result<Result<PathBuf, CompileError>, Error> {
        let built = cargo::build(self, &[problem], cargo::DEBUGGER)?.remove(0);
        Ok(built.map(|build| build.executable))
    }
}

impl Build {
    /// The solution.
    pub fn solution(&self) -> Program {
        Program::built(&self.executable)
    }

    /// Compiles, side by side, those of these programs that the problem has.
    pub fn helpers<const N: usize>(&self, roles: [Role; N]) -> Result<[Option<Program>; N], Error> {
        let mut programs = [const { None }; N];
        thread::scope(|scope| {
            let start = |role| {
                self.problem
                    .has(role)
                    .then(|| scope.spawn(move || rustc::compile(self, role)))
            };
            for (program, job) in programs.iter_mut().zip(roles.map(start)) {
                *program = job
                    .map(|job| job.join().expect("compiling does not panic"))
                    .transpose()?;
            }
            Ok::<_, Error>(())
        })?;
        Ok(programs)
    }

    /// The problem's rules on this judge, with its checker and interactor compiled.
    pub fn judge(&self, profile: &Profile) -> Result<Judge, Error> {
        let [checker, interactor] = self.helpers([Role::Checker, Role::Interactor])?;
        let judge = self.problem.judge(profile);
        Ok(Judge {
            checker: checker.or(judge.checker),
            interactor: interactor.or(judge.interactor),
            ..judge
        })
    }
}
