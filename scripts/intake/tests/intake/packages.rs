//! Packages and other tools' files: what is taken from them, and what is named as left out.

use intake::{Arrival, Draft, Package};
use judge::{Mode, Protocol};

use crate::{Scratch, cases};

/// Writes `files` below `p/`, imports `path`, and gives also each thing left out with its reason.
fn import(scratch: &Scratch, path: &str, files: &[(&str, &str)]) -> (Arrival, String) {
    for (name, text) in files {
        scratch.write(&format!("p/{name}"), text);
    }
    let package = Package::open(&scratch.dir.path().join(path), &scratch.workspace).unwrap();
    let draft = package.describe(Draft::named("sum").unwrap());
    let arrival = draft.add_to(&scratch.workspace, package.samples()).unwrap();
    let left_out = package.left_out.iter().map(|it| format!("{it}\n"));
    (arrival, String::from_iter(left_out).replace('\\', "/"))
}

fn limits(arrival: &Arrival) -> String {
    let settings = &arrival.problem.settings;
    format!("{} {}", settings.time_limit, settings.memory_limit)
}

const SECRET: [(&str, &str); 2] = [("data/secret/1.in", "1"), ("data/secret/1.ans", "2")];

#[test]
fn a_kattis_package_gives_its_limits_and_its_comparison() {
    let yaml = "\u{FEFF}name:\r\n  en: Sum\r\nlimits:\r\n  memory: 512\r\n\
                validator_flags: case_sensitive float_tolerance 1e-7";
    let files = [
        ("problem.yaml", yaml),
        (".timelimit", "2.5\n"),
        ("input_validators/v.py", ""),
    ];
    let (arrival, left_out) = import(&Scratch::new(), "p", &[&files[..], &SECRET].concat());
    assert_eq!(limits(&arrival), "2500ms 512MB");
    let settings = arrival.problem.settings;
    assert_eq!(settings.title.unwrap(), "Sum");
    assert_eq!(
        (settings.compare, settings.ignore_case),
        (Mode::Tokens, false)
    );
    assert_eq!(settings.tolerance, "1e-7".parse().ok());
    let named = "input_validators/v.py is not used: it checks the inputs, not your output\n";
    assert_eq!(left_out, named);
}

#[test]
fn a_validator_in_python_is_taken_with_its_flags_and_code_jams_sample_too() {
    let scratch = Scratch::new();
    let files = [
        (
            "problem.yaml",
            "validation: custom\nvalidator_flags: strict",
        ),
        ("output_validators/v/validator.py", "import helper"),
        ("output_validators/v/helper.py", "pass"),
        ("problem_statement/sample_ts1_input.txt", "3"),
        ("problem_statement/sample_ts1_output.txt", "4"),
    ];
    let (arrival, left_out) = import(&scratch, "p", &[&files[..], &SECRET].concat());
    assert_eq!(arrival.samples.saved, 2);
    let settings = arrival.problem.settings;
    let command = settings.checker.unwrap().to_string();
    assert!(command.ends_with(" checker/validator.py {input} {answer} {feedback} strict"));
    assert_eq!(settings.protocol, Protocol::Kattis);
    assert_eq!(scratch.read("problems/sum/checker/helper.py"), "pass");
    assert!(left_out.contains("no time limit"), "{left_out}");
}

#[test]
fn a_problem_keeps_its_own_checker_and_limit() {
    let scratch = Scratch::new();
    let mut draft = Draft::named("sum").unwrap();
    draft.time_limit = "7s".parse().ok();
    draft.add_to(&scratch.workspace, []).unwrap();
    scratch.write("problems/sum/checker.rs", "");
    let files = [
        ("problem.yaml", "limits: {time_limit: 1, memory: 64}"),
        ("output_validator/v.py", ""),
    ];
    let (arrival, _) = import(&scratch, "p", &[&files[..], &SECRET].concat());
    assert_eq!(limits(&arrival), "7s 64MB");
    assert_eq!(arrival.problem.settings.protocol, Protocol::Testlib);
    assert_eq!(arrival.settings.passed_over.len(), 3);
}

#[test]
fn a_polygon_package_gives_its_limits_and_names_what_it_lacks() {
    let xml = |checker: &str| {
        format!(
            r#"<?xml version="1.0" encoding="utf-8"?><problem>
            <names><name language="english" value="A &amp; B"/></names>
            <judging input-file="" output-file="sum.out"><testset name="tests">
            <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
            <test-count>3</test-count></testset></judging>
            <assets><checker name="{checker}"><source path="files/check.cpp"/></checker></assets>
            </problem>"#
        )
    };
    for checker in ["std::rcmp6.cpp", "own"] {
        let (scratch, xml) = (Scratch::new(), xml(checker));
        let files = [
            ("problem.xml", &*xml),
            ("tests/01", "1"),
            ("tests/01.a", "2"),
            ("files/check.cpp", ""),
            ("files/testlib.h", ""),
        ];
        let (arrival, left_out) = import(&scratch, "p", &files);
        assert_eq!(limits(&arrival), "1500ms 64MB");
        assert!(left_out.contains("2 of its 3 tests"), "{left_out}");
        let settings = arrival.problem.settings;
        assert_eq!(settings.title.unwrap(), "A & B");
        assert!(settings.input_file.is_none() && settings.output_file.is_some());
        if checker == "own" {
            assert!(left_out.contains("compile checker/check.cpp"), "{left_out}");
            assert_eq!(
                scratch.entries("problems/sum/checker"),
                ["check.cpp", "testlib.h"]
            );
        } else {
            assert_eq!(settings.tolerance, "1e-6".parse().ok());
            assert_eq!(left_out.lines().count(), 1, "{left_out}");
        }
    }
}

#[test]
fn a_polygon_file_name_that_cannot_be_used_is_named() {
    let xml = r#"<problem><judging input-file="data/sum.in" output-file="stdout"/></problem>"#;
    let files = [("problem.xml", xml), ("tests/01", "1"), ("tests/01.a", "2")];
    let (_, left_out) = import(&Scratch::new(), "p", &files);
    assert!(
        left_out.contains("its input-file is `data/sum.in`"),
        "{left_out}"
    );
    assert_eq!(left_out.lines().count(), 1, "{left_out}");
}

#[test]
fn library_checkers_cases_have_their_answers() {
    let files = [
        ("info.toml", "title = 'A + B'\ntimelimit = 5.0"),
        ("gen/example_00.in", "1"),
        ("in/example_00.in", "1"),
        ("out/example_00.out", "2"),
    ];
    let scratch = Scratch::new();
    let (arrival, _) = import(&scratch, "p", &files);
    assert_eq!(cases(&arrival.problem), ["example_00: 1\n => 2\n"]);
    assert_eq!(limits(&arrival), "5s 256MB");
}

#[test]
fn a_file_of_cph_or_cargo_compete_is_read_by_itself_and_in_its_folder() {
    let prob = r#"{"name": "Local: a", "url": "/home/a.cpp", "timeLimit": 2500,
        "tests": [{"id": 17, "input": "1 2", "output": "3"}], "local": true}"#;
    let suite = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch: Lines\n\ncases:\n  - name: 1\n    \
        in: |\n      1 2\n    out: |\n      3\n\nextend:\n  - type: Text\n    path: ./a\n";
    for (name, text) in [(".cph/.a.cpp_0f.prob", prob), ("testcases/a.yml", suite)] {
        for path in ["p", &format!("p/{name}")] {
            let scratch = Scratch::new();
            let (arrival, left_out) = import(&scratch, path, &[(name, text)]);
            assert_eq!(cases(&arrival.problem), ["1: 1 2\n => 3\n"]);
            assert_eq!((&*limits(&arrival), &*left_out), ("2500ms 256MB", ""));
        }
        let scratch = Scratch::new();
        scratch.write(&format!("p/{name}"), text);
        scratch.write(&format!("p/{}", name.replace("a.", "b.")), text);
        let two = Package::open(&scratch.dir.path().join("p"), &scratch.workspace);
        assert!(two.unwrap_err().to_string().contains("holds 2 problems"));
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let files = [
        ("problem.yaml", "limits: ["),
        ("init.yml", ""),
        ("time_limit.txt", ""),
        ("spj.cpp", ""),
        ("solution.cpp", ""),
    ];
    let (arrival, left_out) = import(&Scratch::new(), "p", &[&files[..], &SECRET].concat());
    assert_eq!(arrival.samples.saved, 1);
    let named = Vec::from_iter(left_out.lines().flat_map(|line| line.split(' ').next()));
    assert_eq!(
        named,
        ["problem.yaml", "init.yml", "spj.cpp", "time_limit.txt"]
    );
}

#[test]
fn half_a_case_gets_its_other_half() {
    for (half, text) in [
        ("1.in", "1"),
        ("1.out", "2"),
        ("in/1", "1"),
        ("1.in.txt", "1"),
    ] {
        let scratch = Scratch::new();
        Draft::named("sum")
            .unwrap()
            .add_to(&scratch.workspace, [])
            .unwrap();
        scratch.write(&format!("problems/sum/samples/{half}"), format!("{text}\n"));
        let (arrival, _) = import(&scratch, "p", &[("1.in", "1"), ("1.out", "2")]);
        assert_eq!(cases(&arrival.problem), ["1: 1\n => 2\n"], "{half}");
        assert_eq!(
            (arrival.samples.completed, arrival.samples.disputed),
            (1, vec![])
        );
    }
}
