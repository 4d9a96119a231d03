//! Seeded random libraries. Names come from small pools, so that they shadow each other.

use std::collections::BTreeMap;
use std::fmt::Write;

use fastrand::Rng;

use crate::package::Package;

const FUNCTIONS: [&str; 4] = ["f", "g", "h", "k"];
const METHODS: [&str; 3] = ["a", "b", "c"];
const MODULES: usize = 7;

/// Module `i` has a struct `Si`, a trait `Ti` that only it implements, and a macro `mi`.
struct Module {
    /// Its path from the crate's root.
    path: String,
    /// The functions that it has in sight, and whether others may see them too.
    functions: BTreeMap<&'static str, bool>,
}

struct Generator {
    random: Rng,
    /// Code uses only the modules before its own, so nothing recurses.
    modules: Vec<Module>,
}

impl Generator {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())]
    }

    fn public_functions(&self, module: usize) -> Vec<&'static str> {
        self.modules[module]
            .functions
            .iter()
            .filter(|(_, is_public)| **is_public)
            .map(|(name, _)| *name)
            .collect()
    }

    /// An expression of type `u32`, in a crate that knows the library as `root`.
    fn expression(&mut self, root: &str, in_sight: &[&'static str]) -> String {
        let constant = self.random.u32(..1000).to_string();
        if self.modules.is_empty() {
            return constant;
        }
        let i = self.random.usize(..self.modules.len());
        let path = format!("{root}::{}", self.modules[i].path);
        let (function, method) = (self.pick(&self.public_functions(i)), self.pick(&METHODS));
        match self.random.usize(..11) {
            0 | 1 if !in_sight.is_empty() => format!("{}()", self.pick(in_sight)),
            2 => format!("{path}::{function}()"),
            3 => format!("{{ use {path}::*; {function}() + S{i}.{method}() }}"),
            4 => format!("{{ use {path}::{{self as here, T{i} as _}}; here::S{i}.{method}() }}"),
            5 => format!("{path}::T{i}::{method}(&{path}::S{i})"),
            6 => format!(
                "{{ fn bound(x: impl {path}::T{i}) -> u32 {{ x.{method}() }} bound({path}::S{i}) }}"
            ),
            7 => format!("(&{path}::S{i} as &dyn {path}::T{i}).{method}()"),
            8 => format!("{root}::m{i}!()"),
            9 => format!("{root}::m{i}!({function})"),
            _ => constant,
        }
    }

    fn body(&mut self, in_sight: &[&'static str]) -> String {
        format!(
            "{{ ({} + {}) % 9973 }}",
            self.expression("crate", in_sight),
            self.expression("crate", in_sight)
        )
    }

    /// Some of the methods, each with `visibility`.
    fn methods(&mut self, visibility: &str, chance: f64, in_sight: &[&'static str]) -> String {
        let chosen: Vec<_> = METHODS
            .into_iter()
            .filter(|_| self.random.f64() < chance)
            .collect();
        chosen
            .iter()
            .map(|name| {
                format!(
                    "{visibility} fn {name}(&self) -> u32 {}\n",
                    self.body(in_sight)
                )
            })
            .collect()
    }

    /// The code of the next module, whose items others reach by `path`.
    fn module(&mut self, path: String) -> String {
        let i = self.modules.len();
        let mut code = String::new();
        let mut functions = BTreeMap::new();
        if i > 0 {
            let (source, is_public) = (self.random.usize(..i), self.random.bool());
            writeln!(
                code,
                "{} use crate::{}::*;",
                if is_public { "pub" } else { "" },
                self.modules[source].path
            )
            .unwrap();
            functions.extend(
                self.public_functions(source)
                    .into_iter()
                    .map(|name| (name, is_public)),
            );
        }
        let mut names = FUNCTIONS;
        self.random.shuffle(&mut names);
        let own = &names[..self.random.usize(1..=3)];
        functions.retain(|name, _| !own.contains(name));
        for (index, &name) in own.iter().enumerate() {
            let visibility = if index == 0 {
                "pub"
            } else {
                self.pick(&["pub", ""])
            };
            if i > 0 && self.random.bool() {
                let source = self.random.usize(..i);
                let original = self.pick(&self.public_functions(source));
                writeln!(
                    code,
                    "{visibility} use crate::{}::{original} as {name};",
                    self.modules[source].path
                )
                .unwrap();
            } else {
                let in_sight: Vec<_> = functions.keys().copied().collect();
                writeln!(
                    code,
                    "{visibility} fn {name}() -> u32 {}",
                    self.body(&in_sight)
                )
                .unwrap();
            }
            functions.insert(name, visibility == "pub");
        }

        let in_sight: Vec<_> = functions.keys().copied().collect();
        writeln!(
            code,
            "pub struct S{i};\npub trait T{i} {{\n{}}}",
            self.methods("", 1.0, &in_sight)
        )
        .unwrap();
        let visibility = self.pick(&["pub", "pub(crate)", ""]);
        let mut impls = vec![
            format!(
                "impl S{i} {{\n{}}}",
                self.methods(visibility, 0.4, &in_sight)
            ),
            format!(
                "impl T{i} for S{i} {{\n{}}}",
                self.methods("", 0.4, &in_sight)
            ),
        ];
        impls.extend(self.random.bool().then(|| {
            format!("impl Drop for S{i} {{ fn drop(&mut self) {{ crate::DROPS.set(crate::DROPS.get() + {}) }} }}", 100_u64.pow(i as u32))
        }));
        for item in impls {
            let (before, after) =
                self.pick(&[("", ""), ("same! {", "}"), ("const _: () = {", "};")]);
            writeln!(code, "{before} {item} {after}").unwrap();
        }
        let rules = format!(
            "() => {{ $crate::{path}::{}() }}; ($name:ident) => {{ $crate::{path}::$name() }};",
            own[0]
        );
        writeln!(code, "#[macro_export] macro_rules! m{i} {{ {rules} }}").unwrap();
        self.modules.push(Module { path, functions });
        code
    }
}

fn package(seed: u64) -> String {
    let mut generator = Generator {
        random: Rng::with_seed(seed),
        modules: Vec::new(),
    };
    // Drops are counted, not printed, since edition 2024 changes when a temporary is dropped.
    let mut library =
        "#![allow(warnings)]\nthread_local! { pub static DROPS: std::cell::Cell<u64> = 0.into(); }\n\
         macro_rules! same { ($($item:item)*) => { $($item)* }; }\n"
            .to_owned();
    let mut files = String::new();
    for i in 0..MODULES {
        match generator.random.usize(..4) {
            0 => writeln!(
                library,
                "pub mod p{i} {{\n{}}}",
                generator.module(format!("p{i}"))
            ),
            1 => writeln!(
                library,
                "pub mod p{i} {{ pub mod q {{\n{}}} }}",
                generator.module(format!("p{i}::q"))
            ),
            2 => writeln!(
                library,
                "pub mod p{i} {{ pub use self::q::*; mod q {{\n{}}} }}",
                generator.module(format!("p{i}"))
            ),
            _ => writeln!(library, "pub mod p{i};").and(write!(
                files,
                "//- gl/p{i}.rs\n{}",
                generator.module(format!("p{i}"))
            )),
        }
        .unwrap();
    }
    let imported = generator.random.usize(..MODULES);
    let in_sight = generator.public_functions(imported);
    let calls: String = (0..4)
        .map(|_| {
            format!(
                "println!(\"{{}}\", {});\n",
                generator.expression("gl", &in_sight)
            )
        })
        .collect();
    let path = &generator.modules[imported].path;
    format!(
        "//- main.rs\nuse gl::{path}::*;\nfn main() {{\n{calls}print!(\"{{}}\", gl::DROPS.get());\n}}\n//- gl/lib.rs\n{library}{files}"
    )
}

#[test]
fn generated_libraries_behave_the_same_bundled() {
    let (mut written, mut kept) = (0, 0);
    for seed in 0..if crate::is_full_sweep() { 30 } else { 6 } {
        let text = package(seed);
        println!("seed {seed}");
        written += text.matches("fn ").count();
        kept += Package::new(&text)
            .assert_same_as_cargo()
            .matches("fn ")
            .count();
    }
    // Otherwise this would say little about shaking.
    assert!(
        kept * 4 < written * 3,
        "{kept} of {written} functions stayed"
    );
}
