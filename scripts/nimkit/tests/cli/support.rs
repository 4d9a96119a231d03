//! Scratch folders and workspaces to run `nimkit` in.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;

/// What a workspace needs of the checkout, beside its problems.
const WORKSPACE_FILES: [&str; 9] = [
    "Cargo.toml",
    "Cargo.lock",
    "src",
    "tests/harness",
    "scripts/Cargo.toml",
    "scripts/cargo_build",
    "scripts/judge",
    "scripts/problem",
    "scripts/typed",
];

/// The root of this repository.
pub(crate) fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

/// A folder that is removed when dropped. Its path has a space and Korean letters.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    /// An empty folder, outside any workspace.
    pub(crate) fn empty() -> Self {
        Self(TempDir::with_prefix("nimkit 연습 ").unwrap())
    }

    /// A workspace with the problem boj-4342, for tests that build nothing.
    pub(crate) fn workspace() -> Self {
        let sandbox = Self::empty();
        for path in WORKSPACE_FILES.into_iter().chain(["problems/boj-4342"]) {
            sandbox.copy_from_checkout(path);
        }
        sandbox
    }

    /// As [`Self::workspace`], with its own copy of a build of the library and its crates.
    pub(crate) fn built_workspace() -> Self {
        let sandbox = Self::workspace();
        sandbox.add_release_build();
        sandbox
    }

    /// As [`Self::built_workspace`], for tests that run `cargo test`.
    pub(crate) fn tested_workspace() -> Self {
        static CACHE: OnceLock<PathBuf> = OnceLock::new();
        let sandbox = Self::workspace();
        let cache = CACHE.get_or_init(|| build_cache("debug", &["test", "--no-run"]));
        copy(cache, &sandbox.path("target/debug"));
        sandbox
    }

    pub(crate) fn add_release_build(&self) {
        static CACHE: OnceLock<PathBuf> = OnceLock::new();
        let cache = CACHE.get_or_init(|| build_cache("release", &["build", "--release"]));
        copy(cache, &self.path("target/release"));
    }

    /// Copies a file or folder of this repository to the same place in the sandbox.
    pub(crate) fn copy_from_checkout(&self, path: &str) {
        copy(&checkout().join(path), &self.path(path));
    }

    /// Adds a problem with no cases. `settings` are the lines of `[package.metadata.problem]`.
    pub(crate) fn add_problem(&self, id: &str, settings: &str, solution: &str) {
        let manifest = format!(
            "[package]\nname = \"{id}\"\nedition.workspace = true\n\n\
             [package.metadata.problem]\n{settings}\n\n\
             [[bin]]\nname = \"{id}\"\npath = \"main.rs\"\ntest = false\n\n\
             [[test]]\nname = \"samples\"\npath = \"../../tests/harness/samples.rs\"\nharness = false\n\n\
             [dependencies]\nitertools.workspace = true\nproconio.workspace = true\n\
             rustc-hash.workspace = true\nsnippets.workspace = true\n\n\
             [dev-dependencies]\nharness.workspace = true\n"
        );
        self.write(&format!("problems/{id}/Cargo.toml"), manifest);
        self.write(&format!("problems/{id}/main.rs"), solution);
    }

    /// Adds `NAME.in` and `NAME.out` to a problem's samples.
    pub(crate) fn add_case(&self, id: &str, name: &str, input: &str, answer: &str) {
        self.write(&format!("problems/{id}/samples/{name}.in"), input);
        self.write(&format!("problems/{id}/samples/{name}.out"), answer);
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Writes a file, and the folders on the way to it.
    pub(crate) fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    #[track_caller]
    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Runs `nimkit` here, with an empty stdin.
    pub(crate) fn nimkit(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args), "")
    }

    /// `nimkit`, not yet started: for [`Ran::of`], after a change to its folder or environment.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        self.prepare(env!("CARGO_BIN_EXE_nimkit"), args)
    }

    pub(crate) fn cargo(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.prepare(env!("CARGO"), args), "")
    }

    pub(crate) fn prepare(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        for variable in [
            "CARGO_TARGET_DIR",
            "CARGO_TERM_COLOR",
            "CLICOLOR_FORCE",
            "RUST_BACKTRACE",
        ] {
            command.env_remove(variable);
        }
        // No test may reach the real clipboard or browser.
        command.envs([("NIMKIT_CLIPBOARD", ""), ("BROWSER", "")]);
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        // No test is about speed, and optimising would take most of their time.
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        command
    }
}

/// Brings a build that outlives this run of the tests up to date, and returns its folder.
fn build_cache(profile_dir: &str, args: &[&str]) -> PathBuf {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("workspace-cache");
    let args = [
        args,
        &["-p", "boj-4342", "--target-dir", cache.to_str().unwrap()],
    ]
    .concat();
    let sandbox = Sandbox::workspace();
    let mut cargo = sandbox.prepare(env!("CARGO"), &args);
    cargo.arg("--message-format=json-render-diagnostics");
    // This leaves stamps, without which each copy would have to build the library again.
    let built = cargo_build::build(&mut cargo, sandbox.0.path()).unwrap();
    assert!(built.succeeded, "{}", built.stderr);
    cache.join(profile_dir)
}

/// Keeps the times of files, by which cargo knows that a build is fresh.
fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap() {
            let name = entry.unwrap().file_name();
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
        // Only Windows needs write access, which elsewhere could make an executable busy.
        let copied = File::options()
            .read(true)
            .write(cfg!(windows))
            .open(to)
            .unwrap();
        copied
            .set_modified(from.metadata().unwrap().modified().unwrap())
            .unwrap();
    }
}

/// A command that has ended. Its checks can be chained, and show both streams when they fail.
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command, stdin: impl AsRef<[u8]>) -> Self {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_ref()).unwrap();
        input.rewind().unwrap();
        let output = command.stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        let holds = self.code == Some(code);
        self.check(holds, &format!("exit code {code}"))
    }

    /// Checks that stdout contains `text`.
    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Self {
        let holds = self.stdout.contains(text);
        self.check(holds, &format!("{text:?} on stdout"))
    }

    /// Checks that stderr contains `text`.
    #[track_caller]
    pub(crate) fn notes(self, text: &str) -> Self {
        let holds = self.stderr.contains(text);
        self.check(holds, &format!("{text:?} on stderr"))
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).expect(&self.stdout)
    }

    #[track_caller]
    fn check(self, holds: bool, wanted: &str) -> Self {
        let Self {
            code,
            stdout,
            stderr,
        } = &self;
        assert!(
            holds,
            "wanted {wanted}; exit code {code:?}\n--- stdout\n{stdout}--- stderr\n{stderr}"
        );
        self
    }
}
