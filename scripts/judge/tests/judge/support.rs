use std::fs;

use judge::{Case, Judge, Limits, Program, Report, Verdict};

pub(crate) const PUPPET: &str = env!("CARGO_BIN_EXE_puppet");

/// A program that follows `script`, in the language that src/bin/puppet.rs describes.
pub(crate) fn puppet(script: &str) -> Program {
    Program::new(PUPPET).with_args([script])
}

pub(crate) fn with_time(time: &str) -> Judge {
    Judge {
        limits: Limits {
            time: time.parse().unwrap(),
            ..Limits::default()
        },
        ..Judge::default()
    }
}

/// Judges the script `solution` on one case.
pub(crate) fn run(
    judge: &Judge,
    solution: &str,
    input: impl AsRef<[u8]>,
    answer: Option<&str>,
) -> Report {
    run_program(judge, &puppet(solution), input, answer)
}

pub(crate) fn run_program(
    judge: &Judge,
    solution: &Program,
    input: impl AsRef<[u8]>,
    answer: Option<&str>,
) -> Report {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("1.in"), input).unwrap();
    if let Some(answer) = answer {
        fs::write(dir.path().join("1.out"), answer).unwrap();
    }
    judge
        .case(solution, &Case::find_all(dir.path()).unwrap()[0])
        .unwrap()
}

/// Checks the verdict, and that the reason or the evidence holds `words`.
#[track_caller]
pub(crate) fn expect(report: &Report, verdict: Verdict, words: &str) {
    let said = format!("{}\n{}", report.reason, report.details());
    assert!(
        report.verdict == verdict && said.contains(words),
        "{}: {said}",
        report.verdict
    );
}
