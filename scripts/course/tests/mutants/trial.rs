//! Running a problem's mutants on its hidden tests.

use std::error::Error;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use course::hidden;
use judge::{Case, Draw, Judge, LARGEST_SIZE, Program, TempFolder, Verdict};
use problem::{Build, CompileError, Role, Workspace};

use crate::mutant::{Flaw, Mutant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The first hidden test that a mutant fails.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kill {
    pub(crate) test: usize,
    pub(crate) verdict: Verdict,
}

/// A mutant on trial.
pub(crate) struct Fate<'a> {
    pub(crate) mutant: &'a Mutant,
    /// `None` if it has passed every test.
    pub(crate) kill: Option<Kill>,
    program: Program,
    judge: Judge,
}

/// Makes each hidden test once and gives it to the mutants that are alive, until none is.
pub(crate) fn run<'a>(
    workspace: &Workspace,
    model: &Build,
    mutants: &'a [Mutant],
) -> Result<Vec<Fate<'a>>> {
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
        fates.extend(alike.into_iter().enumerate().map(|(index, mutant)| Fate {
            mutant,
            kill: None,
            program: all.with_args([index.to_string()]),
            judge: Judge {
                limits,
                ..rules.clone()
            },
        }));
    }
    let reference = rules.interactor.is_none().then(|| model.solution());
    for (test, draw) in (1..).zip(hidden::draws()) {
        if fates.iter().all(|fate| fate.kill.is_some()) {
            break;
        }
        let case = make_case(&generator, draw, reference.as_ref(), folder.path())?;
        // A slow one would spend most of the time limit on each test that is nearly the largest.
        let is_due = |fate: &Fate| fate.mutant.flaw == Flaw::Wrong || draw.size == LARGEST_SIZE;
        for fate in fates
            .iter_mut()
            .filter(|fate| fate.kill.is_none() && is_due(fate))
        {
            fate.meet(test, &case)?;
        }
    }
    Ok(fates)
}

impl Fate<'_> {
    /// A failure of another kind than the mutant's flaw is an error: it says nothing of the test.
    fn meet(&mut self, test: usize, case: &Case) -> Result<()> {
        let Mutant { name, flaw, .. } = self.mutant;
        let report = self.judge.case(&self.program, case)?;
        let (verdict, reason) = (report.verdict, report.reason);
        match (flaw, verdict) {
            (_, Verdict::Accepted) => {}
            (Flaw::Wrong, Verdict::WrongAnswer | Verdict::RuntimeError)
            | (Flaw::Slow, Verdict::TimeLimit | Verdict::MemoryLimit) => {
                self.kill = Some(Kill { test, verdict });
            }
            _ => {
                let error = format!("{name}: {verdict} on test {test} is no kill: {reason}");
                return Err(error.into());
            }
        }
        Ok(())
    }
}

fn make_case(
    generator: &Program,
    Draw { seed, size }: Draw,
    reference: Option<&Program>,
    folder: &Path,
) -> Result<Case> {
    let save = |command: &mut Command, name| -> Result<_> {
        let path = folder.join(name);
        let status = command.stdout(File::create(&path)?).status()?;
        let failure = || format!("{command:?} failed on seed {seed} and size {size}").into();
        status.success().then_some(path).ok_or_else(failure)
    };
    let arguments = [seed.to_string(), size.to_string()];
    let input = save(generator.command().args(arguments), "hidden.in")?;
    let answer = |model: &Program| save(model.command().stdin(File::open(&input)?), "hidden.out");
    Ok(Case {
        name: "hidden".into(),
        answer: reference.map(answer).transpose()?,
        input,
    })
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
    let path = folder.join(format!("level_{opt_level}.rs"));
    fs::write(&path, root)?;
    let compiled = model.unchecked(&path, opt_level)?;
    Ok(compiled.map_err(|CompileError(errors)| format!("a mutant does not compile:\n{errors}"))?)
}
