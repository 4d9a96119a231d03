//! Moving problems to the archive and back.

use intake::{Archive, Draft};

use crate::Scratch;
use crate::contests::drafts;

fn names(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn workspace() -> (Scratch, Archive) {
    let scratch = Scratch::new();
    let contests = [("abc350", "a-b"), ("abc3500", "a"), ("cf1008", "a")];
    let all = contests.map(|(name, letters)| drafts(name, letters).unwrap());
    for draft in all.concat().into_iter().chain(Draft::named("boj-1008")) {
        draft.add_to(&scratch.workspace, []).unwrap();
    }
    let archive = Archive::of(&scratch.workspace);
    (scratch, archive)
}

#[test]
fn a_contest_goes_and_comes_back_with_all_that_is_in_it() {
    let (scratch, archive) = workspace();
    let before = scratch.entries("problems");
    scratch.write("problems/atcoder-abc350-a/.notes/idea", "mine");
    scratch.write("problems/boj-1008/Cargo.toml", "[broken");
    let ids = names("atcoder-abc350-a atcoder-abc350-b boj-1008");
    assert_eq!(archive.put(&names("abc350 boj b")).unwrap(), ids);
    assert_eq!(archive.ids().unwrap(), ids);
    assert_eq!(scratch.entries("problems").len(), 2);
    let back = names("https://atcoder.jp/contests/abc350 1008");
    assert_eq!(archive.restore(&back).unwrap(), ids);
    assert_eq!(scratch.entries("problems"), before);
    assert_eq!(
        scratch.read("problems/atcoder-abc350-a/.notes/idea"),
        "mine"
    );
}

#[test]
fn a_refusal_moves_nothing() {
    let (scratch, archive) = workspace();
    let before = scratch.entries("problems");
    scratch.write("archive/atcoder-abc350-b/main.rs", "older work");
    for (asked, reason) in [
        ("abc350", "exists already"),
        ("boj missing", "no problem is named"),
        ("1008", "several ids"),
        ("abc350 abc3500 cf1008 boj", "no problem, so"),
    ] {
        let error = archive.put(&names(asked)).unwrap_err().to_string();
        assert!(error.contains(reason), "{asked}: {error}");
    }
    archive.restore(&names("abc350")).unwrap_err();
    assert_eq!(scratch.entries("problems"), before);
    assert_eq!(
        scratch.read("archive/atcoder-abc350-b/main.rs"),
        "older work"
    );
}
