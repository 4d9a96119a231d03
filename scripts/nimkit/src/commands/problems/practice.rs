//! `nimkit practice`

use anyhow::{Context, Result};
use course::{Lesson, Progress};
use intake::Draft;
use problem::{Problem, Workspace};

use super::editor::EditorArg;
use crate::commands::Status;
use crate::locate::{self, ProblemArg};
use crate::terminal::{self, STRONG, paint};

/// Start an attempt at a problem of the course, and show its task
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit practice 11868
  nimkit practice          # outside a problem's folder: the first that you have not solved")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    editor: EditorArg,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let model = match args.problem.given(&workspace)? {
        Some(problem) => super::model(&workspace, problem)?,
        None => first_unsolved(&workspace)?,
    };
    let editor = args.editor.editor(&workspace)?;
    let lesson = Lesson::of(&model)?;
    let arrival = Draft::named(&model.id)?.add_to(&workspace, [])?;
    locate::warn_of_faults(&workspace);

    let settings = &model.settings;
    if lesson.task.is_empty() {
        let known = settings.title.iter().chain(&settings.url);
        known.for_each(|line| terminal::print(format!("{line}\n")));
    } else {
        terminal::print(lesson.task + "\n");
    }
    let (id, path) = (&arrival.problem.id, arrival.problem.solution_path());
    let start = if arrival.is_new {
        "Write your solution in"
    } else {
        "Your attempt is still in"
    };
    terminal::note(format_args!(
        "\n{start} {}\nJudge it with `nimkit test {id}`.",
        paint(STRONG, locate::relative(&path))
    ));
    if !lesson.hints.is_empty() {
        terminal::note(format_args!(
            "If you are stuck: `nimkit hint {}`.",
            model.id
        ));
    }
    editor.open(Vec::from_iter(arrival.is_new.then_some(path)).as_slice());
    Ok(Status::Success)
}

fn first_unsolved(workspace: &Workspace) -> Result<Problem> {
    let progress = Progress::of(workspace)?;
    course::in_learning_order(workspace)?
        .into_iter()
        .find(|model| progress.on(model).solved_at.is_none())
        .context("no problem of the course is left to solve: give an id to see one again")
}
