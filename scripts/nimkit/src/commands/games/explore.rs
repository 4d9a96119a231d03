//! `nimkit explore`

use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use judge::{Bytes, Limits, Seconds};
use lab::data::Meaning;
use lab::explore::{Study, joint_conjecture, joint_table};
use lab::guess::Conjecture;
use problem::{PositionKind, Problem, Role, RulesTemplate, Workspace};

use super::guess::{ROWS_NEEDED, statement};
use super::table_corner;
use crate::commands::Status;
use crate::judging;
use crate::locate::{self, ProblemArg};
use crate::terminal::{self, STRONG, paint};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  nimkit explore 16879 --position pair    # writes rules.rs; put the problem's moves in it
  nimkit explore 16879")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// For a new rules.rs: what a position is [default: heap]
    #[arg(long, value_name = "KIND")]
    position: Option<Position>,
    /// For a new rules.rs: the last move loses
    #[arg(long)]
    misere: bool,
    /// For a new rules.rs: a table for each value of a parameter k, both ends included
    #[arg(long, value_name = "FROM..TO", value_parser = sweep)]
    sweep: Option<RangeInclusive<u64>>,
    /// Print only the whole table, for `nimkit plot` or `nimkit guess`; a swept parameter is its last argument
    #[arg(long)]
    table: bool,
    /// How long the rules may run
    #[arg(long, value_name = "TIME", default_value = "30s")]
    time_limit: Seconds,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Position {
    /// One number
    Heap,
    /// Two numbers
    Pair,
    /// A short list of numbers
    List,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let path = problem.path_of(Role::Rules);
    let path = locate::relative(&path);
    if !problem.has(Role::Rules) {
        problem.add_program(Role::Rules, &template(args).source())?;
        terminal::note(format_args!(
            "Wrote {path}\nPut the game's moves in it, then run `nimkit explore {}`.",
            problem.id
        ));
        return Ok(Status::Success);
    }
    ensure!(
        args.position.is_none() && !args.misere && args.sweep.is_none(),
        "{path} exists, and --position, --misere and --sweep only shape a new one: edit its `main`, or remove it"
    );
    let Some(output) = run_rules(&workspace, &problem, args.time_limit)? else {
        return Ok(Status::Failure);
    };
    let studies = Study::read_all(&output).with_context(|| path.to_string())?;
    for stopped in studies.iter().filter_map(|study| study.stopped.as_ref()) {
        terminal::warn(format_args!("the table ends before {stopped}"));
    }
    if args.table {
        let table = match &studies[..] {
            [only] => only.table.clone(),
            _ => joint_table(&studies).context(
                "--table needs one table, or one for each value of a parameter such as `k`",
            )?,
        };
        let mut out = terminal::stdout();
        write!(out, "{table}").and_then(|()| out.flush())?;
        return Ok(Status::Success);
    }
    Ok(Status::success_if(report(&studies)))
}

fn template(args: &Args) -> RulesTemplate {
    RulesTemplate {
        position: match args.position {
            None | Some(Position::Heap) => PositionKind::Heap,
            Some(Position::Pair) => PositionKind::Pair,
            Some(Position::List) => PositionKind::List,
        },
        misere: args.misere,
        sweep: args.sweep.clone(),
    }
}

/// What the rules print, or `None` once the user has been told why they failed.
fn run_rules(workspace: &Workspace, problem: &Problem, time: Seconds) -> Result<Option<String>> {
    let Some(build) = judging::build(workspace, problem)? else {
        terminal::note("rules.rs is built with the solution's crates, so main.rs must compile.");
        return Ok(None);
    };
    let rules = match judging::while_building("rules.rs", || build.helpers([Role::Rules])) {
        Err(error @ problem::Error::Helper { .. }) => {
            terminal::error(&error.into());
            return Ok(None);
        }
        built => built?
            .into_iter()
            .flatten()
            .next()
            .context("rules.rs is gone")?,
    };
    let limits = Limits {
        time,
        memory: Bytes::mb(2048),
        ..Limits::default()
    };
    let spinner = terminal::progress(None).with_message("running rules.rs");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let output = rules.output(limits)?;
    drop(spinner);
    if let Err(report) = &output {
        terminal::note(judging::failure("rules.rs", report).trim_end());
    }
    Ok(output
        .ok()
        .map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Prints the tables and their formulas, and says whether each has one.
fn report(studies: &[Study]) -> bool {
    for study in studies {
        let is_brief = studies.len() > 1;
        let values = table_corner::values(&study.table, is_brief);
        let losses = table_corner::losses(&study.table, is_brief);
        let kind = if study.table.meaning() == Meaning::Outcomes {
            "Outcomes"
        } else {
            "Grundy values"
        };
        let title = format!("{kind}{}", qualifier(&[study]));
        terminal::print(format_args!(
            "{}\n{values}Losing positions: {losses}\n\n",
            paint(STRONG, title)
        ));
    }
    if let Some(joint) = joint_conjecture(studies) {
        terminal::print(format_args!("{}\n{}", statement(&joint), joint.rust()));
        return true;
    }
    // Values of a parameter that share a formula are shown together.
    let mut groups: Vec<(Option<Conjecture>, Vec<&Study>)> = Vec::new();
    for study in studies {
        let found = study.conjecture();
        let rust = |found: &Option<Conjecture>| found.as_ref().map(Conjecture::rust);
        match groups
            .iter_mut()
            .find(|(known, _)| rust(known) == rust(&found))
        {
            Some((_, members)) => members.push(study),
            None => groups.push((found, vec![study])),
        }
    }
    let is_sweep = groups.len() > 1;
    let texts = groups
        .iter()
        .map(|(found, members)| finding(found.as_ref(), members, is_sweep));
    terminal::print(texts.collect::<Vec<_>>().join("\n"));
    groups.iter().all(|(found, _)| found.is_some())
}

fn finding(found: Option<&Conjecture>, members: &[&Study], needs_own_name: bool) -> String {
    let scope = qualifier(members);
    let Some(found) = found else {
        return format!("No formula found{scope}. {ROWS_NEEDED}\n");
    };
    let mut text = String::new();
    if !scope.is_empty() {
        text += &format!("{}\n", paint(STRONG, format!("Formula{scope}")));
    }
    if found.meaning() != members[0].table.meaning() {
        text += "The Grundy values show no pattern, but the outcomes do. They cannot decide a sum of games.\n";
    }
    let words = members[0]
        .parameters
        .split(|c: char| !c.is_ascii_alphanumeric());
    let words = words.filter(|word| needs_own_name && !word.is_empty());
    let name: Vec<_> = [found.function_name()].into_iter().chain(words).collect();
    let rust = found.rust_named(&name.join("_").to_lowercase());
    format!("{text}{}\n{rust}", statement(found))
}

/// Such as ` for k = 1; k = 3`, or nothing.
fn qualifier(studies: &[&Study]) -> String {
    let parameters: Vec<_> = studies.iter().map(|study| &*study.parameters).collect();
    match parameters.concat().as_str() {
        "" => String::new(),
        _ => format!(" for {}", parameters.join("; ")),
    }
}

fn sweep(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let range = || {
        let (from, to) = text.trim_start_matches(['k', 'K', '=']).split_once("..")?;
        Some(from.parse().ok()?..=to.trim_start_matches('=').parse().ok()?)
    };
    range()
        .filter(|range| !range.is_empty())
        .ok_or("expected a range such as 1..6")
}
