//! What a bundle looks like, and how it suits its judge.

use bundler::{Edition, Error, ProvidedCrate, Request, Target};

use crate::package::Package;

const THREE_CRATES: &str = include_str!("../programs/three_crates.txt");

fn bundle_for(package: &Package, target: Target) -> Result<bundler::Bundle, Error> {
    bundler::bundle(&Request {
        target,
        ..package.request()
    })
}

#[test]
fn the_solution_comes_first_as_written_and_the_library_follows_tidied() {
    let solution = "// Mine.\nuse gl::{ a::f };\n\n/// Docs.\nfn main( ) {\n\tprintln!(\"{}\", f()); // Why.\n}\n";
    let library = "//- gl/lib.rs\n//! Docs.\npub mod a;\n//- gl/a.rs\n/// Docs.\npub fn f() -> u8 {\n    // Why.\n    crate::a::ONE\n        .pow(2)\n}\n\npub fn g() {}\n\nconst ONE: u8 = 1;\n";
    let source = Package::new(&format!("//- main.rs\n{solution}{library}"))
        .bundle()
        .unwrap()
        .source;
    let tidied = "
#[allow(warnings)]
pub mod gl {
    pub mod a {
        pub fn f() -> u8 {
            crate::gl::a::ONE
                .pow(2)
        }

        const ONE: u8 = 1;
    }
}
";
    assert_eq!(
        source,
        format!(
            "{solution}{tidied}\n// Bundled by nimkit {}\n",
            env!("CARGO_PKG_VERSION")
        )
    );
    assert!(bundler::is_bundle(&source) && !bundler::is_bundle(solution));
}

#[test]
fn three_crates_fit_in_16_kb_with_their_notices_and_always_the_same_bytes() {
    let minified = |package: Package| {
        bundler::bundle(&Request {
            minify: true,
            ..package.request()
        })
        .unwrap()
        .source
    };
    let source = minified(Package::new(THREE_CRATES));
    assert!(source.len() <= 16 << 10, "{} bytes", source.len());
    assert!(
        source.contains("\n// itertools 0.14.0 (MIT OR Apache-2.0), by bluss\n"),
        "{source}"
    );
    assert!(
        source.contains("\n// rustc-hash 2.1.1 (Apache-2.0 OR MIT), "),
        "{source}"
    );
    assert_eq!(source, minified(Package::new(THREE_CRATES)));
}

#[test]
fn over_the_limit_it_minifies_and_then_says_what_takes_the_room() {
    let package = Package::new(THREE_CRATES);
    let within = |limit| {
        bundle_for(
            &package,
            Target {
                size_limit: Some(limit),
                ..Target::default()
            },
        )
    };
    assert!(!within(64 << 10).unwrap().is_minified);
    assert!(within(24 << 10).unwrap().is_minified);
    let Err(error @ Error::TooLarge { .. }) = within(8 << 10) else {
        panic!("it fits")
    };
    let largest = error.to_string().lines().nth(1).unwrap().replace('\\', "/");
    assert!(largest.ends_with("  proconio/src/lib.rs"), "{error}");
}

#[test]
fn a_judges_crate_stays_outside_only_if_its_version_fits() {
    let package = Package::new(THREE_CRATES);
    let provided = |name: &str, version: &str| ProvidedCrate {
        name: name.into(),
        version: version.parse().unwrap(),
        features: Vec::new(),
    };
    // proconio lacks the feature that the manifest asks for.
    let crates = vec![
        provided("rustc-hash", "2.1.1"),
        provided("itertools", "0.11.0"),
        provided("proconio", "0.5.0"),
    ];
    let target = Target {
        editions: vec![Edition(2024)],
        crates,
        ..Target::default()
    };
    let bundle = bundler::bundle(&Request {
        target,
        check: true,
        ..package.request()
    })
    .unwrap();
    assert_eq!(bundle.packages, ["itertools", "proconio"]);
    assert!(bundle.checked.unwrap().program().exists());
}

#[test]
fn conditions_on_the_target_are_left_to_the_judge() {
    let package = Package::new(
        "//- main.rs\nfn main() { print!(\"{}\", gl::place()); }\n//- gl/lib.rs\n\
         #[cfg(ONLINE_JUDGE)] pub fn place() -> u8 { 1 }\n#[cfg(not(ONLINE_JUDGE))] pub fn place() -> u8 { 2 }\n",
    );
    let target = Target {
        flags: vec!["--cfg".into(), "ONLINE_JUDGE".into()],
        ..Target::default()
    };
    let checked = bundler::bundle(&Request {
        target,
        check: true,
        ..package.request()
    })
    .unwrap()
    .checked
    .unwrap();
    assert_eq!(
        std::process::Command::new(checked.program())
            .output()
            .unwrap()
            .stdout,
        b"1"
    );
}

#[test]
fn features_of_other_members_do_not_leak_in() {
    let package = Package::new(
        "//- main.rs\nfn main() { print!(\"{}\", gl::EXTRA); }\n\
         //- gl/Cargo.toml\nedition = \"2021\"\n[features]\nextra = []\n\
         //- gl/lib.rs\npub const EXTRA: bool = cfg!(feature = \"extra\");\n\
         //- other/Cargo.toml\nedition = \"2021\"\n[dependencies]\ngl = { path = \"../gl\", features = [\"extra\"] }\n//- other/lib.rs\n",
    );
    let manifest = std::fs::read_to_string(package.path("Cargo.toml")).unwrap();
    package.write(
        "Cargo.toml",
        manifest.replace("workspace = {}", "workspace.members = [\"other\"]"),
    );
    assert!(
        package
            .assert_same_as_cargo()
            .contains("EXTRA: bool = false")
    );
}
