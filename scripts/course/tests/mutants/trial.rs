//! Running a problem's mutants on its hidden tests.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use course::hidden;
use judge::{Judge, Program, Round, Stress, TempFolder, Verdict};
use problem::{Build, CompileError, Role, Workspace};

use crate::mutant::{Flaw, Mutant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The first hidden test that a mutant fails.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kill {
    pub(crate) test: usize,
    pub(crate) verdict: Verdict,
}

/// The name of each mutant and what killed it, if anything did.
pub(crate) fn run<'a>(
    workspace: &Workspace,
    model: &Build,
    mutants: &'a [Mutant],
) -> Result<Vec<(&'a str, Option<Kill>)>> {
    let rules = model.judge(workspace.judges()?.of(&model.problem)?)?;
    let [generator] = model.helpers([Role::Generator])?;
    let generator = generator.ok_or("there is no gen.rs")?;
    let folder = TempFolder::new()?;
    let mut fates = Vec::new();
    // A wrong one is quick to compile and is given time. A slow one must be slow at its best.
    for (flaw, opt_level, limits) in [
        (Flaw::Wrong, 1, rules.limits.relaxed()),
        (Flaw::Slow, 3, rules.limits),
    ] {
        let alike = Vec::from_iter(mutants.iter().filter(|mutant| mutant.flaw == flaw));
        if alike.is_empty() {
            continue;
        }
        let all = compile_as_one(model, &alike, opt_level, folder.path())?;
        for (index, Mutant { name, .. }) in alike.into_iter().enumerate() {
            let stress = Stress {
                judge: &Judge {
                    limits,
                    ..rules.clone()
                },
                solution: &all.with_args([index.to_string()]),
                generator: &generator,
                reference: Some(&model.solution()),
            };
            let kill = first_kill(&stress, flaw).map_err(|error| format!("{name}: {error}"))?;
            fates.push((&**name, kill));
        }
    }
    Ok(fates)
}

/// One program that is the mutant whose index it is given. They share most of their code, so this
/// costs little more than compiling one.
fn compile_as_one(
    model: &Build,
    mutants: &[&Mutant],
    opt_level: u8,
    folder: &Path,
) -> Result<Program> {
    let (mut root, mut mains) = (String::new(), String::new());
    for (index, Mutant { name, source, .. }) in mutants.iter().enumerate() {
        // The compiler's errors then name the mutant.
        let file =
            name.replace(|c: char| !c.is_ascii_alphanumeric(), "_") + &format!("_{index}.rs");
        let module = format!("{source}\nuse snippets::*;\npub fn run() {{ main(); }}\n");
        fs::write(folder.join(&file), module)?;
        writeln!(root, "#[path = {file:?}] mod mutant_{index};")?;
        write!(mains, "mutant_{index}::run, ")?;
    }
    let index = "std::env::args().nth(1).unwrap().parse::<usize>().unwrap()";
    writeln!(root, "fn main() {{ [{mains}][{index}]() }}")?;
    let path = folder.join("mutants.rs");
    fs::write(&path, root)?;
    let compiled = model.unchecked(&path, opt_level)?;
    Ok(compiled.map_err(|CompileError(errors)| format!("a mutant does not compile:\n{errors}"))?)
}

/// A failure of another kind than `flaw` is an error: it says nothing of the hidden tests.
fn first_kill(stress: &Stress, flaw: Flaw) -> Result<Option<Kill>> {
    for (test, draw) in (1..).zip(hidden::draws()) {
        let report = match stress.round(draw, stress.judge.limits.relaxed().time.0)? {
            Round::Passed { .. } => continue,
            Round::TooSlow => return Err(format!("the model is too slow on test {test}").into()),
            Round::Failed(failure) => failure.report,
        };
        let verdict = report.verdict;
        return match (flaw, verdict) {
            (Flaw::Wrong, Verdict::WrongAnswer | Verdict::RuntimeError)
            | (Flaw::Slow, Verdict::TimeLimit | Verdict::MemoryLimit) => {
                Ok(Some(Kill { test, verdict }))
            }
            _ => Err(format!("{verdict} on test {test} is no kill: {}", report.reason).into()),
        };
    }
    Ok(None)
}
