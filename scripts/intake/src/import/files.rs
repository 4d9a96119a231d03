//! Listing and reading the files of a package.

use std::fs;
use std::path::{Path, PathBuf};

use judge::text;
use yaml_rust2::{Yaml, YamlLoader};

pub(super) fn text_of(path: &Path) -> Result<String, String> {
    let saved = fs::read(path).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&text::clean(&saved)).into_owned())
}

/// The document in a YAML file, which is null if the file is empty.
pub(super) fn yaml_of(path: &Path) -> Result<Yaml, String> {
    let documents = YamlLoader::load_from_str(&text_of(path)?);
    let documents = documents.map_err(|error| format!("it is not YAML: {error}"))?;
    match documents.into_iter().next().unwrap_or(Yaml::Null) {
        document @ (Yaml::Hash(_) | Yaml::Null) => Ok(document),
        _ => Err("it holds no `key: value` lines".to_owned()),
    }
}

/// A string, number or boolean as text.
pub(super) fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// What is in `dir`, in order, without what is hidden and links to folders. Nothing if it cannot be read.
pub(super) fn entries_of(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let is_plain = |entry: &fs::DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".")
            && entry.file_name() != "__MACOSX"
            && !(entry.path().is_symlink() && entry.path().is_dir())
    };
    let mut paths = Vec::from_iter(entries.filter(is_plain).map(|entry| entry.path()));
    paths.sort();
    paths
}

/// The files in `dir` and a few folders down.
pub(super) fn files_below(dir: &Path) -> Vec<PathBuf> {
    const DEPTH: usize = 5;
    let (mut files, mut folders) = (Vec::new(), vec![dir.to_owned()]);
    for _ in 0..=DEPTH {
        let entries = folders.iter().flat_map(|dir| entries_of(dir));
        let (inner, plain): (Vec<_>, Vec<_>) = entries.partition(|path| path.is_dir());
        files.extend(plain);
        folders = inner;
        folders.retain(|dir| !dir.ends_with("target"));
    }
    files
}

/// The files in `dir` that a C++ source there may include.
pub(super) fn headers_in(dir: &Path) -> Vec<PathBuf> {
    let mut files = entries_of(dir);
    files.retain(|path| {
        path.extension()
            .is_some_and(|end| end == "h" || end == "hpp")
    });
    files
}
