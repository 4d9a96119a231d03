//! Hunting for an input on which a solution fails.

use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::judge::Expectation;
use crate::schedule::Schedule;
use crate::spool::Spool;
use crate::{Draw, Error, Judge, Limits, Plan, Program, Report, Seconds, Tally, Usage, Verdict};

/// The search for a shorter input ends after this many seeds, or this much CPU time.
const SHRINKING: (u64, Duration) = (1000, Duration::from_secs(2));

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

/// A generated input, and the CPU time that it took.
struct Input {
    draw: Draw,
    file: Spool,
    cost: Duration,
}

/// How one round went.
#[derive(Debug)]
pub enum Round {
    /// The solution passed.
    Passed {
        /// What the solution used.
        usage: Usage,
        /// The CPU time of the generator, the reference and the solution together.
        cost: Duration,
    },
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
        on_round: impl Fn(&Tally) + Sync,
    ) -> Result<(Tally, Option<Failure>), Error> {
        let (schedule, stopping) = (Mutex::new(Schedule::new(plan)), AtomicBool::new(false));
        let schedule = || schedule.lock().unwrap_or_else(PoisonError::into_inner);
        let next_draw = || (!stopping.load(Relaxed)).then(|| schedule().next_draw())?;
        let search = || {
            while let Some(draw) = next_draw() {
                match self.round(draw, plan.patience)? {
                    Round::Passed { cost, .. } => schedule().passed(draw.size, cost),
                    Round::TooSlow => schedule().too_slow(draw.size),
                    Round::Failed(failure) => return Ok(Some(*failure)),
                }
                on_round(&schedule().tally);
            }
            Ok(None)
        };
        let worker = || {
            let ending: Result<_, Error> = search();
            stopping.fetch_or(!matches!(ending, Ok(None)), Relaxed);
            ending
        };
        let endings = thread::scope(|scope| {
            let others: Vec<_> = (1..plan.threads).map(|_| scope.spawn(worker)).collect();
            let own = worker();
            let others = others
                .into_iter()
                .map(|other| other.join().expect("no round panics"));
            others.chain([own]).collect::<Result<Vec<_>, _>>()
        })?;
        // Every earlier round has ended too, so this is the failure that one thread would find.
        let first = endings
            .into_iter()
            .flatten()
            .min_by_key(|failure| failure.draw.seed.wrapping_sub(plan.seed));
        Ok((schedule().tally, first))
    }

    /// The shortest input with the same verdict that other seeds and smaller sizes give.
    ///
    /// Only the generator makes inputs, so the result is as valid as the first.
    pub fn shrink(&self, mut best: Failure, plan: &Plan) -> Result<Failure, Error> {
        let ((tries, budget), mut spent) = (SHRINKING, Duration::ZERO);
        let first_seed = best.draw.seed;
        for offset in 1..=tries {
            // Sizes are spread evenly but in no cycle, which a generator's `seed % 4` could follow.
            let spread = (offset as f64 * 0.618_034).fract();
            let size = 1 + (spread * spread * f64::from(best.draw.size)) as u32;
            let draw = Draw {
                seed: first_seed.wrapping_add(offset),
                size,
            };
            // A generator that has started to fail must not cost the counterexample.
            let Ok(input) = self.generate(draw)? else {
                break;
            };
            spent += if input.file.len()? >= best.input.len() as u64 {
                input.cost
            } else {
                match self.play(&input, plan.patience)? {
                    Round::Passed { cost, .. } => cost,
                    Round::TooSlow => plan.patience,
                    Round::Failed(failure) => {
                        let Report { verdict, usage, .. } = failure.report;
                        if verdict == best.report.verdict {
                            best = *failure;
                        }
                        // A program that hangs may use no CPU time at all.
                        let hung = matches!(verdict, Verdict::TimeLimit | Verdict::Broken);
                        if hung {
                            budget / 4
                        } else {
                            input.cost + usage.time
                        }
                    }
                }
            };
            if spent >= budget {
                break;
            }
        }
        Ok(best)
    }

    /// Generates one input and judges the solution on it.
    pub fn round(&self, draw: Draw, patience: Duration) -> Result<Round, Error> {
        match self.generate(draw)? {
            Ok(input) => self.play(&input, patience),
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

    fn generate(&self, draw: Draw) -> Result<Result<Input, Report>, Error> {
        let generator = self
            .generator
            .with_args([draw.seed.to_string(), draw.size.to_string()]);
        let (run, file) = generator.run(Stdio::null(), self.judge.limits.relaxed())?;
        let fault = match run.fault() {
            Some(fault) => fault.reason,
            None if file.len()? == 0 => "printed nothing".to_owned(),
            None => {
                return Ok(Ok(Input {
                    draw,
                    file,
                    cost: run.usage.time,
                }));
            }
        };
        let mut report = Report::new(Verdict::Broken, format!("the generator {fault}"));
        report.show_log("stderr", &run.stderr);
        Ok(Err(report))
    }

    fn play(&self, input: &Input, patience: Duration) -> Result<Round, Error> {
        let &Input {
            draw,
            file: ref input,
            mut cost,
        } = input;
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
            let (run, output) =
                (self.judge.files).run_reference(reference, input, Limits { time, ..relaxed })?;
            cost += run.usage.time;
            match run.fault() {
                None => answer = Some(output),
                Some(_) if run.excess.is_some() && can_retreat => return Ok(Round::TooSlow),
                Some(fault) => {
                    let reason = format!("the brute force {}", fault.reason);
                    return failed(
                        Report::new(Verdict::Broken, reason).of_run(&run, input, false)?,
                        None,
                    );
                }
            }
        }
        let expected = answer
            .as_ref()
            .map_or(Expectation::Unknown, Expectation::Given);
        let report = self.judge.judge_input(self.solution, input, expected)?;
        if report.passed() {
            Ok(Round::Passed {
                usage: report.usage,
                cost: cost + report.usage.time,
            })
        } else {
            failed(report, answer.as_ref())
        }
    }
}
