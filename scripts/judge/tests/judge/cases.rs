use std::fs;

use judge::{Bytes, Case, CaseSet, Seconds, Unused};

/// The name of each case among `files`, and that of its answer's file. Then `not PATH` for each
/// that is named as unused.
fn found(files: &[&str]) -> Vec<String> {
    let dir = tempfile::tempdir().unwrap();
    for file in files {
        let path = dir.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let describe = |case: Case| match case.answer {
        Some(answer) => format!("{} {}", case.name, answer.file_name().unwrap().display()),
        None => case.name,
    };
    let left_out = |unused: Unused| {
        let path = unused.path.strip_prefix(dir.path()).unwrap();
        format!("not {}", path.display()).replace('\\', "/")
    };
    let CaseSet { cases, unused } = CaseSet::find(dir.path()).unwrap();
    let cases = cases.into_iter().map(describe);
    cases.chain(unused.into_iter().map(left_out)).collect()
}

/// Each row is the files, and what is found of them.
#[track_caller]
fn check(rows: &[(&str, &str)]) {
    for (files, wanted) in rows {
        let files = Vec::from_iter(files.split_whitespace());
        assert_eq!(found(&files).join(", "), *wanted, "{files:?}");
    }
}

#[test]
fn halves_are_paired_however_they_are_spelt() {
    check(&[
        ("1.in 1.out 2.in.txt 2.out.txt", "1 1.out, 2 2.out.txt"),
        ("1.in.TXT 1.ans 2.txt 2.out", "1 1.ans, 2 2.out"),
        ("sum.in.1a sum.out.1a", "sum.1a sum.out.1a"),
        ("in1.txt ans1.txt 1.in 1.out", "1 1.out, in1 ans1.txt"),
        ("가_input.txt 가_output.txt", "가_input 가_output.txt"),
        ("1.input 1.expected", "1.input 1.expected"),
        ("test_in/a.txt test_out/a.txt", "a.txt a.txt"),
        (
            "input/input0.txt output/output0.txt",
            "input0.txt output0.txt",
        ),
        (
            "in/a_in in/a_out out/a_in out/a_out",
            "a_in a_in, a_out a_out",
        ),
        ("in/big/1.in out/big/1.out", "big/1 1.out"),
        ("1.in 1.out in/1.in out/1.out", "1 1.out, in/1.in 1.out"),
        ("input/1.in input/1.out", "input/1 1.out"),
    ]);
}

#[test]
fn what_looks_like_a_case_is_used_or_named() {
    check(&[
        (
            "1.in 1.ans 1.out 1.in.txt",
            "1 1.ans, not 1.in.txt, not 1.out",
        ),
        (
            "input.txt 3.txt a.zip",
            "not 3.txt, not a.zip, not input.txt",
        ),
        ("1.in.gz 1.out.gz", "not 1.in.gz, not 1.out.gz"),
        ("in/1 out/2", "1, not out/2"),
        ("01 01.a 02 03.a", "01 01.a, 02, 03 03.a"),
        ("a/b/c/d/1.in a/b/c/d/e/2.in", "a/b/c/d/1, not a/b/c/d/e"),
        ("README.md input.py 1.png libm.a 1.in~ __MACOSX/1.in", ""),
    ]);
}

#[test]
fn of_a_package_only_the_solutions_tests_are_cases() {
    check(&[
        (
            "problem.xml tests/01 tests/02 files/tests/checker-tests/01 \
             files/tests/checker-tests/01.a solutions/a.cpp",
            "tests/01, tests/02, not files",
        ),
        (
            "data/secret/1.in data/secret/1.ans data/invalid_input/2.in attachments/3.in \
             problem_statement/s_input.txt problem_statement/s_output.txt",
            "data/secret/1 1.ans, problem_statement/s_input s_output.txt, \
             not attachments, not data/invalid_input",
        ),
        ("gen/a.in in/a.in out/a.out", "a a.out, not gen"),
    ]);
}

#[test]
fn every_layout_is_found() {
    assert_eq!(
        found(&["test/sample-1.in", "test/sample-1.out"]),
        ["test/sample-1 sample-1.out"]
    );
    assert_eq!(
        found(&["data/secret/1.in", "data/secret/1.ans"]),
        ["data/secret/1 1.ans"]
    );
    assert_eq!(found(&["in/a.txt", "out/a.txt"]), ["a.txt a.txt"]);
    assert_eq!(found(&["tests/01", "tests/01.a"]), ["tests/01 01.a"]);
    assert_eq!(found(&["예제 1.IN", "예제 1.OUT"]), ["예제 1 예제 1.OUT"]);
}

#[test]
fn cases_are_in_natural_order_and_half_a_case_is_not_overlooked() {
    let files = [
        "10.in",
        "2.in",
        "2.out",
        "3.out",
        "a.out",
        ".1.in",
        "notes.txt",
    ];
    assert_eq!(found(&files), ["2 2.out", "3 3.out", "10"]);
}

#[test]
fn limits_are_read_in_their_units() {
    for (text, millis) in [("2s", 2000), ("0.5 s", 500), ("1500ms", 1500)] {
        assert_eq!(text.parse::<Seconds>().unwrap().0.as_millis(), millis);
    }
    for (text, bytes) in [("64KB", 1 << 16), ("256 MiB", 1 << 28), ("1.5gb", 3 << 29)] {
        assert_eq!(text.parse(), Ok(Bytes(bytes)));
    }
    for text in [
        "",
        "2",
        "0s",
        "-1s",
        "NaNs",
        "1e99s",
        "2 parsecs",
        "0MB",
        "-1MB",
    ] {
        assert!(
            text.parse::<Seconds>().is_err() && text.parse::<Bytes>().is_err(),
            "{text}"
        );
    }
}
