//! `nimkit list`, `practice` and `hint`, and `nimkit test` on an attempt.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox};

const PROGRESS: &str = ".nimkit/progress.json";

fn printing(expression: &str) -> String {
    format!("fn main() {{ proconio::input! {{ n: u32 }} println!(\"{{}}\", {expression}); }}")
}

impl Sandbox {
    /// Adds a problem of the course: echo a number, which the generator makes the size.
    pub(crate) fn add_model(&self, id: &str, topic: &str, difficulty: u8) {
        let settings = format!("topics = [\"{topic}\", \"parity\"]\ndifficulty = {difficulty}");
        self.add_problem(id, &settings, &printing("n"));
        self.add_case(id, "1", "1\n", "1\n");
        let generator = "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()); }";
        self.write(&format!("problems/{id}/gen.rs"), generator);
        let folded = |summary, text| {
            format!("<details>\n<summary>{summary}</summary>\n\n{text}\n\n</details>\n")
        };
        let parts = [
            folded("Hint 1", "Read."),
            folded("Hint 2", "Print."),
            folded("Why", "Spoiler."),
        ];
        let readme = format!("# Echo\n\nSay it again.\n\n## Hints\n\n{}", parts.concat());
        self.write(
            &format!("problems/{id}/README.md"),
            readme.replace('\n', "\r\n"),
        );
    }

    fn listed(&self, filters: &[&str], field: &str) -> Value {
        let list = self
            .nimkit(&[&["list", "--json"], filters].concat())
            .exits(0)
            .json();
        let problems = list["problems"].as_array().unwrap().iter();
        let ours = problems.filter(|problem| problem["id"] != "boj-4342");
        ours.map(|problem| problem[field].clone()).collect()
    }
}

#[test]
fn the_list_is_in_learning_order() {
    let sandbox = Sandbox::workspace();
    sandbox.add_model("poj-1", "origami", 1);
    sandbox.add_model("poj-2", "grundy", 1);
    sandbox.add_model("uva-3", "nim", 3);
    sandbox.add_model("uva-10", "nim", 2);
    sandbox.add_model("uva-9", "nim", 2);
    sandbox.add_problem("own", "", "");
    let ids = |filters| sandbox.listed(filters, "id");
    assert_eq!(
        ids(&[]),
        json!(["uva-9", "uva-10", "uva-3", "poj-2", "poj-1"])
    );
    assert_eq!(ids(&["--topic", "Grundy"]), json!(["poj-2"]));
    assert_eq!(
        ids(&["--topic", "parity", "--judge", "poj"]),
        json!(["poj-2", "poj-1"])
    );
    let shown = sandbox
        .nimkit(&["list", "--topic", "parity", "--judge", "poj"])
        .exits(0);
    let topics = shown.stdout.lines().filter_map(|row| row.split(' ').next());
    assert_eq!(Vec::from_iter(topics), ["topic", "parity", "parity"]);
    assert_eq!(ids(&["--difficulty", "3"]), json!(["uva-3"]));
    sandbox
        .nimkit(&["list", "--judge", "boj"])
        .exits(0)
        .prints("boj-4342")
        .notes("0 of 1 solved");
    sandbox
        .nimkit(&["list", "--topic", "grundi"])
        .exits(2)
        .notes("the nearest: grundy");
    sandbox.nimkit(&["practice"]).exits(0).notes("uva-9-try");
    sandbox
        .nimkit(&["practice", "own"])
        .exits(2)
        .notes("not in the course");
}

#[test]
fn practice_shows_the_task_and_the_first_samples() {
    let sandbox = Sandbox::workspace();
    sandbox.add_model("echo", "nim", 1);
    let practice = || sandbox.nimkit(&["practice", "echo"]).exits(0);
    assert_eq!(
        practice().stdout,
        "# Echo\n\nSay it again.\n\nSample 1, input\n    1\nSample 1, output\n    1\n"
    );

    sandbox.add_case("echo", "2", "\u{feff}2\r\n\u{1b}[2J", "2\n");
    sandbox.add_case("echo", "3", &"3\n".repeat(100), "3\n");
    sandbox.add_case("echo", "4", "4\n", "4\n");
    let shown = practice()
        .prints("Sample 2, input\n    2\n    \\u{1b}[2J\n")
        .prints("    3\n    ... (200B in all)\n")
        .notes("3 of the 4 samples in problems");
    assert!(!shown.stdout.contains("Sample 4"));

    // The input of an interactive problem is for the interactor alone.
    sandbox.write("problems/echo/interactor.rs", "fn main() {}");
    let shown = practice().notes("talks to an interactor");
    assert!(!shown.stdout.contains("Sample"));
}

#[test]
fn practice_names_the_lesson_and_only_a_file_that_exists() {
    let sandbox = Sandbox::workspace();
    sandbox.add_model("echo", "grundy", 1);
    sandbox.add_model("fold", "origami", 1);
    let practice = |id| sandbox.nimkit(&["practice", id]).exits(0);
    practice("echo").notes("the lesson `grundy`: read it with `nimkit serve`.");
    sandbox.copy_from_checkout("docs/lessons");
    practice("echo").notes("grundy.md.");
    assert!(!practice("fold").stderr.contains("lesson"));
}

#[test]
fn hints_come_one_at_a_time() {
    let sandbox = Sandbox::workspace();
    sandbox.add_model("echo", "nim", 1);
    sandbox.nimkit(&["practice", "echo"]).exits(0);
    assert_eq!(
        sandbox.nimkit(&["hint", "echo"]).exits(0).stdout,
        "Hint 1 of 2\nRead.\n"
    );
    let mut inside = sandbox.command(&["hint"]);
    let second =
        Ran::of(inside.current_dir(sandbox.path("problems/echo-try")), "").prints("Print.");
    let third = sandbox
        .nimkit(&["hint", "echo-try"])
        .exits(0)
        .notes("no more");
    assert_eq!(second.stdout, third.stdout);
    assert_eq!(sandbox.listed(&[], "hints"), json!([2]));
    assert_eq!(sandbox.read(".nimkit/.gitignore"), "*\n");
}

#[test]
fn an_attempt_has_the_models_samples_whichever_way_it_is_made() {
    let sandbox = Sandbox::workspace();
    for (model, typed) in [("echo", "echo"), ("copy", "copy-try")] {
        sandbox.add_model(model, "nim", 1);
        sandbox.nimkit(&["new", typed]).exits(0).notes("an attempt");
        assert_eq!(
            sandbox.read(&format!("problems/{model}-try/samples/1.in")),
            "1\n"
        );
    }
}

#[test]
fn progress_that_cannot_be_read_is_left_alone() {
    let sandbox = Sandbox::workspace();
    sandbox.add_model("echo", "nim", 1);
    for (text, complaint) in [
        ("{\"version\": 2, \"streak\": 5}", "needs a newer nimkit"),
        ("{\"version\": 1,\n\"problems\": {", "at line 3"),
    ] {
        sandbox.write(PROGRESS, text);
        sandbox.nimkit(&["hint", "echo"]).exits(2).notes(complaint);
        sandbox.nimkit(&["list"]).exits(2).notes("progress.json");
        assert_eq!(sandbox.read(PROGRESS), text);
    }
    let first_format = r#"{"version": 1, "problems": {"echo": {"hints": 1, "solved_at": 86400}}}"#;
    sandbox.write(PROGRESS, first_format);
    sandbox.nimkit(&["hint", "echo"]).exits(0).prints("Hint 2");
    assert_eq!(sandbox.listed(&[], "solved_at"), json!([86400]));
}

#[test]
fn a_solved_problem_stays_so_when_stronger_hidden_tests_fail_the_attempt() {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_model("echo", "nim", 1);
    let first_format = r#"{"version": 1, "problems": {"echo": {"hints": 0, "solved_at": 86400}}}"#;
    sandbox.write(PROGRESS, first_format);
    sandbox.nimkit(&["practice", "echo"]).exits(0);
    sandbox.write("problems/echo-try/main.rs", printing("n % 2"));
    sandbox
        .nimkit(&["test", "echo-try"])
        .exits(1)
        .prints("hidden test 6 of 100 failed");
    assert_eq!(sandbox.listed(&[], "status"), json!(["solved"]));
    assert_eq!(sandbox.read(PROGRESS), first_format);
}

#[test]
fn an_attempt_is_solved_once_it_passes_the_hidden_tests() {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_model("echo", "nim", 1);
    let (status, solution) = (
        || sandbox.listed(&[], "status"),
        "problems/echo-try/main.rs",
    );
    assert_eq!(status(), json!(["new"]));
    sandbox.nimkit(&["practice", "echo"]).exits(0);

    sandbox.write(solution, printing("n.min(6)"));
    sandbox
        .nimkit(&["practice", "echo"])
        .exits(0)
        .notes("still in");
    sandbox
        .nimkit(&["test", "echo-try", "--no-hidden"])
        .exits(0);
    let summary = sandbox
        .nimkit(&["test", "echo-try", "--json"])
        .exits(1)
        .json();
    let hidden = &summary["cases"][1];
    assert_eq!(
        json!([hidden["name"], hidden["verdict"]]),
        json!(["hidden", "WA"])
    );
    assert_eq!(sandbox.read("problems/echo-try/samples/hidden-1.in"), "7\n");
    assert_eq!(
        sandbox.read("problems/echo-try/samples/hidden-1.out"),
        "7\n"
    );

    sandbox.write(solution, printing("n % 100"));
    sandbox
        .nimkit(&["test", "echo-try"])
        .exits(1)
        .prints("hidden test 81 of 100 failed")
        .prints("| 100");
    sandbox.write(solution, printing("n + 0"));
    sandbox
        .nimkit(&["test", "echo-try", "--time-limit", "9s"])
        .exits(0);
    assert_eq!(status(), json!(["started"]));
    sandbox
        .nimkit(&["test", "echo-try"])
        .exits(0)
        .prints("all 100 hidden tests passed");
    assert_eq!(status(), json!(["solved"]));
    assert_eq!(sandbox.listed(&["--unsolved"], "id"), json!([]));
    assert_eq!(sandbox.read("problems/echo/main.rs"), printing("n"));

    sandbox.write("problems/echo/main.rs", printing("n / (n - 1)"));
    sandbox
        .nimkit(&["test", "echo-try"])
        .exits(2)
        .notes("`gen 1 1`, the model answer");
    sandbox.write("problems/echo/main.rs", "fn main() {");
    sandbox
        .nimkit(&["test", "echo-try"])
        .exits(2)
        .notes("need the model answer");
}
