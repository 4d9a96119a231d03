//! Runs each job in a child process, which bounds its time and memory and lets it be cancelled.

use std::iter;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use judge::{Bytes, Limits, Program, Seconds};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::work::{Job, Reply};

/// Jobs of one weight. Those of another never wait for them.
struct Lane {
    places: Semaphore,
    cpu_time: Duration,
    memory: Bytes,
}

/// Moves and drills.
static QUICK: Lane = Lane::new(12, 20, 1024);
/// Tables and formulas of named games.
static SEARCHING: Lane = Lane::new(3, 60, 2048);
/// All that runs cargo, whose first build is long.
static BUILDING: Lane = Lane::new(3, 600, 4096);

/// A job that waits, or shares a busy machine, may last so many times its CPU time.
const SLACK: u32 = 3;

impl Lane {
    const fn new(places: usize, seconds: u64, megabytes: u64) -> Self {
        Self {
            places: Semaphore::const_new(places),
            cpu_time: Duration::from_secs(seconds),
            memory: Bytes::mb(megabytes),
        }
    }

    fn of(job: &Job) -> &'static Self {
        match job {
            _ if job.builds() => &BUILDING,
            Job::Table(_) | Job::Formula(_) => &SEARCHING,
            _ => &QUICK,
        }
    }
}

/// The answer to `job`, as JSON. Dropping the future ends the child and all that it has started.
pub(crate) async fn run(worker: &Program, job: &Job) -> Result<String> {
    let lane = Lane::of(job);
    let patience = SLACK * lane.cpu_time;
    let late = |_| anyhow!("the work was stopped after {}", Seconds(patience));
    timeout(patience, run_in(lane, worker.clone(), job))
        .await
        .map_err(late)?
}

async fn run_in(lane: &'static Lane, worker: Program, job: &Job) -> Result<String> {
    let place = lane.places.acquire().await?;
    let limits = Limits {
        time: Seconds(lane.cpu_time),
        memory: lane.memory,
        output: Bytes::mb(16),
        stack: Some(Bytes::mb(64)),
    };
    // The child ends when its input does, which is when this sender is dropped.
    let (_lifeline, rest) = mpsc::channel();
    let input = iter::once((serde_json::to_string(job)? + "\n").into_bytes()).chain(rest);
    let (printing, printed) = mpsc::channel();
    let report = tokio::task::spawn_blocking(move || {
        let _place = place;
        worker.run_live(limits, input, move |piece| {
            _ = printing.send(piece.to_vec());
        })
    });
    let report = report.await??;
    ensure!(
        report.passed(),
        "the work is too large, and was stopped: it {}",
        report.reason
    );
    match serde_json::from_slice(&Vec::from_iter(printed.try_iter()).concat())? {
        Reply::Ok(json) => Ok(json),
        Reply::Err(reason) => bail!(reason),
    }
}
