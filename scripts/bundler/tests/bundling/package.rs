//! Cargo packages that are written as one text.
//!
//! A line `//- PATH` starts each file. `main.rs` is the binary, each `NAME/lib.rs` is a library,
//! and `stdin` is the input. A `Cargo.toml` goes on from the name in `[package]`; without one, a
//! package is edition 2021, and the binary depends on the library `gl` if there is one.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use bundler::{Bundle, Error, Request, Target};
use tempfile::TempDir;

pub(crate) struct Package {
    folder: TempDir,
    /// Unique, since all packages share one folder of builds.
    binary: String,
    manifest: String,
}

impl Package {
    pub(crate) fn new(text: &str) -> Self {
        Self::saved_as(text, str::to_owned)
    }

    /// With each file's content passed through `save`.
    pub(crate) fn saved_as(text: &str, save: impl Fn(&str) -> String) -> Self {
        let sections = text
            .split("//- ")
            .skip(1)
            .map(|section| section.split_once('\n').unwrap());
        let mut files: BTreeMap<_, _> = sections
            .map(|(path, content)| (path.to_owned(), content.to_owned()))
            .collect();
        let folder = TempDir::with_prefix("묶음 test ").unwrap();
        let mut hasher = DefaultHasher::new();
        (text, save(text)).hash(&mut hasher);
        let hash = hasher.finish();
        let binary = format!("solution-{hash:x}");

        let libraries: Vec<_> = files
            .keys()
            .filter_map(|path| Some(path.strip_suffix("/lib.rs")?.to_owned()))
            .collect();
        for name in &libraries {
            let rest = files
                .entry(format!("{name}/Cargo.toml"))
                .or_insert_with(|| "edition = \"2021\"".into());
            // With equal versions, cargo could take another test's build for this library's.
            *rest = format!(
                "lib.path = \"lib.rs\"\n[package]\nname = \"{name}\"\nversion = \"1.2.3+{hash:x}\"\n{rest}"
            );
        }
        let dependency = if libraries.contains(&"gl".into()) {
            "gl = { path = \"gl\" }"
        } else {
            ""
        };
        let rest = files
            .entry("Cargo.toml".into())
            .or_insert_with(|| format!("edition = \"2021\"\n[dependencies]\n{dependency}"));
        *rest = format!(
            "workspace = {{}}\nbin = [{{ name = \"{binary}\", path = \"main.rs\" }}]\n[package]\nname = \"solution\"\n{rest}"
        );
        let manifest = rest.clone();
        files.entry("stdin".into()).or_default();

        let package = Self {
            folder,
            binary,
            manifest,
        };
        for (path, content) in &files {
            package.write(
                path,
                if path.ends_with(".rs") {
                    save(content)
                } else {
                    content.clone()
                },
            );
        }
        package
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub(crate) fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    /// A request with no check, which could put back what was wrongly dropped.
    pub(crate) fn request(&self) -> Request {
        Request {
            check: false,
            ..Request::new(self.folder.path(), Target::default())
        }
    }

    pub(crate) fn bundle(&self) -> Result<Bundle, Error> {
        bundler::bundle(&self.request())
    }

    /// Checks that the bundle prints what cargo's build does, plain and minified, and that the
    /// compiler proves it with nothing to restore. Returns it plain.
    #[track_caller]
    pub(crate) fn assert_same_as_cargo(&self) -> String {
        self.assert_same_as_cargo_for(&Target::default())
    }

    #[track_caller]
    pub(crate) fn assert_same_as_cargo_for(&self, target: &Target) -> String {
        let expected = self.cargos_output();
        let first_edition = if self.manifest.contains("edition = \"2024\"") {
            "2024"
        } else {
            "2021"
        };
        let is_old_enough = first_edition == "2021"
            && target.rust.is_none()
            && !self.manifest.contains("rust-version");
        let oldest = std::env::var_os("NIMKIT_OLDEST_RUSTC").filter(|_| is_old_enough);
        let variants = [(false, first_edition, oldest), (true, "2024", None)];
        let [plain, _] = variants.map(|(minify, edition, rustc)| {
            let request = Request {
                minify,
                check: !minify,
                // Optimising would take most of the time.
                target: Target {
                    flags: Vec::new(),
                    ..target.clone()
                },
                ..self.request()
            };
            let Bundle { source, .. } = faultless_bundle(&request);
            self.write("judge/main.rs", &source);
            let mut rustc = Command::new(rustc.unwrap_or("rustc".into()));
            self.output_of(
                rustc.args(["judge/main.rs", "--out-dir=judge", "--edition", edition]),
                &source,
            );
            let printed = self.output_of(&mut Command::new(self.path("judge/main")), &source);
            assert_eq!(
                printed, expected,
                "{} as edition {edition}:\n{source}",
                self.binary
            );
            source
        });
        plain
    }

    /// The same with one bundle and the programs of its own check, in half the time.
    #[track_caller]
    pub(crate) fn assert_checked_same_as_cargo(&self, request: &Request) -> String {
        let expected = self.cargos_output();
        let Bundle {
            source, checked, ..
        } = faultless_bundle(request);
        for (edition, program) in checked.unwrap().programs() {
            let printed = self.output_of(&mut Command::new(program), &source);
            assert_eq!(printed, expected, "as edition {edition}:\n{source}");
        }
        source
    }

    #[track_caller]
    fn cargos_output(&self) -> String {
        let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bundler");
        let mut cargo = Command::new(env!("CARGO"));
        let expected = self.output_of(
            cargo
                .args(["run", "--quiet", "--target-dir"])
                .arg(builds)
                .env("CARGO_INCREMENTAL", "0"),
            "",
        );
        assert!(!expected.is_empty(), "the program prints nothing");
        expected
    }

    #[track_caller]
    fn output_of(&self, command: &mut Command, source: &str) -> String {
        let stdin = File::open(self.path("stdin")).unwrap();
        let output = command
            .current_dir(self.folder.path())
            .stdin(stdin)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{source}\n{command:?}\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

/// The bundle, which is proved if it is checked, with nothing put back.
#[track_caller]
fn faultless_bundle(request: &Request) -> Bundle {
    let bundle = bundler::bundle(request).unwrap_or_else(|error| panic!("{error}"));
    let Bundle { source, notes, .. } = &bundle;
    let is_our_fault = notes
        .iter()
        .any(|note| note.message.contains("fault in nimkit"));
    assert!(
        bundle.is_proved == request.check && !is_our_fault,
        "{source}\n{notes:#?}"
    );
    bundle
}
