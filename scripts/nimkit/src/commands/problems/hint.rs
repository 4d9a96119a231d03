//! `nimkit hint`

use anyhow::{Result, ensure};
use course::{Lesson, Progress};

use crate::commands::Status;
use crate::locate::{self, ProblemArg};
use crate::terminal::{self, STRONG, paint};

/// Show one more hint for a problem of the course
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimkit hint 11868")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let model = super::model(&workspace, problem)?;
    locate::warn_of_faults(&workspace);
    let hints = Lesson::of(&model)?.hints;
    ensure!(!hints.is_empty(), "{} has no hints", model.id);
    let all = hints.len();
    let one_more = |taken: usize| taken.saturating_add(1).min(all);
    let before = Progress::update(&workspace, &model, |record| {
        record.hints = one_more(record.hints);
    })?;

    let shown = hints.iter().take(one_more(before.hints)).zip(1..);
    let blocks: Vec<_> = shown
        .map(|(hint, number)| {
            let heading = paint(STRONG, format!("Hint {number} of {all}"));
            format!("{heading}\n{hint}\n")
        })
        .collect();
    terminal::print(blocks.join("\n"));
    if before.hints >= all {
        terminal::note(format_args!(
            "\nThere are no more. The solution is explained in {}",
            locate::relative(&Lesson::path_of(&model))
        ));
    }
    Ok(Status::Success)
}
