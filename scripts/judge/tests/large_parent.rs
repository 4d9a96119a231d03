//! A program of its own, as its memory would disturb the other tests.
#![cfg(target_os = "linux")]

use std::{fs, hint};

use judge::{Bytes, Case, Judge, Program, Verdict};

#[test]
fn the_judges_own_memory_is_not_charged_to_a_solution() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("1.in"), "").unwrap();
    fs::write(dir.path().join("1.out"), "").unwrap();
    let case = &Case::find_all(dir.path()).unwrap()[0];
    let mut judge = Judge::default();
    judge.limits.memory = Bytes::mb(10);
    let _ballast = hint::black_box(vec![1u8; 64 << 20]);

    let modest = judge.case(&Program::new("true"), case).unwrap();
    assert_eq!(modest.verdict, Verdict::Accepted, "{}", modest.reason);
    // About 32 MB, which is over the limit and below the judge's own.
    let greed = r#"BEGIN { s = "x"; for (i = 0; i < 24; i++) s = s s; system("sleep 1") }"#;
    let greedy = judge.case(&Program::new("awk").with_args([greed]), case);
    assert_eq!(greedy.unwrap().verdict, Verdict::MemoryLimit);
}
