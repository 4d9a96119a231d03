//! `nimkit explore`

use std::io::Write;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use judge::Seconds;
use lab::data::Meaning;
use lab::explore::{self, Activity, Finding, Study, joint_table};
use own_rules::{PARTISAN_TABLE, Rows, RulesProgram};
use problem::{PositionKind, Role, RulesForm, RulesTemplate};

use super::explore_proof::Examiner;
use super::{explore_own, explore_report, own_game, own_values};
use crate::commands::Status;
use crate::locate::{self, ProblemArg};
use crate::terminal;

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
    /// For a new rules.rs: play may come back to a position, and endless play is a draw
    #[arg(long)]
    cycles: bool,
    /// For a new rules.rs: moves score points
    #[arg(long, conflicts_with_all = ["cycles", "misere"])]
    scores: bool,
    /// For a new rules.rs: Left and Right have different moves
    #[arg(long, conflicts_with_all = ["cycles", "scores", "misere"])]
    partisan: bool,
    /// For a new rules.rs: a table for each value of a parameter k, both ends included
    #[arg(long, value_name = "FROM..TO", value_parser = sweep)]
    sweep: Option<RangeInclusive<u64>>,
    /// Print only the whole table, for `nimkit plot` or `nimkit guess`; a swept parameter is its last argument
    #[arg(long)]
    table: bool,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "table")]
    json: bool,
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
    /// A list of numbers, of any length
    List,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let path = problem.path_of(Role::Rules);
    let path = locate::relative(&path);
    if !problem.has(Role::Rules) {
        problem.add_program(Role::Rules, &template(args).source_in(args.form()))?;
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
    ensure!(
        args.form() == RulesForm::Plain,
        "{path} exists, and --cycles, --scores and --partisan only shape a new one: use `cyclic_survey`, `scored_survey` or `partisan_survey` in it, or remove it"
    );
    let rules = Rc::new(own_game::compiled(&workspace, &problem)?);
    let mut output = own_game::running(&rules, || rules.output(args.time_limit))?;
    let is_partisan = output.contains(PARTISAN_TABLE);
    if is_partisan {
        let surveys = own_values::surveys(&rules, &problem.id)?;
        if args.table {
            return own_values::print_tables(&surveys, Rows::default());
        }
        output =
            output.replace(PARTISAN_TABLE, "") + &own_values::outcome_tables(&surveys, !args.json)?;
    }
    let studies = Study::read_all(&output).with_context(|| path.to_string())?;
    for stopped in studies.iter().filter_map(|study| study.stopped.as_ref()) {
        terminal::warn(format_args!("the table ends before {stopped}"));
    }
    if args.table {
        let table = match &studies[..] {
            [only] => only.table.clone(),
            _ => joint_table(&studies).context(
                "--table needs one table, or one for each value of a parameter such as `k` with no lists",
            )?,
        };
        let mut out = terminal::stdout();
        write!(out, "{table}").and_then(|()| out.flush())?;
        return Ok(Status::Success);
    }
    if !args.json {
        explore_report::print_tables(&studies);
    }
    let examiner = Examiner {
        rules: &rules,
        studies: &studies,
    };
    let own = proving(|| explore_own::examine(&examiner));
    if !own.is_empty() {
        match args.json {
            true => terminal::print(explore_own::json(&own)? + "\n"),
            false => explore_own::print(&own),
        }
        return Ok(Status::success_if(explore_own::is_unrefuted(&own)));
    }
    let findings = investigate(&studies, (!is_partisan).then_some(&rules)).into_iter();
    let findings = proving(|| Vec::from_iter(findings.map(|finding| examiner.examine(finding))));
    if args.json {
        let json = serde_json::to_string(&explore_report::json(&studies, &findings))?;
        terminal::print(format_args!("{json}\n"));
    } else {
        explore_report::print_findings(&studies, &findings);
    }
    Ok(Status::success_if(explore_report::is_complete(&findings)))
}

fn proving<T>(work: impl FnOnce() -> T) -> T {
    let spinner = terminal::progress(None).with_message("seeking a proof");
    spinner.enable_steady_tick(Duration::from_millis(100));
    work()
}

/// Guesses and tests the formulas, with a spinner that says what is going on.
fn investigate(studies: &[Study], rules: Option<&RulesProgram>) -> Vec<Finding> {
    let spinner = terminal::progress(None);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let show = |activity| {
        spinner.set_message(match activity {
            Activity::Guessing {
                meaning,
                stage,
                stages,
            } => {
                let sought = if meaning == Meaning::Outcomes {
                    "outcomes"
                } else {
                    "values"
                };
                format!("seeking a formula for the {sought}, stage {stage} of {stages}")
            }
            Activity::Enlarging => "making a larger table".to_owned(),
            Activity::TestingFar => "testing the formula at far positions".to_owned(),
        });
    };
    explore::investigate(studies, &Compiled(rules), &show)
}

/// Partisan rules are not asked further, as their studies are not tables that they print.
struct Compiled<'a>(Option<&'a RulesProgram>);

impl explore::Rules for Compiled<'_> {
    fn table(
        &self,
        study: usize,
        positions: &[Vec<u64>],
        rows: usize,
        time: Duration,
    ) -> Option<String> {
        self.0?.further_table(study, positions, rows, time)
    }

    fn moves(
        &self,
        study: usize,
        positions: &[Vec<u64>],
        time: Duration,
    ) -> Option<Vec<Vec<Vec<Vec<u64>>>>> {
        self.0?.moves(study, positions, time)
    }
}

impl Args {
    fn form(&self) -> RulesForm {
        match (self.cycles, self.scores) {
            (true, _) => RulesForm::Cycles,
            (_, true) => RulesForm::Scores,
            _ if self.partisan => RulesForm::Partisan,
            _ => RulesForm::Plain,
        }
    }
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

fn sweep(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let range = || {
        let (from, to) = text.trim_start_matches(['k', 'K', '=']).split_once("..")?;
        Some(from.parse().ok()?..=to.trim_start_matches('=').parse().ok()?)
    };
    range()
        .filter(|range| !range.is_empty())
        .ok_or("expected a range such as 1..6")
}
