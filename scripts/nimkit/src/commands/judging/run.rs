//! `nimkit run`

use std::fs;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use judge::{Bytes, Judge, Program, Report, text};
use problem::{Kept, Problem};

use crate::commands::Status;
use crate::judging::{self, options::LimitFlags};
use crate::locate::{self, ProblemArg};
use crate::terminal::{self, FAINT, paint};

const LONGEST_INPUT: Bytes = Bytes::mb(1024);

/// Run a solution on typed or piped input
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo '25 7 0 0' | nimkit run 4342 --save")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Keep the input as a new case, with this run's output as its answer
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let interactive = problem.is_interactive();
    ensure!(
        !(args.save && interactive),
        "a dialogue is not a case: write the interactor's input in samples/"
    );
    let mut judge = problem.judge(workspace.judges()?.of(&problem)?);
    judge.limits = args.limits.apply(judge.limits);
    let Some(build) = judging::build(&workspace, &problem)? else {
        return Ok(Status::Failure);
    };

    let ((keep_input, input), (keep_output, output)) = (mpsc::channel(), mpsc::channel());
    let save = args.save;
    let pieces =
        pieces(interactive)?.inspect(move |piece| _ = save.then(|| keep_input.send(piece.clone())));
    let on_output = move |piece: &[u8]| {
        let mut stdout = io::stdout().lock();
        _ = stdout.write_all(piece).and_then(|()| stdout.flush());
        _ = save.then(|| keep_output.send(piece.to_vec()));
    };
    let report = if judge.files.is_empty() {
        build.solution().run_live(judge.limits, pieces, on_output)?
    } else {
        run_with_files(
            &judge,
            &build.solution(),
            pieces.flatten().collect(),
            on_output,
        )?
    };

    let usage = paint(FAINT, format!("({})", judging::usage(report.usage)));
    if report.passed() {
        terminal::note(usage);
    } else {
        terminal::note(format_args!(
            "{} {} {usage}",
            judging::verdict(report.verdict),
            report.reason
        ));
    }
    if save {
        let [input, output] =
            [input, output].map(|pieces| pieces.try_iter().flatten().collect::<Vec<u8>>());
        keep(&problem, &input, report.passed().then_some(&output))?;
    }
    Ok(Status::success_if(report.passed()))
}

/// Runs a solution that has named files. Stdout that is not its output goes to stderr.
fn run_with_files(
    judge: &Judge,
    solution: &Program,
    input: Vec<u8>,
    mut on_output: impl FnMut(&[u8]) + Send + 'static,
) -> Result<Report> {
    let folder = judge.files.folder(&input)?;
    let solution = folder.enter(solution);
    let stdin = judge.files.input.is_none().then_some(input).into_iter();
    if judge.files.output.is_none() {
        return Ok(solution.run_live(judge.limits, stdin, on_output)?);
    }
    let to_stderr = |piece: &[u8]| _ = io::stderr().write_all(piece);
    let mut report = solution.run_live(judge.limits, stdin, to_stderr)?;
    let output = folder.output().map(|file| file.map(fs::read));
    // Ctrl-C waits while the folder exists, and a pager may keep the printing waiting.
    drop(folder);
    match output {
        Some(Ok(output)) => on_output(&output.context("cannot read the output file")?),
        Some(Err(missing)) if report.passed() => {
            (report.verdict, report.reason) = (missing.verdict, missing.reason);
        }
        _ => {}
    }
    Ok(report)
}

/// Stdin as a judge would send it: line by line if someone is answering the program, else whole.
fn pieces(interactive: bool) -> Result<Box<dyn Iterator<Item = Vec<u8>> + Send>> {
    let typed = io::stdin().is_terminal();
    if typed {
        let end = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        terminal::note(paint(
            FAINT,
            format!("Type the input, and end it with {end}."),
        ));
    }
    if typed || interactive {
        return Ok(Box::new(std::iter::from_fn(|| {
            let mut line = Vec::new();
            let length = io::stdin().lock().read_until(b'\n', &mut line).ok()?;
            (length > 0).then(|| text::clean(&line).into_owned())
        })));
    }
    let mut all = Vec::new();
    io::stdin()
        .take(LONGEST_INPUT.0 + 1)
        .read_to_end(&mut all)
        .context("cannot read the input")?;
    ensure!(
        all.len() as u64 <= LONGEST_INPUT.0,
        "the input is longer than {LONGEST_INPUT}"
    );
    Ok(Box::new([text::clean(&all).into_owned()].into_iter()))
}

fn keep(problem: &Problem, input: &[u8], answer: Option<&[u8]>) -> Result<()> {
    ensure!(!input.is_empty(), "there was no input to save");
    terminal::note(match problem.keep_case("own", input, answer)? {
        Kept::Already(path) => format!(
            "This input is already saved as {}.",
            locate::relative(&path)
        ),
        Kept::New(path) => {
            let advice = match answer {
                Some(_) => "Its answer is this run's output; if that is wrong, mend",
                None => "Write its answer in",
            };
            let answer_path = path.with_extension("out");
            format!(
                "Saved as {}. {advice} {}.",
                locate::relative(&path),
                locate::relative(&answer_path)
            )
        }
    });
    Ok(())
}
