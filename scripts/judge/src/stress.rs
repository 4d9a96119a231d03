//! Hunting for an input on which a solution fails.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::judge::Expectation;
use crate::spool::Spool;
use crate::{Error, Judge, Limits, Program, Report, Seconds, Verdict};

/// The size at which a generator prints the largest input that is allowed. The least is 1.
pub const LARGEST_SIZE: u32 = 100;
/// How many rounds it takes to go from the least size to the greatest, before starting over.
/// A prime, so that each size meets seeds of every remainder.
const SWEEP: u64 = 199;
/// The search for a shorter input ends after this many seeds or this long, whichever is first.
const SHRINKING: (u64, Duration) = (1000, Duration::from_secs(3));

/// The programs of a stress test.
#[derive(Clone, Copy, Debug)]
pub struct Stress<'a> {
    /// The rules.
    pub judge: &'a Judge,
    /// The program under test.
    pub solution: &'a Program,
    /// Prints one input, given the arguments `SEED SIZE`.
    pub generator: &'a Program,
    /// Prints the right answer. Without one, only a checker or interactor can see a wrong answer.
    pub reference: Option<&'a Program>,
}

/// How much to try.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The first round's seed. Each round takes the next.
    pub seed: u64,
    /// The most rounds.
    pub runs: u64,
    /// No round starts after this long.
    pub time: Option<Duration>,
    /// The greatest size.
    pub max_size: u32,
    /// The CPU time that the reference may take. A size at which it needs more is given up.
    pub patience: Duration,
}

/// The generator's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    /// Chooses among the inputs of one size.
    pub seed: u64,
    /// From 1 to [`LARGEST_SIZE`].
    pub size: u32,
}

/// What has been tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The rounds that passed.
    pub rounds: u64,
    /// The greatest size among them.
    pub greatest_size: u32,
    /// The first size at which the reference ran out of time or memory.
    pub too_slow_at: Option<u32>,
}

/// A round that did not pass.
#[derive(Clone, Debug)]
pub struct Failure {
    /// How to generate its input.
    pub draw: Draw,
    /// What went wrong. The verdict is [`Verdict::Broken`] unless the solution is at fault.
    pub report: Report,
    /// The input.
    pub input: Vec<u8>,
    /// What the reference printed.
    pub answer: Option<Vec<u8>>,
}

/// How one round went.
#[derive(Debug)]
pub enum Round {
    /// The solution passed.
    Passed(Report),
    /// The reference ran out of time or memory, so nothing was learnt.
    TooSlow,
    /// Something failed.
    Failed(Box<Failure>),
}

impl Stress<'_> {
    /// Runs rounds of growing size until one fails or the plan is used up.
    pub fn hunt(
        &self,
        plan: &Plan,
        mut on_round: impl FnMut(&Tally),
    ) -> Result<(Tally, Option<Failure>), Error> {
        let (start, sweep) = (Instant::now(), plan.runs.min(SWEEP));
        let (mut tally, mut ceiling, mut step) = (Tally::default(), plan.max_size, 0);
        let mut seed = plan.seed;
        while tally.rounds < plan.runs {
            let size = size_at(step % sweep, sweep, ceiling);
            match self.round(Draw { seed, size }, plan.patience)? {
                Round::Passed(_) => {
                    tally.rounds += 1;
                    tally.greatest_size = tally.greatest_size.max(size);
                    step += 1;
                }
                Round::TooSlow => {
                    tally.too_slow_at.get_or_insert(size);
                    // Just below this size it is nearly as slow, and would use up all the time.
                    (ceiling, step) = ((size * 2 / 3).max(1), 0);
                }
                Round::Failed(failure) => return Ok((tally, Some(*failure))),
            }
            seed = seed.wrapping_add(1);
            on_round(&tally);
            if plan.time.is_some_and(|time| start.elapsed() >= time) {
                break;
            }
        }
        Ok((tally, None))
    }

    /// The shortest input with the same verdict that other seeds and smaller sizes give.
    ///
    /// Only the generator makes inputs, so the result is as valid as the first.
    pub fn shrink(&self, mut best: Failure, plan: &Plan) -> Result<Failure, Error> {
        let ((tries, time), start) = (SHRINKING, Instant::now());
        let first_seed = best.draw.seed;
        for offset in (1..=tries).take_while(|_| start.elapsed() < time) {
            // Sizes are spread evenly but in no cycle, which a generator's `seed % 4` could follow.
            let spread = (offset as f64 * std::f64::consts::GOLDEN_RATIO).fract();
            let size = 1 + (spread * spread * f64::from(best.draw.size)) as u32;
            let draw = Draw {
                seed: first_seed.wrapping_add(offset),
                size,
            };
            if let Ok(input) = self.generate(draw)?
                && input.len()? < best.input.len() as u64
                && let Round::Failed(failure) = self.play(draw, &input, plan.patience)?
                && failure.report.verdict == best.report.verdict
            {
                best = *failure;
            }
        }
        Ok(best)
    }

    /// Generates one input and judges the solution on it.
    pub fn round(&self, draw: Draw, patience: Duration) -> Result<Round, Error> {
        match self.generate(draw)? {
            Ok(input) => self.play(draw, &input, patience),
            Err(report) => Ok(Round::Failed(
                Failure {
                    draw,
                    report,
                    input: Vec::new(),
                    answer: None,
                }
                .into(),
            )),
        }
    }

    fn generate(&self, draw: Draw) -> Result<Result<Spool, Report>, Error> {
        let generator = self
            .generator
            .with_args([draw.seed.to_string(), draw.size.to_string()]);
        let (run, input) = generator.run(Stdio::null(), self.judge.limits.relaxed())?;
        let fault = match run.fault() {
            Some(fault) => fault.reason,
            None if input.len()? == 0 => "printed nothing".to_owned(),
            None => return Ok(Ok(input)),
        };
        let mut report = Report::new(Verdict::Broken, format!("the generator {fault}"));
        report.show_log("stderr", &run.stderr);
        Ok(Err(report))
    }

    fn play(&self, draw: Draw, input: &Spool, patience: Duration) -> Result<Round, Error> {
        let failed = |report, answer: Option<&Spool>| {
            let (input, answer) = (input.read()?, answer.map(Spool::read).transpose()?);
            Ok(Round::Failed(
                Failure {
                    draw,
                    report,
                    input,
                    answer,
                }
                .into(),
            ))
        };
        let mut answer = None;
        if let Some(reference) = self.reference.filter(|_| self.judge.interactor.is_none()) {
            // At the least size there is nothing smaller to fall back on.
            let can_retreat = draw.size > 1;
            let relaxed = self.judge.limits.relaxed();
            let time = if can_retreat {
                Seconds(patience)
            } else {
                relaxed.time
            };
            let (run, output) = reference.run(input.stdio()?, Limits { time, ..relaxed })?;
            match run.fault() {
                None => answer = Some(output),
                Some(_) if run.excess.is_some() && can_retreat => return Ok(Round::TooSlow),
                Some(fault) => {
                    let reason = format!("the brute force {}", fault.reason);
                    return failed(
                        Report::new(Verdict::Broken, reason).of_run(&run, input)?,
                        None,
                    );
                }
            }
        }
        let expected = answer
            .as_ref()
            .map_or(Expectation::Unknown, Expectation::Given);
        let report = self.judge.trial(self.solution, input, expected)?;
        if report.passed() {
            Ok(Round::Passed(report))
        } else {
            failed(report, answer.as_ref())
        }
    }
}

/// Grows from 1 to `ceiling` as a square, since small inputs are cheap and find most faults.
fn size_at(step: u64, sweep: u64, ceiling: u32) -> u32 {
    let last = (sweep - 1).max(1);
    1 + (u64::from(ceiling - 1) * step * step / (last * last)) as u32
}
