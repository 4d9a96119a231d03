//! `nimkit upgrade`, on a workspace as the first release made it.

use std::fs;
use std::path::Path;
use std::process::Command;

use upgrade::{Record, Release};

use crate::support::{Ran, Sandbox, checkout};

const FIRST_RELEASE: &str = "852a6f7";
/// What its `init --course` wrote, but for `Cargo.lock` and the README.
const ITS_FILES: &str = ".gitattributes .gitignore Cargo.toml LICENSE-APACHE LICENSE-MIT docs \
    problems :!problems/.cargo scripts/Cargo.toml scripts/judge/Cargo.toml scripts/judge/src \
    scripts/problem/Cargo.toml scripts/problem/judges.toml scripts/problem/src \
    scripts/problem/templates src tests/harness";

fn git(args: &[&str]) -> Option<Vec<u8>> {
    let mut git = Command::new("git");
    let output = git.args(args).current_dir(checkout()).output().ok()?;
    output.status.success().then_some(output.stdout)
}

/// `None` in a copy of the sources that has no history.
fn first_release() -> Option<Sandbox> {
    let mut args = vec!["archive", FIRST_RELEASE, "Cargo.lock"];
    args.extend(ITS_FILES.split(' '));
    let Some(archive) = git(&args) else {
        eprintln!("not run: git does not have the commit {FIRST_RELEASE}");
        return None;
    };
    let sandbox = Sandbox::empty();
    let mut tar = Command::new("tar");
    Ran::of(tar.args(["xf", "-"]).current_dir(sandbox.path("")), archive).exits(0);
    let readme = format!("{FIRST_RELEASE}:scripts/nimkit/src/commands/setup/workspace_readme.md");
    sandbox.write("README.md", git(&["show", &readme]).unwrap());
    Some(sandbox)
}

/// In the order of their paths.
fn files_in(dir: &Path) -> Vec<upgrade::File> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_file() {
            files.push((name, fs::read(entry.path()).unwrap()));
        } else {
            let inner = files_in(&entry.path()).into_iter();
            files.extend(inner.map(|(path, contents)| (format!("{name}/{path}"), contents)));
        }
    }
    files.sort();
    files
}

#[test]
fn a_workspace_with_no_edits_becomes_what_init_makes() {
    let Some(old) = first_release() else { return };
    let before = files_in(&old.path(""));
    assert!(Record::of(&Release::new(before.clone())) == Record::first_release());
    let plan = old.nimkit(&["upgrade", "--dry-run"]).exits(0);
    plan.prints("  tests/harness/Cargo.toml\n");
    assert!(files_in(&old.path("")) == before);

    old.nimkit(&["upgrade"]).exits(0).prints("Upgraded");
    let new = Sandbox::empty();
    new.nimkit(&["init", ".", "--course"]).exits(0);
    for sandbox in [&old, &new] {
        sandbox.nimkit(&["upgrade"]).exits(0).prints("up to date");
        fs::remove_file(sandbox.path("Cargo.lock")).unwrap();
    }
    assert!(files_in(&old.path("")) == files_in(&new.path("")));
}

#[test]
fn the_users_work_is_kept_and_still_builds() {
    let Some(sandbox) = first_release() else {
        return;
    };
    let append = |path, text: &str| sandbox.write(path, sandbox.read(path) + text);
    sandbox.write("src/mine.rs", "pub use either::Left;\n");
    append("src/lib.rs", "pub mod mine;\n");
    append("src/games/nim.rs", "\npub fn my_trick() {}\n");
    append("docs/install.md", "My notes.\n");
    let notes = sandbox.read("docs/install.md");
    let manifest = sandbox.read("Cargo.toml");
    let with_crate = manifest.replace("[dependencies]\n", "[dependencies]\neither = \"1\"\n");
    sandbox.write("Cargo.toml", with_crate);
    sandbox.nimkit(&["new", "sum"]).exits(0);
    let solution = "fn main() {
        let _ = snippets::mine::Left::<_, ()>(ac_library::Dsu::new(1));
        snippets::games::nim::my_trick();
    }";
    sandbox.write("problems/sum/main.rs", solution);

    let upgraded = sandbox.nimkit(&["upgrade"]).exits(0);
    upgraded
        .prints("  Cargo.toml\n")
        .prints("  docs/install.md\n");
    assert_eq!(sandbox.read("docs/install.md"), notes);
    assert_eq!(sandbox.read("problems/sum/main.rs"), solution);
    assert!(sandbox.read("Cargo.toml").contains("ac-library-rs"));
    sandbox.cargo(&["check", "-p", "sum"]).exits(0);
}

#[test]
fn a_clone_is_told_to_pull() {
    let sandbox = Sandbox::workspace();
    sandbox.write("scripts/nimkit/Cargo.toml", "");
    sandbox.nimkit(&["upgrade"]).exits(2).notes("git pull");
}
