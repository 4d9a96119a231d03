use std::fs;

use judge::{Case, Judge, Limits, Program, Report, Verdict};

/// A shell script, whose arguments are `$1` and so on.
pub(crate) fn sh(script: &str) -> Program {
    Program::new("sh").with_args(["-c", script, "sh"])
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

/// Judges the shell script `solution` on one case.
pub(crate) fn run(
    judge: &Judge,
    solution: &str,
    input: impl AsRef<[u8]>,
    answer: Option<&str>,
) -> Report {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("1.in"), input).unwrap();
    if let Some(answer) = answer {
        fs::write(dir.path().join("1.out"), answer).unwrap();
    }
    judge
        .case(&sh(solution), &Case::find_all(dir.path()).unwrap()[0])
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
