//! `nimkit new`

use anyhow::{Result, ensure};
use intake::{Contest, Draft};
use judge::{Bytes, FileName, Seconds, Tolerance};
use problem::Workspace;

use super::arrival;
use super::editor::EditorArg;
use crate::commands::Status;
use crate::{locate, terminal};

/// Make the folder of a problem, or those of a whole contest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit new boj-1008 --time-limit 1s --template count
  nimkit new https://atcoder.jp/contests/abc096/tasks/abc096_c
  nimkit new abc350 a-g
  nimkit new https://codeforces.com/contest/1527 a b1 b2 c-e")]
pub(crate) struct Args {
    /// The id of a problem or a contest, or the URL of its page
    #[arg(value_name = "ID|URL", required_unless_present = "write_template")]
    name: Option<String>,
    /// For a contest, its letters and ranges of them
    letters: Vec<String>,
    /// What main.rs starts from: one (case), count (of cases), eof (cases to the end of input),
    /// case (`Case #x:`), files, or one of your own [default: one]
    #[arg(long, short, value_name = "NAME", conflicts_with = "interactive")]
    template: Option<String>,
    /// Start from the template for a solution that talks with the judge
    #[arg(long)]
    interactive: bool,
    /// CPU time for one case, such as 1s or 500ms
    #[arg(long, value_name = "TIME")]
    time_limit: Option<Seconds>,
    /// Peak memory for one case, such as 512MB
    #[arg(long, value_name = "SIZE")]
    memory_limit: Option<Bytes>,
    /// The error that a number in the output may have, such as 1e-6
    #[arg(long, value_name = "ERROR")]
    tolerance: Option<Tolerance>,
    /// The file that the solution reads, in place of stdin
    #[arg(
        long,
        value_name = "NAME",
        default_value_if("template", "files", "input.txt")
    )]
    input_file: Option<FileName>,
    /// The file that the solution writes, in place of stdout
    #[arg(
        long,
        value_name = "NAME",
        default_value_if("template", "files", "output.txt")
    )]
    output_file: Option<FileName>,
    #[command(flatten)]
    editor: EditorArg,
    /// Copy the template to problems/_template, for you to edit
    #[arg(long, exclusive = true)]
    write_template: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let Some(name) = &args.name else {
        return write_template(&workspace);
    };
    let editor = args.editor.editor(&workspace)?;
    let drafts = match &args.letters[..] {
        [] => vec![Draft::named(name)?],
        letters => Contest::named(name)?.drafts(letters)?,
    };
    let (mut made, mut kept) = (Vec::new(), Vec::new());
    for draft in drafts {
        let draft = args.applied_to(draft);
        if let Some(problem) = draft.find_in(&workspace)? {
            kept.push(locate::relative(&problem.dir).to_string());
            continue;
        }
        let arrival = draft.add_to(&workspace, [])?;
        if let Some(model) = workspace.model_of(&arrival.problem.id)? {
            terminal::note(format_args!(
                "{} has a model answer, so this is an attempt at it.",
                model.id
            ));
        }
        arrival::announce(&workspace, &arrival);
        made.push(arrival.problem.solution_path());
    }
    locate::warn_of_faults(&workspace);
    let kept = kept.iter();
    let kept = Vec::from_iter(kept.map(|it| format!("{it} exists already, and was left alone")));
    ensure!(!made.is_empty(), "{}", kept.join("\n"));
    kept.iter().for_each(terminal::note);
    editor.open(&made);
    Ok(Status::Success)
}

impl Args {
    fn applied_to(&self, mut draft: Draft) -> Draft {
        draft.interactive = self.interactive;
        draft.template.clone_from(&self.template);
        draft.time_limit = self.time_limit;
        draft.memory_limit = self.memory_limit;
        draft.tolerance = self.tolerance.map(f64::from);
        draft.input_file.clone_from(&self.input_file);
        draft.output_file.clone_from(&self.output_file);
        draft
    }
}

fn write_template(workspace: &Workspace) -> Result<Status> {
    let (dir, is_new) = intake::write_template(workspace)?;
    let dir = locate::relative(&dir);
    ensure!(is_new, "{dir} exists already: edit it, or delete it first");
    terminal::print(format!("Wrote {dir}. New problems start from its files.\n"));
    Ok(Status::Success)
}
