//! Small made-up releases, and workspaces that their users have changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use problem::Workspace;
use tempfile::TempDir;
use upgrade::{Applied, Checking, Error, Plan, RECORD, Record, Release};

type Files<'a> = &'a [(&'a str, &'a str)];

const MANIFEST: &str = "[package]\nname = 'snippets'\nedition = '2021'\n\
    [workspace]\nmembers = ['tests/harness']\n";
const COMMON: Files = &[
    ("Cargo.toml", MANIFEST),
    ("tests/harness/Cargo.toml", "[package]\nname = 'harness'\n"),
    ("tests/harness/src/lib.rs", ""),
];

fn release(files: Files) -> Release {
    let owned = |&(path, text): &(&str, &str)| (path.to_owned(), text.into());
    Release::new(COMMON.iter().chain(files).map(owned).collect())
}

struct Scratch(TempDir);

impl Scratch {
    /// A workspace from a release with these files.
    fn from(files: Files) -> Self {
        let scratch = Self(TempDir::with_prefix("nimkit 연습 ").unwrap());
        fs::create_dir(scratch.0.path().join("problems")).unwrap();
        scratch.write(&[COMMON, files].concat());
        scratch.write(&[(RECORD, &Record::of(&release(files)).to_string())]);
        scratch
    }

    fn write(&self, files: Files) {
        for (path, text) in files {
            let path = self.0.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
    }

    fn plan(&self, files: Files) -> Result<Plan, Error> {
        Plan::new(&Workspace::around(self.0.path())?, release(files))
    }

    fn upgrade(&self, files: Files) -> Result<Applied, Error> {
        self.plan(files)?.apply(Checking::Build)
    }

    /// Every file but cargo's products.
    fn all(&self) -> BTreeMap<String, String> {
        fn walk(dir: &Path, prefix: &str, all: &mut BTreeMap<String, String>) {
            for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
                let name = format!("{prefix}{}", entry.file_name().display());
                if entry.path().is_file() {
                    all.insert(name, fs::read_to_string(entry.path()).unwrap());
                } else if name != "target" {
                    walk(&entry.path(), &format!("{name}/"), all);
                }
            }
        }
        let mut all = BTreeMap::new();
        walk(self.0.path(), "", &mut all);
        all
    }
}

fn listed(plan: &Plan) -> Vec<String> {
    let line = |it: &upgrade::Change| format!("{:?} {}", it.action, it.path);
    plan.changes.iter().map(line).collect()
}

#[test]
fn each_file_goes_by_who_has_changed_it() {
    let old = [
        "both",
        "dropped",
        "dropped-mine",
        "mine",
        "saved-on-windows",
        "theirs",
    ];
    let scratch = Scratch::from(&old.map(|name| (name, "old\n")));
    let mine = ["both", "clash", "dropped-mine", "mine"];
    scratch.write(&mine.map(|name| (name, "mine\n")));
    scratch.write(&[("saved-on-windows", "\u{FEFF}old\r\n")]);
    let new = ["added", "both", "clash", "saved-on-windows", "theirs"];
    let new = [&new.map(|name| (name, "new\n"))[..], &[("mine", "old\n")]].concat();

    let (before, plan) = (scratch.all(), scratch.plan(&new).unwrap());
    let wanted = "Add added, Keep both, Keep clash, Remove dropped, Orphan dropped-mine, \
                  Update saved-on-windows, Update theirs";
    assert_eq!(listed(&plan).join(", "), wanted);
    assert_eq!(scratch.all(), before);

    plan.apply(Checking::Build).unwrap();
    let after = scratch.all();
    assert!(mine.iter().all(|&name| after[name] == "mine\n"));
    for name in ["added", "theirs", ".nimkit/upgrade-1/new/both"] {
        assert_eq!(after[name], "new\n");
    }
    assert!(!after.contains_key("dropped"));
    assert!(scratch.plan(&new).unwrap().changes.is_empty());
}

#[test]
fn a_snippet_is_merged_only_if_the_library_needs_that_and_a_clash_changes_nothing() {
    let old = [
        ("src/lib.rs", "pub mod a;\n"),
        ("src/a.rs", "pub fn old() {}\n"),
    ];
    let mine = [
        ("src/lib.rs", "pub mod a;\npub mod mine;\n"),
        ("src/mine.rs", ""),
        ("src/a.rs", "pub fn old() {}\npub fn mine() {}\n"),
    ];
    let new = |b| {
        let a = ("src/a.rs", "pub fn new() {}\npub fn old() {}\n");
        [
            ("src/lib.rs", "pub mod a;\npub mod b;\n"),
            a,
            ("src/b.rs", b),
        ]
    };
    let edited = || {
        let scratch = Scratch::from(&old);
        scratch.write(&mine);
        scratch
    };

    let scratch = edited();
    scratch.upgrade(&new("")).unwrap();
    let after = scratch.all();
    assert_eq!(
        after["src/lib.rs"],
        "pub mod a;\npub mod b;\npub mod mine;\n"
    );
    assert_eq!(after[".nimkit/upgrade-1/yours/src/lib.rs"], mine[0].1);
    assert_eq!(after["src/a.rs"], mine[2].1);

    let scratch = edited();
    let applied = scratch
        .upgrade(&new("pub use crate::a::{mine, new};"))
        .unwrap();
    assert_eq!(applied.also_merged, ["src/a.rs"]);

    let scratch = edited();
    let before = scratch.all();
    let error = scratch
        .upgrade(&new("pub use crate::a::lost;"))
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("your changes to src/a.rs, src/lib.rs")
    );
    assert_eq!(scratch.all(), before);
}

#[test]
fn only_the_courses_own_problems_are_touched() {
    let model = |id| format!("package = {{ name = '{id}', metadata.problem.difficulty = 1 }}");
    let files = |ids: &[&str], solution: &str| {
        let both = |id: &&str| {
            let path = |name| format!("problems/{id}/{name}");
            [
                (path("Cargo.toml"), model(id.to_string())),
                (path("main.rs"), solution.into()),
            ]
        };
        Vec::from_iter(ids.iter().flat_map(both))
    };
    fn borrowed(files: &[(String, String)]) -> Vec<(&str, &str)> {
        files
            .iter()
            .map(|(path, text)| (&**path, &**text))
            .collect()
    }
    let new = files(&["deleted", "fresh", "kept", "taken"], "new");
    let scratch = Scratch::from(&borrowed(&files(&["deleted", "dropped", "kept"], "old")));
    fs::remove_dir_all(scratch.0.path().join("problems/deleted")).unwrap();
    scratch.write(&[("problems/taken/Cargo.toml", "package.name = 'taken'")]);
    let wanted = [
        "Add problems/fresh/Cargo.toml",
        "Add problems/fresh/main.rs",
        "Update problems/kept/main.rs",
    ];
    assert_eq!(listed(&scratch.plan(&borrowed(&new)).unwrap()), wanted);

    let without_course = Scratch::from(&[]).plan(&borrowed(&new));
    assert!(without_course.unwrap().changes.is_empty());
}

#[test]
fn a_record_that_cannot_be_trusted_is_refused() {
    let scratch = Scratch::from(&[]);
    let record = scratch.all().remove(RECORD).unwrap();
    for (text, reason) in [
        (format!("{record}<<<<<<< HEAD\n"), "line 5, is damaged"),
        (format!("{record}../notes\t00\n"), "line 5, is damaged"),
        (
            record.replace("by nimkit ", "by nimkit 9"),
            "newer than this one",
        ),
    ] {
        scratch.write(&[(RECORD, &text)]);
        let error = scratch.plan(&[]).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    scratch.write(&[(RECORD, &record.replace('\n', "\r\n"))]);
    assert!(scratch.plan(&[]).unwrap().changes.is_empty());
}

#[test]
fn the_lock_names_no_problem_that_is_not_there() {
    let entry = |name| format!("[[package]]\nname = \"{name}\"\nversion = \"0.0.0\"\n\n");
    let lock = ["harness", "kept", "mine"].map(entry);
    let release = release(&[
        ("problems/kept/main.rs", ""),
        ("Cargo.lock", &lock.concat()),
    ]);
    assert_eq!(
        release.files().last().unwrap().1,
        lock[..2].concat().into_bytes()
    );
}
