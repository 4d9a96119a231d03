//! The command line and the output of libtest, whose own runner stable Rust does not offer.

mod options;
mod output;
mod test;
mod turn;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{env, fs, thread};

use options::{Ignored, Options};
use output::Summary;
use test::{Ended, Outcome};
pub(crate) use test::{Failure, Test};

/// The exit code of libtest.
const FAILURE: u8 = 101;

/// Runs those of the tests of the problem `id` that the command line asks for.
pub(crate) fn main(id: &str, tests: Vec<Test>) -> ExitCode {
    let answer =
        Options::parse(env::args_os().skip(1)).and_then(|options| respond(id, tests, &options));
    match answer {
        Ok((text, passed)) => {
            // A reader that has left changes no verdict.
            _ = io::stdout().write_all(text.as_bytes());
            ExitCode::from(if passed { 0 } else { FAILURE })
        }
        Err(Failure(reason)) => {
            eprintln!("error: {reason}");
            ExitCode::from(FAILURE)
        }
    }
}

/// What to print, and whether no test failed.
fn respond(id: &str, mut tests: Vec<Test>, options: &Options) -> Result<(String, bool), Failure> {
    if let Some(help) = &options.help {
        return Ok((help.clone(), true));
    }
    let all = tests.len();
    tests.retain(|test| options.selects(test));
    if options.list {
        return Ok((output::list(&tests, options), true));
    }
    if let Some(seed) = options.shuffle_seed {
        tests.sort_by_cached_key(|test| {
            let mut hasher = DefaultHasher::new();
            (seed, &test.name).hash(&mut hasher);
            hasher.finish()
        });
    }
    let started = Instant::now();
    let summary = Summary {
        id,
        filtered_out: all - tests.len(),
        ended: run(&tests, options),
        time: started.elapsed(),
    };
    if let Some(path) = &options.logfile {
        fs::write(path, summary.log()).map_err(|error| format!("cannot write {path}: {error}"))?;
    }
    Ok((summary.text(options), summary.passed()))
}

fn run<'a>(tests: &'a [Test], options: &Options) -> Vec<Ended<'a>> {
    let (queue, has_failed) = (Mutex::new(tests.iter().enumerate()), AtomicBool::new(false));
    let next = || {
        let is_over = options.fail_fast && has_failed.load(Ordering::Relaxed);
        queue.lock().ok()?.next().filter(|_| !is_over)
    };
    let work = || {
        let mut ended = Vec::new();
        while let Some((index, test)) = next() {
            let outcome = match &test.ignored {
                Some(reason) if options.ignored == Ignored::Skip => {
                    Outcome::Ignored(reason.clone())
                }
                _ if options.benches_only => Outcome::Ignored(String::new()),
                _ => (test.run)().map_or_else(Outcome::Failed, Outcome::Passed),
            };
            has_failed.fetch_or(matches!(outcome, Outcome::Failed(_)), Ordering::Relaxed);
            ended.push((
                index,
                Ended {
                    name: &test.name,
                    outcome,
                },
            ));
        }
        ended
    };
    let mut ended = Vec::new();
    thread::scope(|scope| {
        let count = options.threads.get().min(tests.len());
        for worker in Vec::from_iter((0..count).map(|_| scope.spawn(work))) {
            ended.extend(worker.join().expect("judging does not panic"));
        }
    });
    ended.sort_by_key(|&(index, _)| index);
    ended.into_iter().map(|(_, ended)| ended).collect()
}
