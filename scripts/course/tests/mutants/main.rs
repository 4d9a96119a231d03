//! Mutation testing of the hidden tests: no plausible wrong solution may pass them.
//!
//! docs/contributing.md has the format of `mutants.toml`, and the commands.

mod mutant;
mod trial;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use problem::{Problem, Workspace};

use crate::trial::{Fate, Kill};

/// How many problems are tried when `NIMKIT_MUTANTS` names none, and the seed that picks them.
const SAMPLE: (usize, u64) = (8, 1);

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn workspace() -> Workspace {
    Workspace::around(&root()).unwrap()
}

/// The problems that `NIMKIT_MUTANTS` asks for: `all`, or ids with commas between them.
fn chosen(workspace: &Workspace, asked: Option<&str>) -> Vec<Problem> {
    let mut models = course::in_learning_order(workspace).unwrap();
    match asked {
        Some("all") => {}
        Some(ids) => models = Vec::from_iter(ids.split(',').map(|id| workspace.find(id).unwrap())),
        None => {
            let (count, seed) = SAMPLE;
            models.sort_by_key(|model| {
                let mut hasher = DefaultHasher::new();
                (seed, &model.id).hash(&mut hasher);
                hasher.finish()
            });
            models.truncate(count);
        }
    }
    models
}

#[test]
#[ignore = "builds the library optimised: .ci/run runs it"]
fn no_mutant_passes_the_hidden_tests() {
    let (workspace, asked) = (workspace(), env::var("NIMKIT_MUTANTS").ok());
    let models = chosen(&workspace, asked.as_deref());
    let builds = workspace.build_all(&Vec::from_iter(&models)).unwrap();
    let (mut tried, mut faults) = (0, Vec::new());
    for (model, build) in models.iter().zip(builds) {
        let (id, mutants) = (&model.id, mutant::of(model).expect(&model.id));
        let fates = trial::run(&workspace, &build.expect(id), &mutants).unwrap_or_else(|error| {
            println!("{id}: {error}");
            faults.push(format!("{id} could not be tried"));
            Vec::new()
        });
        for Fate { mutant, kill, .. } in fates {
            let name = &mutant.name;
            tried += 1;
            if let Some(Kill { test, verdict }) = kill {
                println!("{id}: {verdict} on test {test:3}: {name}");
            } else {
                println!("{id}: SURVIVES: {name}");
                faults.push(format!("{id}: this passes the hidden tests: {name}"));
            }
        }
    }
    let figure = format!("{tried} wrong solutions of {} problems", models.len());
    println!("{figure} were tried");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    if asked.as_deref() == Some("all") {
        let manual = fs::read_to_string(root().join("docs/contributing.md")).unwrap();
        assert!(
            manual.contains(&figure),
            "docs/contributing.md: say {figure}"
        );
    }
}

#[test]
#[ignore = "builds the library optimised: .ci/run runs it"]
fn only_a_failure_of_the_stated_kind_is_a_kill() {
    let workspace = workspace();
    let model = workspace.find("boj-9655").unwrap();
    let source = fs::read_to_string(model.solution_path()).unwrap();
    let build = workspace.build(&model).unwrap().unwrap();
    let is_killed = |file: &str| {
        let mutants = mutant::parse(file, &source).unwrap();
        let fates = trial::run(&workspace, &build, &mutants).map_err(|error| error.to_string());
        fates.map(|fates| fates.iter().any(|fate| fate.kill.is_some()))
    };
    let two_kinds =
        "wrong.right = ['SK', 'SK']\nslow.right = ['SK', 'SK']\nwrong.too = ['CY', 'CY']";
    assert_eq!(is_killed(two_kinds), Ok(false));
    let error = is_killed("wrong.typo = 'fn main() { oops }'").unwrap_err();
    assert!(error.contains("does not compile") && error.contains("typo"));
    let error = is_killed("slow.silent = 'fn main() {}'").unwrap_err();
    assert!(error.contains("WA on test 81 is no kill"), "{error}");
}

#[test]
fn every_problem_has_three_mutants_or_more() {
    for model in course::in_learning_order(&workspace()).unwrap() {
        let mutants = mutant::of(&model).expect(&model.id);
        assert!(mutants.len() >= 3, "{} has too few", model.id);
    }
}

#[test]
fn an_edit_whose_text_is_missing_is_an_error() {
    let source = |file| mutant::parse(file, "a + a").map(|mutants| mutants[0].source.clone());
    assert_eq!(source("wrong.x = ['a', 'b', '+', '-']").unwrap(), "b - b");
    assert_eq!(
        source("wrong.x = ['c', 'b']").unwrap_err(),
        "x: main.rs has no `c`"
    );
    assert!(source("wrong.x = ['a', 'b', '+']").is_err());
    assert!(source("wrong.x = []").is_err());
}
