//! Lists, with their contents, the files of this checkout that `nimkit init` writes.
//!
//! The contents are copied, as `include_bytes!` would rebuild the command on each edit to a solution.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The library, the sample harness with the crates that it uses, and the manual.
const WORKSPACE: &[&str] = &[
    ".gitattributes",
    ".gitignore",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs",
    "scripts/Cargo.toml",
    "scripts/cargo_build/Cargo.toml",
    "scripts/cargo_build/src",
    "scripts/judge/Cargo.toml",
    "scripts/judge/src",
    "scripts/problem/Cargo.toml",
    "scripts/problem/judges.toml",
    "scripts/problem/src",
    "scripts/problem/templates",
    "scripts/typed/Cargo.toml",
    "scripts/typed/src",
    "src",
    "tests/harness/Cargo.toml",
    "tests/harness/samples.rs",
    "tests/harness/src",
];

fn main() -> io::Result<()> {
    ask_for_a_large_stack();
    // Cargo runs this in the package's folder, and reads the paths to watch from there too.
    let root = Path::new("../..");
    let watch = |path: &str| println!("cargo::rerun-if-changed={}", root.join(path).display());
    let mut entries = String::new();
    for path in WORKSPACE {
        watch(path);
        add(root, path, &mut entries)?;
    }
    // The course is what the manual lists. A user's problem may have a `difficulty` too.
    let manual = entries.clone();
    // Solving problems changes these, so they are not watched.
    add(root, "Cargo.lock", &mut entries)?;
    for id in names_in(&root.join("problems"))? {
        let path = format!("problems/{id}");
        if manual.contains(&format!("../{path}/README.md)")) {
            add(root, &path, &mut entries)?;
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("files.rs"), format!("&[{entries}]"))
}

/// Windows would give the main thread 1 MB. The limits on deep input are set for Unix's 8 MB, and a
/// worker of `serve` is promised 64.
fn ask_for_a_large_stack() {
    const BYTES: u32 = 64 << 20;

    let target = env::var("TARGET").expect("cargo sets it");
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{BYTES}");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{BYTES}");
    }
}

/// Adds a file, or all files in a folder.
fn add(root: &Path, path: &str, entries: &mut String) -> io::Result<()> {
    let source = root.join(path);
    if source.is_dir() {
        let add_inner = |name| add(root, &format!("{path}/{name}"), entries);
        return names_in(&source)?.into_iter().try_for_each(add_inner);
    }
    match fs::read(&source) {
        Ok(bytes) => _ = writeln!(entries, "({path:?}, b\"{}\"),", bytes.escape_ascii()),
        // A user who deletes the manual, say, still needs the other commands.
        Err(error) => println!("cargo::warning=`nimkit init` will lack {path}: {error}"),
    }
    Ok(())
}

/// The sorted names in `dir`, without what is hidden, set aside or built.
fn names_in(dir: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(dir)? {
        names.extend(entry?.file_name().into_string());
    }
    names.retain(|name| !name.starts_with(['.', '_']) && name != "target");
    names.sort();
    Ok(names)
}
