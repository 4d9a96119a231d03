//! `init`, `completions` and `--version`. `.ci/install` builds and works in a new workspace.

use std::fs;

use problem::{Problem, Workspace};

use crate::support::{Sandbox, checkout};

fn problems(sandbox: &Sandbox, dir: &str) -> Vec<Problem> {
    let problems = Workspace::around(&sandbox.path(dir)).unwrap().problems();
    problems.unwrap().into_iter().map(Result::unwrap).collect()
}

#[test]
fn init_writes_the_one_library_and_the_example() {
    let sandbox = Sandbox::empty();
    let made = sandbox.nimkit(&["init", "새 폴더/mine"]);
    made.exits(0).prints("one problem");
    let ids = problems(&sandbox, "새 폴더/mine")
        .into_iter()
        .map(|it| it.id);
    assert_eq!(ids.collect::<Vec<_>>(), ["boj-4342"]);
    assert_eq!(
        sandbox.read("새 폴더/mine/src/games/euclid.rs"),
        fs::read_to_string(checkout().join("src/games/euclid.rs")).unwrap()
    );
}

#[test]
fn the_course_is_model_answers_that_cargo_can_load() {
    let sandbox = Sandbox::empty();
    sandbox.nimkit(&["init", ".", "--course"]).exits(0);
    let problems = problems(&sandbox, "");
    assert!(problems.len() > 1 && problems.iter().all(Problem::is_model));
    let tree = sandbox.cargo(&["tree", "--offline", "-p", "cses-1097"]);
    tree.exits(0).prints("harness");
}

#[test]
fn init_leaves_a_folder_that_is_not_empty_alone() {
    let sandbox = Sandbox::empty();
    sandbox.write("mine/.notes", "keep");
    let refused = sandbox.nimkit(&["init", "mine"]).exits(2);
    refused.notes("mine is not empty (it holds .notes)");
    let on_a_file = sandbox.nimkit(&["init", "mine/.notes"]).exits(2);
    on_a_file.notes("cannot use mine/.notes");
    assert_eq!(sandbox.path("mine").read_dir().unwrap().count(), 1);
    assert_eq!(sandbox.read("mine/.notes"), "keep");
}

#[test]
fn init_does_not_break_the_workspace_around_it() {
    let sandbox = Sandbox::workspace();
    let refused = sandbox.nimkit(&["init", "problems/inner"]).exits(2);
    refused.notes("among the problems");
    assert!(!sandbox.path("problems/inner").exists());
    sandbox.nimkit(&["init", "problems/../beside"]).exits(0);
}

#[test]
fn init_refuses_a_path_that_cargo_cannot_work_in() {
    let sandbox = Sandbox::empty();
    sandbox.nimkit(&["init", "[cp]/w"]).exits(2).notes("`[`");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn ids_are_offered_where_a_problem_is_wanted() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/$(not an id)/notes", "");
    sandbox.write("archive/old/main.rs", "");
    for (words, ids) in [
        ("test", "boj-4342\n"),
        ("test --time-limit 1s --json", "boj-4342\n"),
        ("template gen", "boj-4342\n"),
        ("archive a b", "boj-4342\n"),
        ("archive --restore", "old\n"),
        ("test --dir", ""),
        ("template", ""),
        ("import a", ""),
        ("new", ""),
    ] {
        let mut args = vec!["completions", "--ids-after"];
        args.extend(words.split(' '));
        assert_eq!(sandbox.nimkit(&args).exits(0).stdout, ids, "{words}");
    }
}

#[test]
fn each_shell_gets_commands_flags_and_ids() {
    let sandbox = Sandbox::empty();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = sandbox.nimkit(&["completions", shell]).exits(0);
        script
            .prints("stress")
            .prints("time-limit")
            .prints("--ids-after");
    }
    let unknown = sandbox.nimkit(&["completions", "bsh"]).exits(2);
    unknown.notes("bash");
}

#[test]
fn the_version_is_that_of_the_package() {
    let version = Sandbox::empty().nimkit(&["--version"]).exits(0).stdout;
    assert_eq!(version, concat!("nimkit ", env!("CARGO_PKG_VERSION"), "\n"));
}

/// Else a half-written snippet would stop every command of `cargo nimkit`.
#[test]
fn the_contest_commands_do_not_link_the_library() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let tree = Sandbox::empty().cargo(&[
        "tree",
        "--offline",
        "--no-default-features",
        "--edges=no-dev",
        "--manifest-path",
        manifest,
    ]);
    let tree = tree.exits(0).prints("judge v").stdout;
    assert!(!tree.contains("snippets v"), "{tree}");
}
