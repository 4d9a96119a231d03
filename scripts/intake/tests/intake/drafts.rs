//! Ids, URLs and payloads, and the folders that they make.

use intake::companion::Delivery;
use intake::{Arrival, Draft};
use serde_json::{Value, json};

use crate::{Scratch, cases};

pub(crate) fn deliver(scratch: &Scratch, payload: &Value) -> Arrival {
    let Delivery { draft, samples, .. } = Delivery::parse(payload.to_string().as_bytes()).unwrap();
    draft
        .add_to(&scratch.workspace, samples.into_iter().map(Ok))
        .unwrap()
}

pub(crate) fn payload(name: &str, url: &str, tests: &[(&str, &str)]) -> Value {
    let tests = tests
        .iter()
        .map(|(input, output)| json!({"input": input, "output": output}));
    json!({"name": name, "url": url, "tests": tests.collect::<Vec<_>>()})
}

#[test]
fn an_id_and_its_page_lead_to_each_other() {
    for (id, url) in [
        ("boj-1008", "https://www.acmicpc.net/problem/1008"),
        (
            "atcoder-abc096-c",
            "https://atcoder.jp/contests/abc096/tasks/abc096_c",
        ),
        (
            "codeforces-1527b2",
            "https://codeforces.com/contest/1527/problem/B2",
        ),
        (
            "codeforces-100001a",
            "https://codeforces.com/gym/100001/problem/A",
        ),
        ("cses-1094", "https://cses.fi/problemset/task/1094"),
        ("kattis-hello", "https://open.kattis.com/problems/hello"),
        (
            "library-checker-nim-product-64",
            "https://judge.yosupo.jp/problem/nim_product_64",
        ),
        ("luogu-p4055", "https://www.luogu.com.cn/problem/P4055"),
        ("poj-1067", "http://poj.org/problem?id=1067"),
        ("spoj-pt07a", "https://www.spoj.com/problems/PT07A/"),
    ] {
        assert_eq!(Draft::named(url).unwrap().id(), id);
        assert_eq!(Draft::named(id).unwrap().url.as_deref(), Some(url));
    }
}

#[test]
fn a_url_is_taken_as_people_paste_it() {
    for (url, id) in [
        (" acmicpc.net/problem/1008/ ", "boj-1008"),
        ("HTTP://BOJ.KR/1008", "boj-1008"),
        (
            "https://atcoder.jp/contests/abc096/tasks/abc096_c?lang=en#top",
            "atcoder-abc096-c",
        ),
        (
            "https://m1.codeforces.com/problemset/problem/15/C",
            "codeforces-15c",
        ),
        (
            "https://judge.example.org/task/17?utm_source=mail",
            "example-17",
        ),
        ("https://judge.example.org/../../src/lib", "example-src-lib"),
    ] {
        assert_eq!(Draft::named(url).unwrap().id(), id);
    }
}

#[test]
fn what_names_no_problem_is_refused() {
    for (name, reason) in [
        ("4342", "must start with a letter"),
        ("../outside", "must start with a letter"),
        ("a.b", "only English letters"),
        ("build", "reserved"),
        ("https://atcoder.jp/contests/abc096", "nimkit listen"),
        ("https://codeforces.com/contest/15", "nimkit listen"),
    ] {
        let error = Draft::named(name).unwrap_err().to_string();
        assert!(error.contains(reason), "{name}: {error}");
    }
}

#[test]
fn a_payload_brings_its_limits_and_its_text_stays_text() {
    let scratch = Scratch::new();
    let title = "A/B \"나누기\" \\ ''' {{id}}";
    let mut sent = payload(
        title,
        "https://www.acmicpc.net/problem/1008",
        &[("1 3\r\n", "0.3")],
    );
    sent["timeLimit"] = json!(1500);
    sent["memoryLimit"] = json!(62.5);
    sent["input"] = json!({"type": "file", "fileName": "in.txt\nfn main() {}"});
    let problem = deliver(&scratch, &sent).problem;
    assert_eq!(problem.settings.title.as_deref(), Some(title));
    assert_eq!(problem.settings.time_limit.0.as_millis(), 1500);
    assert_eq!(problem.settings.memory_limit.0, 64_000 << 10);
    assert_eq!(cases(&problem), ["1: 1 3\n => 0.3\n"]);
    assert!(
        !scratch
            .read("problems/boj-1008/Cargo.toml")
            .contains("assumed")
    );
    let solution = scratch.read("problems/boj-1008/main.rs");
    assert!(
        solution
            .lines()
            .next()
            .unwrap()
            .contains("`in.txt fn main() {}`")
    );
    assert_eq!(scratch.entries("problems"), ["boj-1008"]);
}

#[test]
fn a_limit_that_is_null_or_absurd_is_assumed() {
    let scratch = Scratch::new();
    let mut sent = payload("A", "https://cses.fi/problemset/task/1", &[]);
    (sent["timeLimit"], sent["memoryLimit"]) = (json!(null), json!(-1));
    deliver(&scratch, &sent);
    assert_eq!(
        scratch
            .read("problems/cses-1/Cargo.toml")
            .matches("# assumed")
            .count(),
        2
    );
}

#[test]
fn a_second_delivery_only_adds_cases() {
    let (scratch, url) = (Scratch::new(), "https://cses.fi/problemset/task/1");
    deliver(&scratch, &payload("A", url, &[("1", "one")]));
    scratch.write("problems/cses-1/main.rs", "my work");
    let again = deliver(&scratch, &payload("A", url, &[("2", "two"), ("1", "uno")]));
    assert_eq!(scratch.read("problems/cses-1/main.rs"), "my work");
    assert_eq!(
        cases(&again.problem),
        ["1: 1\n => one\n", "1-2: 2\n => two\n"]
    );
    assert_eq!(again.samples.disputed, ["1"]);
}

#[test]
fn problems_under_one_url_get_a_folder_each() {
    let scratch = Scratch::new();
    for name in ["A. Sum", "B. Sum", "합", "차", "합"] {
        deliver(&scratch, &payload(name, "https://example.org/round/7", &[]));
    }
    let ids = ["", "-2", "-a", "-b"].map(|end| format!("example-round-7{end}"));
    assert_eq!(scratch.entries("problems"), ids);
}

#[test]
fn the_samples_of_an_interactive_problem_are_not_cases() {
    let scratch = Scratch::new();
    let mut sent = payload("A", "https://cses.fi/problemset/task/1", &[("<", "? 5")]);
    sent["interactive"] = json!(true);
    assert!(cases(&deliver(&scratch, &sent).problem).is_empty());
    assert_eq!(scratch.read("problems/cses-1/dialogues/1.out"), "? 5\n");
    assert!(
        scratch
            .read("problems/cses-1/main.rs")
            .contains("#[fastout]")
    );
}

#[test]
fn a_problem_with_a_model_answer_arrives_as_an_attempt() {
    let scratch = Scratch::new();
    let settings = "[package.metadata.problem]\ndifficulty = 1\ntolerance = 1e-6";
    scratch.write(
        "problems/cses-1/Cargo.toml",
        format!("[package]\nname = \"cses-1\"\n{settings}"),
    );
    for name in ["main.rs", "gen.rs", "checker.rs", "samples/own-1.in"] {
        scratch.write(&format!("problems/cses-1/{name}"), "model");
    }
    let sent = payload("A", "https://cses.fi/problemset/task/1", &[("1", "one")]);
    let attempt = deliver(&scratch, &sent).problem;
    assert_eq!(
        scratch.entries("problems/cses-1-try"),
        ["Cargo.toml", "checker.rs", "main.rs", "samples"]
    );
    assert!(attempt.settings.tolerance.is_some() && !attempt.is_model());
    assert_eq!(cases(&attempt), ["1: 1\n => one\n", "own-1: model\n => "]);
    assert_ne!(scratch.read("problems/cses-1-try/main.rs"), "model");
    assert_eq!(scratch.entries("problems/cses-1/samples"), ["own-1.in"]);
}

#[test]
fn a_file_in_the_way_is_left_alone() {
    let scratch = Scratch::new();
    scratch.write("problems/sum", "notes");
    Draft::named("sum")
        .unwrap()
        .add_to(&scratch.workspace, [])
        .unwrap_err();
    assert_eq!(scratch.read("problems/sum"), "notes");
    assert_eq!(scratch.entries("problems"), ["sum"]);
}

#[test]
fn a_mirror_is_its_judge() {
    let scratch = Scratch::new();
    for host in ["codeforces.net", "codeforc.es", "m2.codeforces.com"] {
        let url = format!("https://{host}/contest/15/problem/C");
        let problem = deliver(&scratch, &payload("C. Nim", &url, &[])).problem;
        let judges = scratch.workspace.judges().unwrap();
        assert_eq!(judges.of(&problem).unwrap().name, "codeforces");
    }
    assert_eq!(scratch.entries("problems"), ["codeforces-15c"]);
    let short = Draft::named("boj.kr/1008").unwrap();
    assert_eq!(short.url.unwrap(), "https://www.acmicpc.net/problem/1008");
}

#[test]
fn a_title_with_no_english_and_no_url_gets_a_folder() {
    let scratch = Scratch::new();
    for name in ["돌 게임", "님 게임", "돌 게임"] {
        deliver(&scratch, &json!({"name": name, "tests": []}));
    }
    let ids = ["problem-unnamed", "problem-unnamed-2"];
    assert_eq!(scratch.entries("problems"), ids);
}

#[test]
fn the_extensions_default_limits_are_assumed_unless_the_judge_states_limits() {
    let scratch = Scratch::new();
    for (url, assumed) in [
        ("https://open.kattis.com/problems/ads", 0),
        ("https://judge.example.org/task/17", 2),
    ] {
        let mut sent = payload("Ads", url, &[]);
        (sent["timeLimit"], sent["memoryLimit"]) = (json!(1000), json!(1024));
        let id = deliver(&scratch, &sent).problem.id;
        let manifest = scratch.read(&format!("problems/{id}/Cargo.toml"));
        assert_eq!(manifest.matches("# assumed").count(), assumed, "{manifest}");
    }
}

#[test]
fn named_files_are_settings_unless_they_are_downloads() {
    let scratch = Scratch::new();
    let mut sent = payload("A", "https://cses.fi/problemset/task/1", &[]);
    sent["input"] = json!({"type": "file", "fileName": "a\".in"});
    sent["output"] = json!({"type": "file", "fileName": "a.out"});
    let settings = deliver(&scratch, &sent).problem.settings;
    assert_eq!(settings.input_file.unwrap().to_string(), "a\".in");
    assert_eq!(settings.output_file.unwrap().to_string(), "a.out");
    let solution = scratch.read("problems/cses-1/main.rs");
    assert!(solution.contains(r#"read_to_string("a\".in")"#));

    sent["url"] = json!("https://cses.fi/problemset/task/2");
    sent["input"] = json!({"type": "regex", "pattern": "a.*[.]txt"});
    let settings = deliver(&scratch, &sent).problem.settings;
    assert_eq!((settings.input_file, settings.output_file), (None, None));
}

#[test]
fn a_new_problem_has_ac_library_whatever_the_workspace_and_the_template_have() {
    let shared = "[workspace.dependencies]\nac-library-rs = '=0.2.0'";
    let old_template = "[package]\nname = '{{id}}'\n[dependencies]";
    for (root, line) in [
        (shared, "\nac-library-rs.workspace = true\n"),
        ("[workspace]", "\nac-library-rs = \"=0.2.0\"\n"),
    ] {
        let scratch = Scratch::new();
        scratch.write("Cargo.toml", root);
        for id in ["built-in", "own"] {
            let draft = Draft::named(id).unwrap();
            draft.add_to(&scratch.workspace, []).unwrap();
            let manifest = scratch.read(&format!("problems/{id}/Cargo.toml"));
            assert!(manifest.contains(line), "{manifest}");
            scratch.write("problems/_template/Cargo.toml", old_template);
        }
    }
}
