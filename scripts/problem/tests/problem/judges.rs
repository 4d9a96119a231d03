use std::fs;

use problem::Judges;

use crate::workspace_with;

#[test]
fn a_url_selects_its_judge_and_submit_page() {
    let judges = Judges::built_in();
    for (url, name, page) in [
        (
            "https://www.acmicpc.net/problem/4342",
            "boj",
            "https://www.acmicpc.net/submit/4342",
        ),
        (
            "http://acmicpc.net/problem/4342/",
            "boj",
            "https://acmicpc.net/submit/4342",
        ),
        (
            "https://atcoder.jp/contests/dp/tasks/dp_k",
            "atcoder",
            "https://atcoder.jp/contests/dp/submit?taskScreenName=dp_k",
        ),
        (
            "https://codeforces.com/problemset/problem/15/C?locale=en",
            "codeforces",
            "https://codeforces.com/contest/15/submit/C",
        ),
        (
            "https://www.luogu.com.cn/problem/P4301",
            "luogu",
            "https://www.luogu.com.cn/problem/P4301",
        ),
    ] {
        let profile = judges.for_url(url).unwrap();
        assert_eq!((&*profile.name, &*profile.submit_page(url)), (name, page));
    }
    for url in [
        "https://notatcoder.jp/",
        "https://example.com/atcoder.jp",
        "",
    ] {
        assert!(judges.for_url(url).is_none(), "{url}");
    }
}

#[test]
fn a_source_limit_counts_bytes_or_characters() {
    let judges = Judges::built_in();
    let korean = "가".repeat(65536);
    assert!(judges.named("dmoj").unwrap().source_limit.admits(&korean));
    assert!(!judges.portable().source_limit.admits(&korean));
    assert!(judges.portable().source_limit.admits(&"a".repeat(65536)));
    assert!(!judges.portable().source_limit.admits(&"a".repeat(65537)));
}

#[test]
fn the_users_judge_takes_a_host_from_a_built_in_one() {
    let (root, workspace) = workspace_with(&[
        ("a", "url = 'https://school.kattis.com/problems/a'"),
        ("b", ""),
    ]);
    fs::write(
        root.path().join("judges.toml"),
        "[school]\nhosts = ['school.kattis.com']",
    )
    .unwrap();
    let judges = workspace.judges().unwrap();
    let judge_of = |id| &judges.of(&workspace.find(id).unwrap()).unwrap().name;
    assert_eq!([judge_of("a"), judge_of("b")], ["school", "portable"]);
}
