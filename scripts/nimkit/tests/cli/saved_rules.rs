//! Named files, and checkers and interactors that are not Rust, in every command that judges.

#![cfg(unix)]

use crate::support::{Ran, Sandbox};

const COPY_FILE: &str = r#"fn main() { std::fs::copy("in.txt", "out.txt").unwrap(); }"#;
const ECHO_LINE: &str =
    r#"fn main() { println!("{}", std::io::stdin().lines().next().unwrap().unwrap()); }"#;

#[test]
fn saving_changes_only_the_given_keys() {
    let sandbox = Sandbox::workspace();
    let manifest = "problems/p/Cargo.toml";
    sandbox.write(manifest, "# Mine\r\n[package]\r\nname = 'p'\r\n");
    sandbox.add_case("p", "1", "5\n", "other\n");
    sandbox.write("tools/my \"check\".sh", "echo points $1 >&2; exit 7");
    let checker = r#"sh 'tools/my "check".sh' 2.5"#;
    let test =
        |flags: &[&str]| sandbox.nimkit(&[&["test", "p", "--command", "cat"], flags].concat());
    test(&["--save"]).exits(2).notes("nothing to save");
    test(&["--save", "--checker", checker, "--memory-limit", "1500MB"]).exits(0);
    assert_eq!(
        sandbox.read(manifest),
        "# Mine\r\n[package]\r\nname = 'p'\r\n\r\n[package.metadata.problem]\r\n\
         memory-limit = \"1500MB\"\r\n\
         checker = [\"sh\", '../../tools/my \"check\".sh', \"2.5\"]\r\n"
    );

    sandbox.add_case("p", "2", "6\n", "other\n");
    test(&[]).prints("2.5 points\n").prints("5 points in all");
    let json = test(&["--json"]).json();
    assert_eq!(json["points"], 5.0);
    assert_eq!(json["cases"][1]["points"], 2.5);

    sandbox
        .nimkit(&["template", "checker", "p"])
        .exits(2)
        .notes("remove it from");
    sandbox.write("problems/p/checker.rs", "");
    test(&[]).exits(2).notes("there is checker.rs too");
}

#[test]
fn every_command_follows_the_manifest() {
    let sandbox = Sandbox::built_workspace();
    let settings = "input-file = 'in.txt'\noutput-file = 'out.txt'\nchecker = 'sh same.sh'";
    sandbox.add_problem("copy", settings, COPY_FILE);
    sandbox.write("problems/copy/same.sh", r#"cmp "$1" "$2""#);
    sandbox.write("problems/copy/gen.rs", r#"fn main() { println!("8") }"#);
    sandbox.write("problems/copy/brute.rs", ECHO_LINE);
    sandbox.add_case("copy", "1", "5\n", "only the checker forgives this\n");
    sandbox.nimkit(&["test", "copy"]).exits(0);
    sandbox.nimkit(&["stress", "copy", "--runs", "3"]).exits(0);
    let ran = Ran::of(&mut sandbox.command(&["run", "copy", "--save"]), "9").exits(0);
    assert_eq!(ran.stdout, "9\n");
    assert_eq!(sandbox.read("problems/copy/samples/own-1.out"), "9\n");
    let bundle = || sandbox.nimkit(&["bundle", "copy", "--judge", "boj"]);
    bundle().exits(0).notes("2 samples passed");
    sandbox.write("problems/copy/same.sh", "exit 1");
    bundle().exits(1).notes("the checker rejected it");

    let settings = "interactor = 'sh judge.sh 1'\nprotocol = 'codejam'";
    sandbox.add_problem("jam", settings, ECHO_LINE);
    let judge = r#"[ $# = 1 ] || exit 9; echo "set $1"; read reply; [ "$reply" = "set 1" ]"#;
    sandbox.write("problems/jam/judge.sh", judge);
    sandbox.add_case("jam", "large", "2\n", "");
    sandbox
        .nimkit(&["test", "jam"])
        .exits(0)
        .notes("large.in is not used")
        .prints("test-set-1");
    sandbox
        .nimkit(&["stress", "jam", "--runs", "3"])
        .exits(0)
        .prints("3 runs of test-set-1 passed");
    sandbox
        .nimkit(&["test", "jam", "--interactor", "sh problems/jam/judge.sh 2"])
        .exits(1)
        .prints("WA on test-set-2");
}

#[test]
fn an_interactive_problem_says_what_it_lacks_until_it_can_be_judged() {
    let sandbox = Sandbox::workspace();
    sandbox.add_problem("talk", "", "");
    sandbox.write("problems/talk/dialogues/1.txt", "");
    sandbox.write("problems/talk/judge.sh", "echo hi; read reply");
    let test = |flags: &[&str]| {
        sandbox.nimkit(&[&["test", "talk", "--command", "head -1"], flags].concat())
    };
    test(&[]).exits(2).notes("--interactor 'COMMAND' --save");
    let judge = ["--interactor", "sh judge.sh 0"];
    test(&judge).exits(2).notes("input for the interactor");
    sandbox.write("problems/talk/samples/1.in", "");
    let found = test(&judge).exits(0).prints("1 of 1 passed");
    assert!(!found.stderr.contains("neither"), "{}", found.stderr);
    test(&["--interactor", "sh jugde.sh 0"])
        .notes("jugde.sh is neither in this folder nor in that of talk");
}

#[test]
fn a_folders_own_limits_and_checker_are_used_or_named() {
    let sandbox = Sandbox::empty();
    for file in ["problem.yaml", ".timelimit", "check.sh", "1.in", "1.out"] {
        sandbox.write(&format!("p/{file}"), "");
    }
    let test = ["test", "--command", "cat", "--dir", "p"];
    let ran = sandbox
        .nimkit(&test)
        .exits(0)
        .notes("p/check.sh is not used");
    ran.notes("p/problem.yaml is not")
        .notes("p/.timelimit is not");
    let ran = sandbox.nimkit(&[&test[..], &["--checker", "sh p/check.sh"]].concat());
    assert!(!ran.exits(0).stderr.contains("check.sh"));
}
