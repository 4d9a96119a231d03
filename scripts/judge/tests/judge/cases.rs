use std::fs;

use judge::{Bytes, Case, Seconds};

/// The name of each case among `files`, and that of its answer's file.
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
    Case::find_all(dir.path())
        .unwrap()
        .into_iter()
        .map(describe)
        .collect()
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
