use judge::{Bytes, FileName, Judge, NamedFiles, Verdict::*, names};

use crate::support::{expect, run};

fn with_files(input: Option<&str>, output: Option<&str>) -> Judge {
    let [input, output] = [input, output].map(|name| name.map(|name| name.parse().unwrap()));
    Judge {
        files: NamedFiles { input, output },
        ..Judge::default()
    }
}

#[test]
fn a_named_file_takes_the_place_of_its_stream() {
    let both = with_files(Some("a.in"), Some("a.out"));
    for (judge, solution, verdict, words) in [
        (&both, "say noise; into a.out; say <a.in", Accepted, ""),
        (&both, "into a.out; cat", WrongAnswer, "line 1 differs"),
        (&both, "say <a.in", WrongAnswer, "did not write a.out"),
        (
            &both,
            "into a.out; say <a.in; exit 3",
            RuntimeError,
            "code 3",
        ),
        (&with_files(Some("a.in"), None), "say <a.in", Accepted, ""),
        (
            &with_files(None, Some("a.out")),
            "into a.out; cat",
            Accepted,
            "",
        ),
    ] {
        expect(&run(judge, solution, "7\r\n", Some("7")), verdict, words);
    }
}

#[test]
fn the_output_file_has_the_limit_of_stdout() {
    let mut judge = with_files(None, Some("out"));
    judge.limits.output = Bytes::mb(1);
    expect(
        &run(&judge, "into out; loop; flood 1", "", Some("")),
        OutputLimit,
        "1MB",
    );
}

#[test]
fn a_name_cannot_lead_out_of_the_folder() {
    for name in ["", "..", "../a", "/a", r"a\b", "C:a", "stdin"] {
        assert!(name.parse::<FileName>().is_err(), "{name}");
    }
}

#[test]
fn devices_are_told_from_files() {
    for name in ["nul", "CON", "aux.in", "com1.tar.gz", "LPT9 .txt"] {
        assert!(names::is_windows_device(name), "{name}");
        assert_eq!(name.parse::<FileName>().is_err(), cfg!(windows), "{name}");
    }
    for name in ["null", "con1.in", "a.aux", "com10", "com", ""] {
        assert!(!names::is_windows_device(name), "{name}");
    }
}
