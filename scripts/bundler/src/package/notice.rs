//! The credit that goes with an inlined crate.

use std::path::Path;

use cargo_metadata::Package;

const LICENCE_FILES: &[&str] = &[
    "LICENSE-MIT",
    "LICENSE",
    "LICENSE.md",
    "LICENSE.txt",
    "COPYRIGHT",
];

/// One line: name, version, licence, and the copyright holder or else the authors.
pub(super) fn of(package: &Package, folder: &Path) -> String {
    let licence = package.license.as_deref().unwrap_or("see its licence file");
    let holder = copyright(folder).unwrap_or_else(|| format!("by {}", authors(package)));
    let notice = format!("{} {} ({licence}), {holder}", package.name, package.version);
    // It goes into a line comment.
    notice.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn copyright(folder: &Path) -> Option<String> {
    // Licence templates have such lines too, with no year or with no name.
    let names_holder = |line: &&str| {
        let after_year = line.rsplit_once(|character: char| character.is_ascii_digit());
        line.starts_with("Copyright")
            && after_year.is_some_and(|(_, name)| name.contains(char::is_alphabetic))
    };
    LICENCE_FILES.iter().find_map(|file| {
        let licence = std::fs::read_to_string(folder.join(file)).ok()?;
        licence
            .lines()
            .map(str::trim)
            .find(names_holder)
            .map(str::to_owned)
    })
}

fn authors(package: &Package) -> String {
    if package.authors.is_empty() {
        return format!("the {} authors", package.name);
    }
    let names = package
        .authors
        .iter()
        .map(|author| author.split(" <").next().unwrap_or(author));
    names.collect::<Vec<_>>().join(", ")
}
