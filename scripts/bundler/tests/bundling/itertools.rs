//! Every method of `Itertools`, bundled and run.

use std::collections::BTreeSet;

use crate::package::Package;

/// One call a line, which starts with the method's name and a colon.
const CALLS: &str = include_str!("itertools_calls.txt");
const MANIFEST: &str =
    "//- Cargo.toml\nedition = \"2021\"\n[dependencies]\nitertools = \"=0.14.0\"\n";
const PRELUDE: &str = "\
#![allow(deprecated, dead_code, unstable_name_collisions)]
use itertools::Itertools;
fn it() -> std::vec::IntoIter<i32> { vec![3, 1, 1, 4, 2].into_iter() }
fn pairs() -> std::vec::IntoIter<(i32, i32)> { vec![(1, 2), (1, 3)].into_iter() }
fn oks() -> std::vec::IntoIter<Result<i32, u8>> { vec![Ok(1), Ok(2), Err(3)].into_iter() }
fn all<I: IntoIterator>(items: I) -> Vec<I::Item> { items.into_iter().collect() }
";

fn calls() -> Vec<(&'static str, &'static str)> {
    CALLS
        .lines()
        .map(|line| line.split_once(": ").unwrap())
        .collect()
}

/// Small batches, since one method's needs can hide what another lacks.
#[test]
fn every_method_behaves_the_same_bundled() {
    let calls = calls();
    let batches = if crate::is_full_sweep() { 8 } else { 2 };
    for batch in 0..batches {
        let lines = calls
            .iter()
            .skip(batch)
            .step_by(batches)
            .map(|(name, call)| format!("println!(\"{name} {{:?}}\", {call});\n"));
        let main = format!(
            "//- main.rs\n{PRELUDE}fn main() {{\n{}}}\n",
            lines.collect::<String>()
        );
        Package::new(&format!("{MANIFEST}{main}")).assert_same_as_cargo();
    }
}

#[test]
fn every_method_has_a_call() {
    let package = Package::new(&format!("{MANIFEST}//- main.rs\n{PRELUDE}fn main() {{}}\n"));
    let inputs = package.bundle().unwrap().inputs;
    let root = inputs
        .iter()
        .find(|path| path.ends_with("itertools-0.14.0/src/lib.rs"))
        .unwrap();
    let source = std::fs::read_to_string(root).unwrap();
    let in_trait = source
        .lines()
        .skip_while(|line| !line.starts_with("pub trait Itertools"))
        .take_while(|line| *line != "}");
    let methods: BTreeSet<_> = in_trait
        .filter_map(|line| line.strip_prefix("    fn ")?.split(['<', '(']).next())
        .collect();
    let calls = calls();
    let called = calls
        .iter()
        .filter(|(name, call)| call.contains(&format!(".{name}")))
        .map(|(name, _)| *name);
    assert_eq!(called.collect::<BTreeSet<_>>(), methods);
}
