//! Random modules of a library.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::Generator;
use super::expression::Site;

pub(super) const FUNCTIONS: [&str; 4] = ["f", "g", "h", "k"];
pub(super) const METHODS: [&str; 2] = ["a", "b"];

/// Module `i` has a struct `Si`, a trait `Ti` that only it implements, a writer `Wi`, a constant `K`
/// and a macro.
pub(super) struct Module {
    /// Its path from the crate's root.
    pub(super) path: String,
    /// The functions that it has in sight, and whether others may see them too.
    functions: BTreeMap<&'static str, bool>,
}

impl Generator {
    pub(super) fn public_functions(&self, module: usize) -> Vec<&'static str> {
        self.modules[module]
            .functions
            .iter()
            .filter(|(_, is_public)| **is_public)
            .map(|(name, _)| *name)
            .collect()
    }

    fn body(&mut self, in_sight: &[&'static str]) -> String {
        let site = Site {
            root: "crate",
            edition: self.library_edition,
            functions: in_sight.to_vec(),
            depth: 1,
        };
        let terms = [(); 2].map(|()| self.expression(&site));
        format!("{{ (({}) + ({})) % 9973 }}", terms[0], terms[1])
    }

    /// Some of the methods, each with `visibility`.
    fn methods(&mut self, visibility: &str, chance: f64, in_sight: &[&'static str]) -> String {
        let tag = self.tag;
        let chosen: Vec<_> = METHODS
            .into_iter()
            .filter(|_| self.random.f64() < chance)
            .collect();
        chosen
            .iter()
            .map(|name| {
                format!(
                    "{visibility} fn {name}{tag}(&self) -> u32 {}\n",
                    self.body(in_sight)
                )
            })
            .collect()
    }

    /// The code of the next module, whose items others reach by `path`.
    pub(super) fn module(&mut self, path: String) -> String {
        let (tag, i) = (self.tag, self.modules.len());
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
            "pub struct S{i};\npub struct W{i}(pub u32);\npub const K: u32 = 1{};\npub trait T{i} {{\n{}}}",
            "0".repeat(i),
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
        impls.push(format!("impl std::fmt::Write for W{i} {{ fn write_str(&mut self, _: &str) -> std::fmt::Result {{ Ok(self.0 += 1) }} }}"));
        impls.extend(self.random.bool().then(|| format!("impl W{i} {{ pub fn write_fmt(&mut self, _: std::fmt::Arguments) {{ self.0 += 7 }} }}")));
        for (index, item) in impls.iter().enumerate() {
            let in_function = format!("fn host{index}() {{ same! {{");
            let (before, after) = self.pick(&[
                ("", ""),
                ("", ""),
                ("same! {", "}"),
                ("const _: () = {", "};"),
                (&in_function, "} }"),
            ]);
            writeln!(code, "{before} {item} {after}").unwrap();
        }
        let rules = format!(
            "() => {{ $crate::{path}::{}() }}; ($name:ident) => {{ $crate::{path}::$name() }};",
            own[0]
        );
        writeln!(
            code,
            "#[macro_export] macro_rules! m{tag}_{i} {{ {rules} }}"
        )
        .unwrap();
        self.modules.push(Module { path, functions });
        code
    }
}
