//! Whole contests, and their letters.

use intake::{Contest, Draft};
use serde_json::json;

use crate::Scratch;
use crate::drafts::{deliver, payload};

pub(crate) fn drafts(name: &str, letters: &str) -> Result<Vec<Draft>, intake::Error> {
    Contest::named(name)?.drafts(&[letters.to_owned()])
}

/// Delivers a task of AtCoder, and returns its id.
fn task(scratch: &Scratch, letter: char, contest: &str, task: &str) -> String {
    let url = format!("https://atcoder.jp/contests/{contest}/tasks/{task}");
    let mut sent = payload(&format!("{letter} - Name"), &url, &[(task, "")]);
    sent["timeLimit"] = json!(3000);
    deliver(scratch, &sent).problem.id
}

fn found(scratch: &Scratch, name: &str) -> String {
    let problem = scratch.workspace.find(name);
    problem.map_or_else(|error| error.to_string(), |problem| problem.id)
}

#[test]
fn a_name_or_a_page_and_letters_give_ids() {
    for (name, letters, ids) in [
        ("ABC42", "a-b", "atcoder-abc042-a atcoder-abc042-b"),
        ("atcoder.jp/contests/dp/tasks", "K", "atcoder-dp-k"),
        ("3001", "a", "codeforces-3001a"),
        ("cf15", "c1-c2,c1", "codeforces-15c1 codeforces-15c2"),
        ("codeforces.net/gym/100001", "b", "codeforces-100001b"),
        ("school", "a c", "school-a school-c"),
        ("https://example.org/round/7", "a", "example-round-7-a"),
    ] {
        let drafts = drafts(name, letters).unwrap();
        assert_eq!(Vec::from_iter(drafts.iter().map(Draft::id)).join(" "), ids);
    }
    for letters in ["g-a", "abc", "a-", "1-7", "a-c2", "ㄱ", ","] {
        let error = drafts("abc350", letters).unwrap_err().to_string();
        assert!(error.contains("not a contest letter"), "{letters}: {error}");
    }
    drafts("https://cses.fi/problemset/task/1", "a").unwrap_err();
}

#[test]
fn a_letter_is_the_contests_and_not_the_tasks() {
    let scratch = Scratch::new();
    task(&scratch, 'A', "abc042", "abc042_a");
    task(&scratch, 'C', "abc042", "arc058_a");
    Draft::named("boj-1")
        .unwrap()
        .add_to(&scratch.workspace, [])
        .unwrap();
    assert_eq!(found(&scratch, "a"), "atcoder-abc042-a");
    assert_eq!(found(&scratch, "C"), "atcoder-abc042-c");
    assert!(found(&scratch, "j").ends_with("is named `j`; try a, c"));
}

#[test]
fn a_folder_named_after_its_task_is_kept_and_has_the_contests_letter() {
    let scratch = Scratch::new();
    let draft = Draft::named("https://atcoder.jp/contests/arc070/tasks/arc070_d").unwrap();
    draft.add_to(&scratch.workspace, []).unwrap();
    assert_eq!(
        task(&scratch, 'D', "arc070", "arc070_b"),
        "atcoder-arc070-d-2"
    );
    assert_eq!(
        task(&scratch, 'F', "arc070", "arc070_d"),
        "atcoder-arc070-d"
    );
    assert_eq!(found(&scratch, "d"), "atcoder-arc070-d-2");
    assert_eq!(found(&scratch, "f"), "atcoder-arc070-d");
}

#[test]
fn a_shared_task_with_no_title_has_no_letter() {
    let scratch = Scratch::new();
    task(&scratch, 'A', "abc042", "abc042_a");
    let draft = Draft::named("https://atcoder.jp/contests/abc042/tasks/arc058_a").unwrap();
    let problem = draft.add_to(&scratch.workspace, []).unwrap().problem;
    assert_eq!(problem.letter(), None);
    assert_eq!(found(&scratch, "a"), "atcoder-abc042-a");
}

#[test]
fn an_attempt_has_the_letter_that_it_came_with() {
    let scratch = Scratch::new();
    let url = "https://atcoder.jp/contests/arc091/tasks/arc091_d";
    let settings = format!("[package.metadata.problem]\ndifficulty = 1\nurl = '{url}'");
    let manifest = format!("[package]\nname = 'atcoder-arc091-d'\n{settings}");
    scratch.write("problems/atcoder-arc091-d/Cargo.toml", manifest);
    task(&scratch, 'D', "arc091", "arc091_b");
    task(&scratch, 'F', "arc091", "arc091_d");
    assert_eq!(found(&scratch, "d"), "atcoder-arc091-d-2");
    assert_eq!(found(&scratch, "f"), "atcoder-arc091-d-try");
}

#[test]
fn the_extension_mends_what_new_assumed_and_the_user_did_not() {
    let scratch = Scratch::new();
    for draft in drafts("arc070", "c-e").unwrap() {
        draft.add_to(&scratch.workspace, []).unwrap();
    }
    let edited = "problems/atcoder-arc070-c/Cargo.toml";
    scratch.write(edited, scratch.read(edited).replace("2s", "9s"));
    for (letter, name, seconds) in [('C', "arc070_a", 9), ('E', "arc070_c", 3)] {
        let id = task(&scratch, letter, "arc070", name);
        assert_eq!(id, format!("atcoder-arc070-{letter}").to_lowercase());
        let settings = scratch.workspace.find(&id).unwrap().settings;
        assert!(settings.url.unwrap().ends_with(name));
        assert_eq!(settings.time_limit.0.as_secs(), seconds);
    }
    assert_eq!(scratch.entries("problems").len(), 3);
}
