//! What cargo prints with `--message-format=json`.

use std::path::{Path, PathBuf};

use serde_core::de::DeserializeOwned;
use serde_json::Value;

/// The messages of one run of cargo, each kind in the order printed.
#[derive(Clone, Debug, Default)]
pub struct Messages {
    /// What was built, or was up to date.
    pub artifacts: Vec<Artifact>,
    /// What the compiler said. Empty under `json-render-diagnostics`, which sends it to stderr.
    pub diagnostics: Vec<Diagnostic>,
    /// What build scripts told cargo, in this run or an earlier one.
    pub build_scripts: Vec<BuildScript>,
}

/// A library or a program of a package.
#[derive(Clone, Debug)]
pub struct Target {
    /// For a library, the name of its crate.
    pub name: String,
    /// Such as `2021`.
    pub edition: String,
    /// Such as `lib`, `proc-macro`, `bin`, `example` or `custom-build`.
    pub kind: Vec<String>,
}

/// A target that has been compiled.
#[derive(Clone, Debug)]
pub struct Artifact {
    /// Its package, as `cargo metadata` names it.
    pub package_id: String,
    /// That package's `Cargo.toml`.
    pub manifest_path: PathBuf,
    /// What was compiled.
    pub target: Target,
    /// The features that were on.
    pub features: Vec<String>,
    /// The files that were made.
    pub filenames: Vec<PathBuf>,
    /// The program, if it is one.
    pub executable: Option<PathBuf>,
    /// Whether cargo took it from an earlier build.
    pub fresh: bool,
}

/// An error or a warning from the compiler.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The `Cargo.toml` of the package that it is about.
    pub manifest_path: PathBuf,
    /// What was being compiled.
    pub target: Target,
    level: String,
    rendered: Option<String>,
}

/// What a build script asked for.
#[derive(Clone, Debug)]
pub struct BuildScript {
    /// Its package, as `cargo metadata` names it.
    pub package_id: String,
    /// Each as for `--cfg`: `name` or `name="value"`.
    pub cfgs: Vec<String>,
    /// The variables that it set for the compiler.
    pub env: Vec<(String, String)>,
    /// The native libraries that it links, each as for `-l`.
    pub linked_libs: Vec<String>,
    /// Its `OUT_DIR`.
    pub out_dir: PathBuf,
}

fn field<T: DeserializeOwned>(object: &Value, key: &str) -> Option<T> {
    T::deserialize(&object[key]).ok()
}

impl Messages {
    /// Reads cargo's stdout. Lines that are none of its messages, as a macro may print, are skipped.
    pub fn parse(stdout: &[u8]) -> Self {
        let mut messages = Self::default();
        let lines = stdout.split(|&byte| byte == b'\n');
        for message in lines.flat_map(serde_json::from_slice::<Value>) {
            match message["reason"].as_str() {
                Some("compiler-artifact") => messages.artifacts.extend(Artifact::of(&message)),
                Some("compiler-message") => messages.diagnostics.extend(Diagnostic::of(&message)),
                Some("build-script-executed") => {
                    messages.build_scripts.extend(BuildScript::of(&message));
                }
                _ => {}
            }
        }
        messages
    }

    /// The program that was built of the target `name`.
    pub fn executable(&self, name: &str) -> Option<&Path> {
        let mut named = self.artifacts.iter().filter(|it| it.target.name == name);
        named.find_map(|artifact| artifact.executable.as_deref())
    }
}

impl Target {
    fn of(target: &Value) -> Option<Self> {
        Some(Self {
            name: field(target, "name")?,
            edition: field(target, "edition")?,
            kind: field(target, "kind")?,
        })
    }
}

impl BuildScript {
    fn of(message: &Value) -> Option<Self> {
        Some(Self {
            package_id: field(message, "package_id")?,
            cfgs: field(message, "cfgs")?,
            env: field(message, "env")?,
            linked_libs: field(message, "linked_libs")?,
            out_dir: field(message, "out_dir")?,
        })
    }
}

impl Artifact {
    fn of(message: &Value) -> Option<Self> {
        Some(Self {
            package_id: field(message, "package_id")?,
            manifest_path: field(message, "manifest_path")?,
            target: Target::of(&message["target"])?,
            features: field(message, "features")?,
            filenames: field(message, "filenames")?,
            executable: field(message, "executable")?,
            fresh: field(message, "fresh")?,
        })
    }

    /// The files to give rustc with `--extern`, one flag for each: none unless this is a library.
    /// An `.rlib` may lack the metadata, which is then only in the `.rmeta`.
    pub fn library_files(&self) -> impl Iterator<Item = &PathBuf> {
        let is_macro = self.target.kind == ["proc-macro"];
        let is_linked = |file: &Path| file.extension().is_some_and(|end| end == "rlib");
        let is_metadata = |file: &Path| file.extension().is_some_and(|end| end == "rmeta");
        let is_macro_library = |file: &Path| {
            file.extension()
                .is_some_and(|end| end == std::env::consts::DLL_EXTENSION)
        };
        self.filenames.iter().filter(move |file| {
            is_linked(file) || is_metadata(file) || is_macro && is_macro_library(file)
        })
    }

    pub(crate) fn is_local(&self) -> bool {
        self.package_id.contains("path+file:")
    }

    /// Its main file, and the file that lists its sources.
    pub(crate) fn product(&self) -> Option<(&Path, PathBuf)> {
        if let Some(executable) = &self.executable {
            return Some((executable, executable.with_extension("d")));
        }
        let library = self.library_files().next()?;
        let stem = library.file_stem()?.to_str()?;
        let lists = [Some(stem), stem.strip_prefix("lib")].into_iter().flatten();
        let mut lists = lists.map(|stem| library.with_file_name(format!("{stem}.d")));
        Some((library, lists.find(|list| list.exists())?))
    }
}

impl Diagnostic {
    fn of(message: &Value) -> Option<Self> {
        Some(Self {
            manifest_path: field(message, "manifest_path")?,
            target: Target::of(&message["target"])?,
            level: field(&message["message"], "level")?,
            rendered: field(&message["message"], "rendered")?,
        })
    }

    /// The text as rustc shows it, if this is an error.
    pub fn error(&self) -> Option<&str> {
        self.rendered("error")
    }

    /// The text as rustc shows it, if this is a warning.
    pub fn warning(&self) -> Option<&str> {
        self.rendered("warning")
    }

    fn rendered(&self, level: &str) -> Option<&str> {
        self.rendered
            .as_deref()
            .filter(|_| self.level.starts_with(level))
    }
}
