//! Seeded random programs, many to a package. Names come from small pools, so that they shadow
//! each other. `NIMKIT_SEEDS=0..20000` runs those.

mod expression;
mod module;

use std::fmt::Write;
use std::ops::Range;

use bundler::{Release, Request, Target};
use fastrand::Rng;

use crate::package::Package;
use expression::Site;
use module::Module;

/// Makes one program: some modules of the library, and a function that prints what they give.
struct Generator {
    random: Rng,
    /// Ends the names of methods and macros, so that one program's calls keep nothing of another's.
    tag: u64,
    library_edition: u16,
    /// Code uses only the modules before its own, so nothing recurses.
    modules: Vec<Module>,
}

impl Generator {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())]
    }

    /// Adds the next module to the `library`, or to the `files` beside it.
    fn add_module(&mut self, library: &mut String, files: &mut String) {
        let name = format!("p{}_{}", self.tag, self.modules.len());
        let (before, path, after) = match self.random.usize(..4) {
            0 => ("{", name.clone(), "}"),
            1 => ("{ pub mod q {", format!("{name}::q"), "} }"),
            2 => ("{ pub use self::q::*; mod q {", name.clone(), "} }"),
            _ => {
                writeln!(library, "pub mod {name};").unwrap();
                return write!(files, "//- gl/{name}.rs\n{}", self.module(name.clone())).unwrap();
            }
        };
        writeln!(
            library,
            "pub mod {name} {before}\n{}{after}",
            self.module(path)
        )
        .unwrap();
    }

    fn solution(&mut self, edition: u16) -> String {
        let imported = self.random.usize(..self.modules.len());
        let site = Site {
            root: "gl",
            edition,
            functions: self.public_functions(imported),
            depth: 2,
        };
        let values = [(); 2].map(|()| self.expression(&site)).join(",\n");
        let (tag, path) = (self.tag, &self.modules[imported].path);
        format!("mod s{tag} {{ use gl::{path}::*; pub fn run() -> [u32; 2] {{ [{values}] }} }}\n")
    }
}

/// A package with a program for each of the `seeds`.
fn package(seeds: Range<u64>, (solution_edition, library_edition): (u16, u16)) -> String {
    // Drops are counted, not printed, since edition 2024 changes when a temporary is dropped.
    let mut library = "#![allow(warnings)]\nthread_local! { pub static DROPS: std::cell::Cell<u64> = 0.into(); }\n\
         macro_rules! same { ($($item:item)*) => { $($item)* }; }\n"
        .to_owned();
    let (mut files, mut solutions, mut calls) = (String::new(), String::new(), String::new());
    for tag in seeds {
        let mut generator = Generator {
            random: Rng::with_seed(tag),
            tag,
            library_edition,
            modules: Vec::new(),
        };
        for _ in 0..generator.pick(&[2, 2, 2, 3, 3, 5]) {
            generator.add_module(&mut library, &mut files);
        }
        solutions += &generator.solution(solution_edition);
        writeln!(calls, "show({tag}, s{tag}::run());").unwrap();
    }
    format!(
        "//- Cargo.toml\nedition = \"{solution_edition}\"\n[dependencies]\ngl = {{ path = \"gl\" }}\n\
         //- main.rs\n#![allow(warnings)]\n{solutions}\
         fn show(seed: u64, values: [u32; 2]) {{ println!(\"{{seed}}: {{values:?}} {{}}\", gl::DROPS.take()); }}\nfn main() {{\n{calls}}}\n\
         //- gl/Cargo.toml\nedition = \"{library_edition}\"\n//- gl/lib.rs\n{library}{files}"
    )
}

fn seeds() -> Range<u64> {
    let Ok(asked) = std::env::var("NIMKIT_SEEDS") else {
        return 0..if crate::is_full_sweep() { 200 } else { 40 };
    };
    let (first, end) = asked.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn generated_programs_behave_the_same_bundled() {
    let seeds = seeds();
    let editions = [(2021, 2021), (2021, 2018), (2024, 2021), (2024, 2024)];
    let per_package = ((seeds.end - seeds.start) / 4).clamp(1, 100);
    let (mut written, mut kept) = (0, 0);
    for first in seeds.clone().step_by(per_package as usize) {
        println!("from seed {first}");
        let number = (first / per_package) as usize;
        let text = package(
            first..seeds.end.min(first + per_package),
            editions[number % 4],
        );
        let package = Package::new(&text);
        let request = Request {
            check: true,
            minify: number.is_multiple_of(3),
            target: Target {
                // It takes every edition fix, and spares the version check.
                rust: Some(Release(999)),
                flags: Vec::new(),
                ..Target::default()
            },
            ..package.request()
        };
        written += text.matches("fn ").count();
        kept += package
            .assert_checked_same_as_cargo(&request)
            .matches("fn ")
            .count();
    }
    // Otherwise this would say little about shaking.
    assert!(
        kept * 4 < written * 3,
        "{kept} of {written} functions stayed"
    );
}
