//! `nimkit stress`

use std::hash::{BuildHasher, RandomState};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::value_parser;
use judge::{LARGEST_SIZE, Plan, Seconds, Stress};
use problem::{Problem, Role};

use crate::commands::Status;
use crate::judging::{self, hunt};
use crate::locate::{self, ProblemArg};
use crate::terminal;

/// Each brute force may take gigabytes.
const MOST_THREADS: usize = 4;
const RUNS: u64 = 2000;
const TIME: Duration = Duration::from_secs(10);

/// Compare a solution with its brute force on generated inputs, and keep the shortest that fails
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  nimkit stress 4342\n  nimkit stress 4342 --seed 7 --runs 50000 --max-size 10"
)]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The first round's seed [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Stop after this many rounds [default: 2000, or fewer in 10s]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Stop after this long, such as 60s
    #[arg(long)]
    time: Option<Seconds>,
    /// The greatest size to ask the generator for
    #[arg(long, value_name = "SIZE", default_value_t = LARGEST_SIZE)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(LARGEST_SIZE)))]
    max_size: u32,
    /// Give up a size at which the brute force takes longer than this
    #[arg(long, value_name = "TIME", default_value = "500ms")]
    brute_limit: Seconds,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let built_in = problem.own_rules().built_in_case();
    if built_in.is_none() {
        require_programs(&problem)?;
    }
    let Some(build) = judging::build(&workspace, &problem)? else {
        return Ok(Status::Failure);
    };
    let judges = workspace.judges()?;
    let (judge, [generator, brute]) =
        judging::while_building("the generator and the rest", || {
            anyhow::Ok((
                build.judge(judges.of(&problem)?)?,
                build.helpers([Role::Generator, Role::Brute])?,
            ))
        })?;
    if let Some(case) = built_in {
        return hunt::repeat_and_print(&problem, &judge, &build.solution(), &case, &args.plan());
    }
    let Some(generator) = &generator else {
        bail!("gen.rs is gone")
    };
    let stress = Stress {
        judge: &judge,
        solution: &build.solution(),
        generator,
        reference: brute.as_ref(),
    };
    hunt::hunt_and_print(&problem, &stress, &args.plan())
}

impl Args {
    fn plan(&self) -> Plan {
        let (runs, time) = match (self.runs, self.time) {
            (None, None) => (RUNS, Some(TIME)),
            (runs, time) => (runs.unwrap_or(u64::MAX), time.map(|time| time.0)),
        };
        let seed = self
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        Plan {
            seed,
            runs,
            time,
            max_size: self.max_size,
            patience: self.brute_limit.0,
            cpu_time: None,
            threads: thread::available_parallelism()
                .map_or(1, usize::from)
                .min(MOST_THREADS),
        }
    }
}

/// Writes templates of what is missing. They know nothing of the problem, so they are not run.
fn require_programs(problem: &Problem) -> Result<()> {
    let can_tell_wrong = problem.has(Role::Brute) || !problem.needs_answers();
    let needs = [
        (Role::Generator, problem.has(Role::Generator)),
        (Role::Brute, can_tell_wrong),
    ];
    let missing: Vec<_> = needs
        .into_iter()
        .filter(|&(_, met)| !met)
        .map(|(role, _)| role)
        .collect();
    for &role in &missing {
        terminal::note(format_args!(
            "Wrote {}",
            locate::relative(&problem.add_template(role)?)
        ));
    }
    if missing.is_empty() {
        return Ok(());
    }
    let lacked = missing
        .iter()
        .map(Role::to_string)
        .collect::<Vec<_>>()
        .join(" and no ");
    bail!(
        "{} had no {lacked}: fit what was written to the problem, then run this again",
        problem.id
    )
}
