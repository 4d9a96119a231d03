//! `nimkit bundle` with the oldest cargo, and with the settings that move cargo's files.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::support::{Ran, Sandbox};

/// Bundles for AtCoder a package with one of the judge's crates, and with a build script.
fn assert_bundles_with(variables: &[(&str, OsString)]) {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "Cargo.toml",
        "[workspace]\n[package]\nname = \"app\"\nedition = \"2021\"\n\
         [dependencies]\nrustc-hash = \"=2.1.1\"\nmade = { path = \"made\" }\n",
    );
    sandbox.write(
        "src/main.rs",
        "fn main() { print!(\"{:?}\", rustc_hash::FxHashSet::from_iter([made::seven()])); }",
    );
    sandbox.write("made/Cargo.toml", "[package]\nname = \"made\"\n");
    sandbox.write(
        "made/build.rs",
        "fn main() { println!(\"cargo:rustc-env=SEVEN=sept\"); }",
    );
    sandbox.write(
        "made/src/lib.rs",
        "pub fn seven() -> &'static str { env!(\"SEVEN\") }",
    );
    let args = ["bundle", "--manifest-path=Cargo.toml", "--judge=atcoder"];
    let mut command = sandbox.command(&args);
    let bundle = Ran::of(command.envs(variables.iter().cloned()), "").exits(0);
    assert!(
        bundle.stdout.contains("\"sept\"") && !bundle.stdout.contains("mod rustc_hash"),
        "{}",
        bundle.stdout
    );
}

#[test]
fn the_coming_layouts_of_the_build_folder_work() {
    assert_bundles_with(&[
        ("CARGO_BUILD_TARGET", "host-tuple".into()),
        ("CARGO_BUILD_BUILD_DIR", "{workspace-root}/elsewhere".into()),
        // This lets a stable cargo take the two settings that follow.
        ("RUSTC_BOOTSTRAP", "1".into()),
        ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true".into()),
        ("CARGO_UNSTABLE_NO_EMBED_METADATA", "true".into()),
    ]);
}

#[test]
#[ignore = "needs NIMKIT_OLDEST_CARGO, which .ci/run installs"]
fn the_oldest_cargo_works() {
    let cargo = env::var_os("NIMKIT_OLDEST_CARGO").unwrap();
    let rustc = Path::new(&cargo).with_file_name("rustc");
    assert_bundles_with(&[("RUSTC", rustc.into()), ("CARGO", cargo)]);
}
