//! The size of bundles, and the time that `nimkit bundle --minify --no-check` takes.

use std::fs;
use std::path::Path;

use crate::frame::Bench;
use crate::tools::{Tools, succeed, write};

const SOLUTIONS: [(&str, &str, &str); 3] = [
    (
        "bundle/euclid",
        "Euclid's game, snippets only",
        include_str!("../solutions/euclid.rs"),
    ),
    (
        "bundle/boj-4342",
        "BOJ 4342, with `input!`",
        include_str!("../../../problems/boj-4342/main.rs"),
    ),
    (
        "bundle/three-crates",
        "`input!`, `sorted`, `tuple_windows`, `join` and `FxHashMap`",
        include_str!("../solutions/three_crates.rs"),
    ),
];

pub fn solutions(bench: &mut Bench) {
    for (name, work, solution) in SOLUTIONS {
        if !bench.wants(name) {
            continue;
        }
        let (tools, dir) = (
            Tools::build(),
            tempfile::tempdir().expect("there is a temporary folder"),
        );
        let dependencies = format!(
            "itertools = '=0.14.0'\nproconio = {{ version = '=0.5.0', features = ['derive'] }}\n\
             rustc-hash = '=2.1.1'\nsnippets.path = {:?}",
            tools.root
        );
        write_package(dir.path(), solution, &dependencies);
        bench.alone(name, work, || bundle(&tools, dir.path(), "portable"));
    }
}

/// Each module has a trait, an impl that a macro makes, and a dozen functions, two of them reached.
pub fn growing_library(bench: &mut Bench) {
    for modules in [300, 3000] {
        let name = format!("bundle/modules-{modules}");
        if !bench.wants(&name) {
            continue;
        }
        let (tools, dir) = (
            Tools::build(),
            tempfile::tempdir().expect("there is a temporary folder"),
        );
        let module = |index: usize| {
            let functions: String = (0..10)
                .map(|n| format!("    pub fn f{n}(x: u64) -> u64 {{ x.rotate_left({n}).wrapping_mul(Unit.get()) ^ x >> 3 }}\n"))
                .collect();
            format!(
                "pub mod m{index} {{\n    pub struct Unit;\n    pub trait Get {{ fn get(&self) -> u64; }}\n    \
                 implement!(Get, Unit, {index});\n{functions}}}\n"
            )
        };
        let library = "macro_rules! implement { ($a:ident, $b:ident, $n:expr) => { impl $a for $b { fn get(&self) -> u64 { $n } } }; }\n"
            .to_owned() + &(0..modules).map(module).collect::<String>();
        let calls: String = (0..modules)
            .map(|index| format!("    x = solution::m{index}::f1(x);\n"))
            .collect();
        write_package(
            dir.path(),
            &format!("fn main() {{\n    let mut x = 1;\n{calls}    println!(\"{{x}}\");\n}}\n"),
            "",
        );
        write(dir.path(), "src/lib.rs", &library);
        let work = format!("A library of {} KB", library.len() >> 10);
        // This judge takes a megabyte.
        bench.alone(&name, &work, || {
            bundle(&tools, dir.path(), "library-checker")
        });
    }
}

fn write_package(dir: &Path, solution: &str, dependencies: &str) {
    fs::create_dir(dir.join("src")).expect("the temporary folder can be written");
    let manifest =
        format!("[package]\nname = 'solution'\nedition = '2021'\n[dependencies]\n{dependencies}");
    write(dir, "Cargo.toml", &manifest);
    write(dir, "src/main.rs", solution);
}

/// The size of the bundle of the package in `dir`.
fn bundle(tools: &Tools, dir: &Path, judge: &str) -> String {
    let output = dir.join("bundle.rs");
    let mut command = tools.nimkit();
    command.args(["bundle", "--minify", "--no-check", "--judge", judge]);
    succeed(
        command
            .arg("--manifest-path")
            .arg(dir)
            .arg("-o")
            .arg(&output),
    );
    let size = output.metadata().expect("there is a bundle").len();
    format!("{size} bytes")
}
