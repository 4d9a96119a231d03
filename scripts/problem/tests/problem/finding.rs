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
fn a_letter_is_a_problem_of_the_latest_contest() {
    let (root, workspace) = workspace_with(&[("codeforces-87c", ""), ("codeforces-87d", "")]);
    assert_eq!(workspace.find("c").unwrap().id, "codeforces-87c");
    // Longer than a tick of the file system's clock.
    thread::sleep(Duration::from_millis(50));
    let dir = root.path().join("problems/atcoder-abc300-c");
    fs::create_dir(&dir).unwrap();
    fs::write(dir.join("Cargo.toml"), "package.name = 'atcoder-abc300-c'").unwrap();
    assert_eq!(workspace.find("C").unwrap().id, "atcoder-abc300-c");
    assert!(workspace.find("d").is_err());
}

#[test]
fn a_folder_within_a_problem_finds_it() {
    let (root, workspace) = workspace_with(&[("a", "")]);
    let around = |path| workspace.problem_around(&root.path().join(path)).unwrap();
    assert_eq!(around("problems/a/samples").unwrap().id, "a");
    assert!(around("problems").is_none() && around("src").is_none());
}
