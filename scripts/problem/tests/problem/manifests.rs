use std::fs;

use judge::{Bytes, Mode};
use problem::{Kept, Role, check_id};

use crate::workspace_with;

#[test]
fn settings_become_the_rules() {
    let settings = "time-limit = '1.5s'\nmemory-limit = '64MB'\ncompare = 'tokens'\ntolerance = 1e-6\njudge = 'atcoder'";
    let (_root, workspace) = workspace_with(&[("a", settings)]);
    let (problem, judges) = (workspace.find("a").unwrap(), workspace.judges().unwrap());
    let judge = problem.judge(judges.of(&problem).unwrap());
    assert_eq!(judge.limits.time.to_string(), "1500ms");
    assert_eq!(
        (judge.limits.memory, judge.limits.stack),
        (Bytes::mb(64), Some(Bytes::mb(1024)))
    );
    assert_eq!(
        (judge.comparison.mode, judge.comparison.tolerance),
        (Mode::Tokens, "1e-6".parse().ok())
    );
}

#[test]
fn a_bad_folder_is_named_and_stops_no_other() {
    let problems = [
        ("good", "difficulty = '2'"),
        ("syntax", "title = "),
        ("typo", "timelimit = '1s'"),
        ("unit", "time-limit = 2"),
        ("space", "title\u{a0}= 'a'"),
        ("quotes", "title = “a”"),
        ("fence", "```"),
    ];
    let (root, workspace) = workspace_with(&problems);
    fs::create_dir(root.path().join("problems/stray")).unwrap();
    fs::create_dir(root.path().join("problems/copy")).unwrap();
    fs::write(
        root.path().join("problems/copy/Cargo.toml"),
        "package.name = 'good'",
    )
    .unwrap();
    assert_eq!(workspace.find("good").unwrap().settings.difficulty, Some(2));
    for (id, cause) in [
        ("syntax", "line 4"),
        ("typo", "unknown field `timelimit`"),
        ("unit", "a time such as 2s"),
        ("space", "holds U+00A0"),
        ("quotes", "holds U+201C"),
        ("fence", "code fence"),
        ("stray", "has no Cargo.toml"),
        ("copy", "named as the folder"),
    ] {
        let error = workspace.find(id).unwrap_err().to_string();
        assert!(
            error.contains(cause) && error.ends_with(&format!("renaming it to _{id}")),
            "{error}"
        );
    }
}

#[test]
fn ids_are_names_that_cargo_takes() {
    assert!(check_id("boj-4342").is_ok());
    for id in ["", "4342", "a.b", "build", "../a", "문제", "a b"] {
        assert!(check_id(id).is_err(), "{id}");
    }
}

#[test]
fn a_new_case_replaces_nothing() {
    let (_root, workspace) = workspace_with(&[("a", "")]);
    let problem = workspace.find("a").unwrap();
    let path = |name| problem.samples_dir().join(name);
    assert_eq!(
        problem.keep_case("own", b"1\n", Some(b"x")).unwrap(),
        Kept::New(path("own-1.in"))
    );
    assert_eq!(
        problem.keep_case("own", b"1\r\n", Some(b"y")).unwrap(),
        Kept::Already(path("own-1.in"))
    );
    fs::write(path("own-2.out"), "z").unwrap();
    assert_eq!(
        problem.keep_case("own", b"2\n", None).unwrap(),
        Kept::New(path("own-3.in"))
    );
    assert_eq!(fs::read(path("own-1.out")).unwrap(), b"x");
}

#[test]
fn a_template_becomes_a_target_once() {
    let (_root, workspace) = workspace_with(&[("a", "")]);
    let problem = workspace.find("a").unwrap();
    let path = problem.add_template(Role::Checker).unwrap();
    assert!(problem.add_template(Role::Checker).is_err());
    fs::remove_file(path).unwrap();
    problem.add_template(Role::Checker).unwrap();
    let manifest = fs::read_to_string(problem.manifest_path()).unwrap();
    assert_eq!(
        manifest
            .matches("[[example]]\nname = \"a-checker\"")
            .count(),
        1
    );
}
