//! The steps of `nimkit verify`: one function and one column each.

use std::time::Duration;

use anyhow::Result;
use judge::{Draw, Judge, LARGEST_SIZE, Plan, Report, Round, Seconds, Stress, Usage, Verdict};
use problem::{Build, Profile, Role};

use super::Args;
use crate::judging::{self, cases, hunt};
use crate::terminal::{self, FAINT, paint};
use crate::{locate, shipping};

type Step = fn(&Subject) -> Result<Finding>;

/// Each step under its heading, in the order in which they run.
pub(super) const STEPS: [(&str, Step); 4] = [
    ("samples", samples),
    ("stress", stress),
    ("largest", largest),
    ("bundle", bundle),
];

/// How many of the generator's largest inputs are tried.
const LARGEST_INPUTS: u64 = 3;

/// A problem whose solution compiled.
pub(super) struct Subject<'a> {
    pub(super) build: &'a Build,
    /// The judge that the bundle is for.
    pub(super) profile: &'a Profile,
    pub(super) judge: Judge,
    pub(super) args: &'a Args,
}

/// What one step found.
pub(super) struct Finding {
    /// `None` if the problem has no files for the step.
    pub(super) verdict: Option<Verdict>,
    /// A few words for the table.
    summary: String,
    /// All about a failure.
    pub(super) details: String,
}

impl Finding {
    const SKIPPED: Self = Self {
        verdict: None,
        summary: String::new(),
        details: String::new(),
    };

    fn passed(summary: String) -> Self {
        Self {
            verdict: Some(Verdict::Accepted),
            summary,
            ..Self::SKIPPED
        }
    }

    pub(super) fn failure(verdict: Verdict, details: String) -> Self {
        Self {
            verdict: Some(verdict),
            details,
            ..Self::SKIPPED
        }
    }

    pub(super) fn broken(error: &anyhow::Error) -> Self {
        Self::failure(Verdict::Broken, format!("{error:#}"))
    }

    fn failure_on(place: &str, report: &Report) -> Self {
        Self::failure(report.verdict, judging::failure(place, report))
    }

    pub(super) fn failed(&self) -> bool {
        self.verdict
            .is_some_and(|verdict| verdict != Verdict::Accepted)
    }

    pub(super) fn cell(&self) -> String {
        match self.verdict {
            Some(verdict) => format!("{} {}", judging::verdict(verdict), self.summary),
            None => paint(FAINT, "skipped").to_string(),
        }
    }
}

fn samples(Subject { build, judge, .. }: &Subject) -> Result<Finding> {
    let cases = cases::of(&build.problem)?;
    for case in &cases {
        let report = judge.case(&build.solution(), case)?;
        if !report.passed() {
            return Ok(Finding::failure_on(
                &locate::relative(case.place()).to_string(),
                &report,
            ));
        }
    }
    Ok(match cases.len() {
        0 => Finding::SKIPPED,
        1 => Finding::passed("1 case".to_owned()),
        count => Finding::passed(format!("{count} cases")),
    })
}

fn stress(
    Subject {
        build, judge, args, ..
    }: &Subject,
) -> Result<Finding> {
    let [generator, brute] = build.helpers([Role::Generator, Role::Brute])?;
    let Some(generator) = generator.filter(|_| brute.is_some() || !judge.needs_answers()) else {
        return Ok(Finding::SKIPPED);
    };
    let stress = Stress {
        judge,
        solution: &build.solution(),
        generator: &generator,
        reference: brute.as_ref(),
    };
    // A fraction of what `nimkit stress` tries, since `--all` pays it for every problem. Counting
    // CPU time keeps a busy machine from making the check weaker.
    let plan = Plan {
        seed: args.seed,
        runs: 200,
        time: None,
        cpu_time: Some(Duration::from_secs(1)),
        threads: 1,
        max_size: LARGEST_SIZE,
        patience: Duration::from_millis(200),
    };
    Ok(match stress.hunt(&plan, |_| {})? {
        (tally, None) => {
            let capped = if tally.too_slow_at.is_some() {
                " (capped)"
            } else {
                ""
            };
            Finding::passed(format!(
                "{} rounds to size {}{capped}",
                tally.rounds, tally.greatest_size
            ))
        }
        (_, Some(failure)) => {
            let mut finding = Finding::failure_on(&hunt::place(failure.draw), &failure.report);
            if build.problem.has_template(Role::Brute) {
                finding.details += hunt::STILL_TEMPLATE;
            } else if failure.report.verdict != Verdict::Broken {
                let (id, seed) = (&build.problem.id, args.seed);
                finding.details +=
                    &format!("To shrink and save it: nimkit stress {id} --seed {seed}");
            }
            finding
        }
    })
}

/// No brute force can answer these, so they test the limits, and what a checker can see alone.
fn largest(
    Subject {
        build, judge, args, ..
    }: &Subject,
) -> Result<Finding> {
    let [Some(generator)] = &build.helpers([Role::Generator])? else {
        return Ok(Finding::SKIPPED);
    };
    let full_time = judge.limits.time.0;
    let mut judge = judge.clone();
    judge.limits.time = Seconds(full_time * args.time_percent / 100);
    let stress = Stress {
        judge: &judge,
        solution: &build.solution(),
        generator,
        reference: None,
    };
    let mut most = Usage::default();
    for offset in 0..LARGEST_INPUTS {
        let draw = Draw {
            seed: args.seed.wrapping_add(offset),
            size: LARGEST_SIZE,
        };
        match stress.round(draw, Duration::ZERO)? {
            Round::Passed { usage, .. } => most = most.max(usage),
            Round::Failed(failure) => {
                let place = match args.time_percent {
                    100 => hunt::place(draw),
                    percent => format!("{} with {percent}% of the time limit", hunt::place(draw)),
                };
                return Ok(Finding::failure_on(&place, &failure.report));
            }
            Round::TooSlow => unreachable!("there is no reference"),
        }
    }
    let percent = (100.0 * most.time.div_duration_f64(full_time)).ceil();
    Ok(Finding::passed(format!(
        "{percent}% of {} ({})",
        Seconds(full_time),
        judging::usage(most)
    )))
}

fn bundle(
    Subject {
        build,
        profile,
        judge,
        args,
    }: &Subject,
) -> Result<Finding> {
    let manifest = build.problem.manifest_path();
    let mut bundle = match args.judge.submission(&manifest, profile)?.bundle() {
        Err(error) if error.is_programs_fault() => {
            return Ok(Finding::failure(Verdict::CompileError, error.to_string()));
        }
        bundle => bundle?,
    };
    let cases = build.problem.cases()?;
    let failure = shipping::samples::first_failure(&mut bundle, &build.problem, judge, &cases)?;
    if let Some((case, report)) = failure {
        return Ok(Finding::failure_on(
            &format!("{}, as a bundle", locate::relative(case.place())),
            &report,
        ));
    }
    let notes = bundle.notes.iter().map(ToString::to_string);
    for note in notes.chain(shipping::unchecked_warning(&bundle, profile)) {
        terminal::warn(format_args!("{}: {note}", build.problem.id));
    }
    Ok(Finding::passed(format!(
        "{} for {}",
        shipping::size(&bundle),
        profile.name
    )))
}
