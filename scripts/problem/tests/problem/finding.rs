use std::time::Duration;
use std::{fs, thread};

use crate::workspace_with;

#[test]
fn an_exact_id_wins_and_then_a_unique_part() {
    let (_root, workspace) = workspace_with(&[
        ("boj-4342", ""),
        ("boj-4342-try", ""),
        ("cses-1730", ""),
        ("_old-1730", ""),
    ]);
    let find = |name| {
        workspace
            .find(name)
            .map_or_else(|error| error.to_string(), |problem| problem.id)
    };
    assert_eq!(find("boj-4342"), "boj-4342");
    assert_eq!(find("problems/boj-4342/"), "boj-4342");
    assert_eq!(find("1730"), "cses-1730");
    assert_eq!(find("TRY"), "boj-4342-try");
    assert_eq!(find("4342"), "boj-4342-try");
    assert_eq!(
        find("3"),
        "`3` is part of several ids: boj-4342-try, cses-1730"
    );
    assert_eq!(
        find("1703"),
        "no problem is named `1703`; the nearest: cses-1730"
    );
}

#[test]
fn a_letter_never_reaches_past_the_latest_contest() {
    let model = "difficulty = 1";
    let (root, workspace) = workspace_with(&[("codeforces-15c", model), ("codeforces-98e", model)]);
    let add = |id: &str, settings: &str| {
        // Longer than a tick of the file system's clock.
        thread::sleep(Duration::from_millis(50));
        let dir = root.path().join("problems").join(id);
        fs::create_dir(&dir).unwrap();
        let manifest = format!("package.name = '{id}'\n[package.metadata.problem]\n{settings}");
        fs::write(dir.join("Cargo.toml"), manifest).unwrap();
    };
    let find = |name| workspace.find(name).ok().map(|problem| problem.id);
    assert_eq!(find("c").unwrap(), "codeforces-15c");
    add("codeforces-87c", "");
    add("atcoder-abc300-b", "");
    add("atcoder-abc300-c", "");
    add("lib-x", "");
    add("codeforces-603c", model);
    assert_eq!(find("b").unwrap(), "atcoder-abc300-b");
    assert_eq!(find("C").unwrap(), "atcoder-abc300-c");
    assert_eq!(find("e"), None);
    add("codeforces-3000a", "");
    add("codeforces-3000b1", "");
    assert_eq!(find("b1").unwrap(), "codeforces-3000b1");
    assert_eq!((find("b"), find("c")), (None, None));
}

#[test]
fn a_folder_within_a_problem_finds_it() {
    let (root, workspace) = workspace_with(&[("a", "")]);
    let around = |path| workspace.problem_around(&root.path().join(path)).unwrap();
    assert_eq!(around("problems/a/samples").unwrap().id, "a");
    assert!(around("problems").is_none() && around("src").is_none());
}
