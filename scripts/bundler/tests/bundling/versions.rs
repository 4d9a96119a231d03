//! The version check against a corpus, and the corpus against real compilers.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use bundler::{Assurance, Bundle, Compiler, Edition, Error, Release, Request, Target};

use crate::package::Package;

/// A module of one line.
#[derive(Clone)]
struct Sample {
    since: Release,
    code: String,
}

/// The samples that the default compiler knows.
fn corpus() -> Vec<Sample> {
    let lines = include_str!("../versions.txt").lines();
    let sample = |(number, line): (usize, &str)| {
        let (minor, code) = line.split_once(' ')?;
        let body = code.strip_prefix("body:");
        let code = body.map_or(code.to_owned(), |body| format!("fn f() {{{body} }}"));
        Some(Sample {
            since: Release(minor.parse().ok()?),
            code: format!("mod line_{} {{ {code} }}\n", number + 1),
        })
    };
    let newest = Compiler::default().release().unwrap();
    let samples = lines.enumerate().filter_map(sample);
    samples.filter(|sample| sample.since <= newest).collect()
}

fn program<'a>(samples: impl IntoIterator<Item = &'a Sample>) -> String {
    let modules = samples.into_iter().map(|sample| sample.code.as_str());
    modules.chain(["fn main() {}\n"]).collect()
}

fn bundle(package: &str, judge: Release, edition: u16) -> Result<Bundle, Error> {
    let package = Package::new(package);
    let target = Target {
        editions: vec![Edition(edition)],
        rust: Some(judge),
        ..Target::default()
    };
    bundler::bundle(&Request {
        target,
        check: true,
        ..package.request()
    })
}

/// The newest release that the refusal names for each line.
fn refused_lines(outcome: Result<Bundle, Error>) -> BTreeMap<usize, Release> {
    let faults = match outcome {
        Ok(bundle) => {
            assert!(
                matches!(bundle.assurance, Some(Assurance::VersionCheck { .. })),
                "{:?}",
                bundle.assurance
            );
            return BTreeMap::new();
        }
        Err(Error::TooNew { faults, .. }) => faults,
        Err(other) => panic!("{other}"),
    };
    let mut lines = BTreeMap::new();
    for fault in faults {
        let (_, rest) = fault.message.split_once("needs Rust 1.").unwrap();
        let since = Release(rest.split(',').next().unwrap().parse().unwrap());
        let newest = lines.entry(fault.place.unwrap().line).or_insert(since);
        *newest = since.max(*newest);
    }
    lines
}

#[test]
fn each_sample_is_refused_just_if_it_is_newer_than_the_judge() {
    for judge in [73, 85].map(Release) {
        let (mut left, mut wrong) = (corpus(), Vec::new());
        // One error can hide another, so what was refused is taken out until the rest passes.
        loop {
            let refused = refused_lines(bundle(
                &format!("//- main.rs\n{}", program(&left)),
                judge,
                2021,
            ));
            for (line, &since) in refused.iter().rev() {
                let sample = left.remove(line - 1);
                if since != sample.since || since <= judge {
                    wrong.push(format!("said to need {since}: {}", sample.code));
                }
            }
            if refused.is_empty() {
                break;
            }
        }
        let missed = left.iter().filter(|sample| sample.since > judge);
        wrong.extend(missed.map(|sample| format!("missed: {}", sample.code)));
        assert!(wrong.is_empty(), "for Rust {judge}:\n{}", wrong.concat());
    }
}

/// `NIMKIT_OLD_RUSTCS` lists them, as `PATH` lists folders.
#[test]
#[ignore = "needs old compilers"]
fn real_compilers_agree_with_the_corpus_and_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let errors = |rustc: &Path, source: &str| {
        std::fs::write(folder.path().join("main.rs"), source).unwrap();
        let mut command = Command::new(rustc);
        command.args([
            "main.rs",
            "--edition=2021",
            "-O",
            "--emit=metadata",
            "-Awarnings",
            "--error-format=short",
        ]);
        let output = command.current_dir(folder.path()).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    for rustc in std::env::split_paths(&std::env::var_os("NIMKIT_OLD_RUSTCS").unwrap()) {
        let release = Compiler::at(&rustc).release().unwrap();
        let mut samples = corpus();
        samples.extend(names_in_the_table());
        let (old, new): (Vec<_>, _) = samples
            .into_iter()
            .partition(|sample| sample.since <= release);
        assert_eq!(errors(&rustc, &program(&old)), "", "Rust {release}");
        let accepted = new
            .iter()
            .filter(|sample| errors(&rustc, &program([*sample])).is_empty());
        assert_eq!(
            program(accepted),
            program([]),
            "Rust {release} accepts these"
        );
    }
}

/// An import of each of the table's names, from the last of its modules.
fn names_in_the_table() -> impl Iterator<Item = Sample> {
    let rows = include_str!("../../src/compile/too_new/std_history.txt").lines();
    let sample = |(number, row): (usize, &str)| {
        let words: Vec<_> = row.strip_prefix("name 1.")?.split(' ').collect();
        let module = words.last()?.replace("prelude", "prelude::v1");
        Some(Sample {
            since: Release(words[0].parse().unwrap()),
            code: format!("mod row_{number} {{ use {module}::{}; }}\n", words[1]),
        })
    };
    rows.enumerate().filter_map(sample)
}

#[test]
fn what_needs_a_whole_program_is_refused_too() {
    let refused = |package: &str, minor, edition| {
        Vec::from_iter(refused_lines(bundle(package, Release(minor), edition)))
    };
    let imported = "//- main.rs\nmod a { pub fn main() {} }\nuse a::main;";
    assert_eq!(refused(imported, 75, 2021), [(2, Release(79))]);
    let hidden = "//- main.rs\nmod a { pub(crate) struct A;\npub type B = A; }\nfn main() {}";
    assert_eq!(refused(hidden, 73, 2021), [(2, Release(74))]);
    let chain = "//- Cargo.toml\nedition = '2024'\n//- main.rs\nfn main() {\nif let Some(n) = Some(1) && n > 0 {} }";
    assert_eq!(refused(chain, 85, 2024), [(2, Release(88))]);
    assert_eq!(refused(chain, 88, 2024), []);
}

#[test]
fn one_use_is_reported_once() {
    let package = "//- main.rs
type Positive = std::num::NonZero<u8>;
macro_rules! root { ($n:expr) => { $n.isqrt() } }
fn main() { root!(9u8); root!(9u64);
let _ = vec![const { 1 }, 2]; }";
    let Err(Error::TooNew { faults, .. }) = bundle(package, Release(73), 2021) else {
        panic!("it is too new");
    };
    let places = faults.iter().flat_map(|fault| &fault.place);
    let places = Vec::from_iter(places.map(|place| (place.line, place.column)));
    assert_eq!(places, [(1, 27), (2, 39), (4, 14)], "{faults:?}");
    assert!(faults[2].message.ends_with("1.87"), "{faults:?}");
}

#[test]
fn a_crate_is_held_to_its_rust_version_if_it_is_bundled() {
    let package = |body: &str| {
        format!(
            "//- gl/Cargo.toml\nedition = '2021'\nrust-version = '1.85'\n//- gl/lib.rs\npub fn f() {{}}\n//- main.rs\nfn main() {{\n{body} }}"
        )
    };
    let error = bundle(&package("gl::f()"), Release(73), 2021)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("gl needs Rust 1.85, says its `rust-version`")
            && error.contains("main.rs:2"),
        "{error}"
    );
    bundle(&package("gl::f()"), Release(85), 2021).unwrap();
    bundle(&package(""), Release(73), 2021).unwrap();
}

#[test]
fn a_librarys_fault_has_its_own_place_and_counts_only_if_reached() {
    let package = |call: &str| {
        format!(
            "//- gl/lib.rs\npub fn old() {{}}\npub fn new() {{ 9u8.isqrt(); }}\n//- main.rs\nfn main() {{ gl::{call}() }}"
        )
    };
    bundle(&package("old"), Release(73), 2021).unwrap();
    let error = bundle(&package("new"), Release(73), 2021)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("`u8::isqrt` needs Rust 1.84") && error.contains("lib.rs:2:20"),
        "{error}"
    );
}

#[test]
fn a_traits_method_that_only_the_judge_would_call_draws_a_note() {
    let package = "//- main.rs\ntrait Root { fn isqrt(self) -> u8; }\nimpl Root for u8 { fn isqrt(self) -> u8 { 0 } }\nfn main() { 9u8.isqrt(); }";
    let notes = bundle(package, Release(73), 2021).unwrap().notes;
    assert!(
        matches!(&notes[..], [only] if only.message.contains("calls your trait's")),
        "{notes:?}"
    );
}
