//! Published crates: bundled for a judge that lacks them, and left to one that has them.

use bundler::{Bundle, Compiler, Edition, ProvidedCrate, Release, Request, Target};

use crate::package::Package;

const SHUFFLE: &str = "//- main.rs\nuse rand::{seq::SliceRandom, Rng, SeedableRng};\n\
    fn main() { let mut rng = RNG::seed_from_u64(1); let mut cards = [1, 2, 3, 4, 5];\n\
    cards.shuffle(&mut rng); print!(\"{cards:?} {}\", rng.random_range(0..100)); }\n";

/// Its script asks the compiler for its version, and whether `u32::isqrt`, of Rust 1.84, is there.
const PROBING: &str = r##"//- main.rs
fn main() { print!("{} {}", gl::BY_VERSION, gl::BY_PROBE); }
//- gl/build.rs
use std::process::Command;
fn main() {
    let (rustc, out) = (std::env::var("RUSTC").unwrap(), std::env::var("OUT_DIR").unwrap());
    let version = String::from_utf8(Command::new(&rustc).arg("--version").output().unwrap().stdout).unwrap();
    if version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 84 { println!("cargo:rustc-cfg=recent"); }
    for (name, call) in [("has_pow", "pow(2)"), ("has_isqrt", "isqrt()")] {
        std::fs::write(format!("{out}/probe.rs"), format!("#![no_std] pub fn probe() -> u32 {{ 4u32.{call} }}")).unwrap();
        let probe = Command::new(&rustc).args(["probe.rs", "--crate-type=lib", "--emit=metadata"]).current_dir(&out).output();
        if probe.unwrap().status.success() { println!("cargo:rustc-cfg={name}"); }
    }
}
//- gl/lib.rs
pub const BY_VERSION: bool = cfg!(recent);
pub const BY_PROBE: &str = if cfg!(has_isqrt) { "isqrt" } else if cfg!(has_pow) { "pow" } else { "neither" };
"##;

fn with_crates(dependencies: &str, rest: &str) -> Package {
    Package::new(&format!(
        "//- Cargo.toml\nedition = \"2021\"\n[dependencies]\n{dependencies}\n{rest}"
    ))
}

fn judge_with(crates: &[(&str, &str)]) -> Target {
    let provided = |&(name, version): &(&str, &str)| ProvidedCrate {
        name: name.into(),
        version: version.parse().unwrap(),
        features: Vec::new(),
    };
    Target {
        editions: vec![Edition(2021)],
        flags: Vec::new(),
        crates: crates.iter().map(provided).collect(),
        ..Target::default()
    }
}

/// The checked bundle, and what it prints.
fn run(request: Request) -> (Bundle, String) {
    let request = Request {
        check: true,
        ..request
    };
    let bundle = bundler::bundle(&request).unwrap_or_else(|error| panic!("{error}"));
    let program = bundle.checked.as_ref().unwrap().program();
    let output = std::process::Command::new(program).output().unwrap();
    assert!(bundle.is_proved, "{:?}", bundle.notes);
    (bundle, String::from_utf8(output.stdout).unwrap())
}

#[test]
fn rand_with_its_default_features_fits_in_64_kb() {
    let solution = SHUFFLE.replace("RNG", "rand::rngs::SmallRng");
    let target = Target {
        rust: Some(Release(89)),
        size_limit: Some(64 << 10),
        ..Target::default()
    };
    with_crates("rand = \"=0.9.2\"", &solution).assert_same_as_cargo_for(&target);
}

#[test]
fn a_script_that_probes_the_compiler_sees_the_judges_rust() {
    let package = Package::new(PROBING);
    let printed_on = |minor, compiler: Option<Compiler>| {
        let target = Target {
            rust: Some(Release(minor)),
            ..judge_with(&[])
        };
        let request = Request {
            target,
            compiler,
            ..package.request()
        };
        run(request).1
    };
    assert_eq!(printed_on(89, None), "true isqrt");
    assert_eq!(printed_on(73, None), "false pow");
    if let Some(oldest) = std::env::var_os("NIMKIT_OLDEST_RUSTC") {
        let compiler = Compiler::at(oldest.as_ref());
        assert_eq!(printed_on(73, Some(compiler)), "false pow");
    }
}

#[test]
fn a_judges_crate_is_bundled_with_one_that_it_shares_with_the_bundle() {
    let package = with_crates(
        "either = \"=1.15.0\"\nitertools = \"=0.14.0\"",
        "//- main.rs\nuse itertools::Itertools;\nfn main() {\n\
         let side = |n: u8| if n < 2 { either::Left(n) } else { either::Right(n) };\n\
         let halves: (Vec<_>, Vec<_>) = (0..4).partition_map(side);\nprint!(\"{halves:?}\"); }\n",
    );
    let bundled_for = |crates: &[(&str, &str)]| {
        let (bundle, printed) = run(Request {
            target: judge_with(crates),
            ..package.request()
        });
        assert_eq!(printed, "([0, 1], [2, 3])");
        bundle
    };
    let both = bundled_for(&[("itertools", "0.14.0"), ("either", "1.15.0")]);
    assert!(both.packages.is_empty(), "{:?}", both.packages);

    let older = bundled_for(&[("itertools", "0.14.0"), ("either", "1.13.0")]);
    assert_eq!(older.packages, ["either", "itertools"]);
    let pins = |note: &bundler::Remark| note.message.contains("`cargo add either@=1.13.0");
    assert!(older.notes.iter().any(pins), "{:?}", older.notes);
}
