//! `nimkit run`

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use judge::{Bytes, text};
use problem::{Kept, Problem, Role};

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
    let interactive = problem.has(Role::Interactor);
    ensure!(
        !(args.save && interactive),
        "a dialogue is not a case: write the interactor's input in samples/"
    );
    let limits = args
        .limits
        .apply(problem.judge(workspace.judges()?.of(&problem)?).limits);
    let Some(build) = judging::build(&workspace, &problem)? else {
        return Ok(Status::Failure);
    };

    let ((keep_input, input), (keep_output, output)) = (mpsc::channel(), mpsc::channel());
    let save = args.save;
    let pieces =
        pieces(interactive)?.inspect(move |piece| _ = save.then(|| keep_input.send(piece.clone())));
    let report = build.solution().run_live(limits, pieces, move |piece| {
        let mut stdout = io::stdout().lock();
        _ = stdout.write_all(piece).and_then(|()| stdout.flush());
        _ = save.then(|| keep_output.send(piece.to_vec()));
    })?;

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
