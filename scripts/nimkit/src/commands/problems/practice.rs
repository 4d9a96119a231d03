//! `nimkit practice`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use course::{Lesson, Progress};
use intake::Draft;
use problem::{Problem, Workspace};

use super::editor::EditorArg;
use crate::commands::Status;
use crate::locate::{self, ProblemArg};
use crate::terminal::{self, STRONG, paint};

/// More samples than this would push the task off the screen.
const SAMPLES_SHOWN: usize = 3;

/// Start an attempt at a problem of the course, and show its task and samples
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
    show_samples(&model)?;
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
    name_lesson(&workspace, &model);
    if !lesson.hints.is_empty() {
        terminal::note(format_args!(
            "If you are stuck: `nimkit hint {}`.",
            model.id
        ));
    }
    editor.open(Vec::from_iter(arrival.is_new.then_some(path)).as_slice());
    Ok(Status::Success)
}

fn show_samples(model: &Problem) -> Result<()> {
    if model.is_interactive() {
        terminal::note("\nNo sample is shown, as your program talks to an interactor.");
        return Ok(());
    }
    let cases = model.cases()?;
    for case in cases.iter().take(SAMPLES_SHOWN) {
        terminal::print("\n");
        show_file(&format!("Sample {}, input", case.name), &case.input)?;
        if let Some(answer) = &case.answer {
            show_file(&format!("Sample {}, output", case.name), answer)?;
        }
    }
    if cases.len() > SAMPLES_SHOWN {
        terminal::note(format_args!(
            "\nThose are {SAMPLES_SHOWN} of the {} samples in {}",
            cases.len(),
            locate::relative(&model.samples_dir())
        ));
    }
    Ok(())
}

fn show_file(title: &str, path: &Path) -> Result<()> {
    let saved = fs::read(path).map_err(problem::Error::at(path))?;
    let text = judge::text::clean(&saved);
    let lines = judge::first_lines(&text, text.len() as u64);
    terminal::print(format!("{}\n{lines}", paint(STRONG, title)));
    Ok(())
}

fn name_lesson(workspace: &Workspace, model: &Problem) {
    let Some(topic) = course::topic_of(model) else {
        return;
    };
    let lessons = workspace.root().join("docs").join("lessons");
    let file = lessons.join(format!("{topic}.md"));
    // A workspace from an older `init` has no lessons, but the page has its own copy.
    let or_in_file = file
        .exists()
        .then(|| format!(", or in {}", locate::relative(&file)));
    terminal::note(format_args!(
        "The theory is in the lesson `{topic}`: read it with `nimkit serve`{}.",
        or_in_file.unwrap_or_default()
    ));
}

fn first_unsolved(workspace: &Workspace) -> Result<Problem> {
    let progress = Progress::of(workspace)?;
    course::in_learning_order(workspace)?
        .into_iter()
        .find(|model| progress.on(model).solved_at.is_none())
        .context("no problem of the course is left to solve: give an id to see one again")
}
