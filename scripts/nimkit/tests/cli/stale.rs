//! What is judged is the present text of each source, whatever its date.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::support::{Ran, Sandbox};

const SOLUTION: &str = "problems/one/main.rs";
const PRINTS_ONE: &str = "fn main() { println!(\"{}\", snippets::one()); }";

/// The problem `one`, solved, with a library of one function.
fn add_solved_problem(sandbox: &Sandbox) {
    sandbox.write("src/lib.rs", "pub fn one() -> u8 { 1 }");
    sandbox.add_problem("one", "", PRINTS_ONE);
    sandbox.add_case("one", "1", "", "1\n");
}

/// As `mv` of a file that was written long ago.
fn move_old_file_over(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write("old", text);
    let old = File::options().write(true).open(sandbox.path("old"));
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    old.unwrap().set_modified(long_ago).unwrap();
    fs::rename(sandbox.path("old"), sandbox.path(path)).unwrap();
}

/// Each old file turns the verdict round. `failure` is the exit code of `test` on a wrong answer.
fn verdicts_follow_the_text(sandbox: &Sandbox, test: impl Fn() -> Ran, failure: i32) {
    add_solved_problem(sandbox);
    test().exits(0);
    move_old_file_over(sandbox, SOLUTION, &PRINTS_ONE.replace("one()", "one() + 1"));
    test().exits(failure).prints("WA");
    move_old_file_over(sandbox, "src/lib.rs", "pub fn one() -> u8 { 0 }");
    test().exits(0);

    let checker = "problems/one/checker.rs";
    sandbox.nimkit(&["template", "checker", "one"]).exits(0);
    sandbox.write(checker, "fn main() {}");
    test().exits(0);
    move_old_file_over(sandbox, checker, "fn main() { std::process::exit(1) }");
    test().exits(failure).prints("WA");
}

#[test]
fn cargo_test_sees_an_old_solution_library_or_checker() {
    let sandbox = Sandbox::tested_workspace();
    verdicts_follow_the_text(&sandbox, || sandbox.cargo(&["test", "-p", "one"]), 101);
}

#[test]
fn nimkit_test_sees_an_old_solution_library_or_checker() {
    let sandbox = Sandbox::built_workspace();
    verdicts_follow_the_text(&sandbox, || sandbox.nimkit(&["test", "one"]), 1);
}

#[test]
fn stress_sees_an_old_generator() {
    let sandbox = Sandbox::built_workspace();
    add_solved_problem(&sandbox);
    let echo = "fn main() { proconio::input! { n: u8 } println!(\"{n}\"); }";
    sandbox.write("problems/one/brute.rs", echo);
    sandbox.write("problems/one/gen.rs", PRINTS_ONE);
    let stress = || sandbox.nimkit(&["stress", "one", "--runs", "2"]);
    stress().exits(0);
    let prints_two = "fn main() { println!(\"2\"); }";
    move_old_file_over(&sandbox, "problems/one/gen.rs", prints_two);
    stress().exits(1);
}

#[test]
fn commands_that_build_at_once_do_not_upset_each_other() {
    let sandbox = Sandbox::built_workspace();
    add_solved_problem(&sandbox);
    sandbox.nimkit(&["test", "one"]).exits(0);
    move_old_file_over(&sandbox, "src/lib.rs", "pub fn one() -> u8 { 2 }");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| sandbox.nimkit(&["test", "one"]).exits(1).prints("WA"));
        }
    });
}
