//! `nimkit debug`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use judge::text;
use problem::{CompileError, Problem, whole_file};

use crate::commands::Status;
use crate::judging::selection::{self, Failures};
use crate::judging::{self, cases};
use crate::locate::{self, ProblemArg};
use crate::terminal;

/// Build a solution for a debugger, and print the commands that start one on a case
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimkit debug 4342 --case 2")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The case to run on [default: the first that failed last time, or else the first]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let cases = cases::required(&problem)?;
    let failed = Failures::of(&problem.samples_dir(), Some(&workspace)).read();
    let case = match &args.case {
        Some(name) => selection::named(&cases, name)?,
        None => (cases.iter().find(|case| failed.contains(&case.name))).unwrap_or(&cases[0]),
    };
    let input = fs::read(&case.input)
        .with_context(|| format!("cannot read {}", locate::relative(&case.input)))?;
    let built = judging::while_building(&problem.id, || workspace.build_for_debugger(&problem))?;
    let program = match built {
        Ok(program) => program,
        Err(CompileError(errors)) => {
            judging::note_compile_error(&problem, &errors);
            return Ok(Status::Failure);
        }
    };

    // The debugger runs the program in this folder, where the input is as a judge would send it.
    let folder = program.with_file_name(".cases").join(&problem.id);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let named = problem.settings.input_file.as_ref();
    let file = folder.join(named.map_or("input.txt".to_owned(), ToString::to_string));
    whole_file::replace(&file, &text::clean(&input))?;

    let (id, name) = (&problem.id, &case.name);
    terminal::note(format_args!("Built {id} for a debugger, on case {name}."));
    if problem.is_interactive() {
        terminal::note("It is interactive, so type the interactor's lines yourself.");
    }
    let (shown_program, shown_file) = (locate::relative(&program), locate::relative(&file));
    terminal::print(format!("program: {shown_program}\ninput:   {shown_file}\n"));
    terminal::print(commands(&problem, &folder)?);
    Ok(Status::Success)
}

/// The lines to paste into a shell.
fn commands(problem: &Problem, folder: &Path) -> Result<String> {
    let folder = locate::relative(folder).to_string();
    let folder = shlex::try_quote(&folder)?;
    let reads_case = problem.settings.input_file.is_none() && !problem.is_interactive();
    let (gdb, lldb) = if reads_case {
        (
            " -ex 'set args < input.txt'",
            " -O 'settings set target.input-path input.txt'",
        )
    } else {
        ("", "")
    };
    let name = &problem.id;
    Ok(format!(
        "gdb:     (cd {folder} && rust-gdb{gdb} ../../{name})\n\
         lldb:    (cd {folder} && rust-lldb{lldb} ../../{name})\n"
    ))
}
