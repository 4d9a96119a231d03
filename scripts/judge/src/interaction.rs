//! A solution in dialogue with an interactor.

use std::io;
use std::sync::mpsc;
use std::time::Duration;

use crate::checker::Hearing;
use crate::dialogue::{Dialogue, Side};
use crate::process::{Process, Run, TICK};
use crate::{Error, Limits, Program, Report, Verdict};

/// Runs both programs to their end. Returns the verdict, and the solution's run.
pub(crate) fn interact(
    solution: &Program,
    interactor: &Program,
    hearing: &Hearing,
    limits: Limits,
) -> Result<(Report, Run), Error> {
    let ((solution_in, to_solution), (from_solution, solution_out)) = (io::pipe()?, io::pipe()?);
    let ((jury_in, to_jury), (from_jury, jury_out)) = (io::pipe()?, io::pipe()?);
    let interactor = hearing.interactor(interactor);
    let mut jury = Process::start(
        &interactor,
        jury_in.into(),
        jury_out.into(),
        limits.relaxed(),
    )?;
    let mut player = Process::start(solution, solution_in.into(), solution_out.into(), limits)?;

    let dialogue = Dialogue::default();
    let (relaying, relays_ended) = mpsc::channel();
    dialogue.relay(Side::Solution, from_solution, to_jury, relaying.clone());
    dialogue.relay(Side::Interactor, from_jury, to_solution, relaying);
    let finish = |process: Process, side| process.finish(|| Ok(dialogue.log().sent(side)));

    let both = &mut [(Side::Solution, &mut player), (Side::Interactor, &mut jury)];
    let first_seen = next_to_leave(both, &dialogue)?;
    // Whoever leaves first makes the other fail too, and only the first failure is the cause.
    let jury_left_first = dialogue.log().first_to_hang_up.unwrap_or(first_seen) == Side::Interactor;
    let (run, jury_run) = if first_seen == Side::Solution {
        let run = finish(player, Side::Solution)?;
        if run.excess.is_none() || jury_left_first {
            next_to_leave(&mut [(Side::Interactor, &mut jury)], &dialogue)?;
        }
        (run, finish(jury, Side::Interactor)?)
    } else {
        let jury_run = finish(jury, Side::Interactor)?;
        if !jury_left_first || hearing.ruling("interactor", &jury_run).passed() {
            next_to_leave(&mut [(Side::Solution, &mut player)], &dialogue)?;
        }
        (finish(player, Side::Solution)?, jury_run)
    };
    // A stray process may still hold a pipe open, so the relays are not waited for long.
    _ = relays_ended.recv_timeout(Duration::from_secs(1));

    let log = dialogue.log();
    let ruling = hearing.ruling("interactor", &jury_run);
    let mut report = match run.fault() {
        Some(fault) if ruling.passed() || !jury_left_first => fault,
        _ if jury_run.excess.is_some() && log.is_lively() => {
            Report::new(Verdict::TimeLimit, "kept the interactor busy past its time")
        }
        _ => ruling,
    };
    if report.verdict == Verdict::TimeLimit && run.usage.time < limits.time.0 && !log.is_lively() {
        report.reason += " (is its output flushed, and its input read with input_interactive!?)";
    }
    if !report.passed() {
        report.show("dialogue (> solution, < interactor)", &log.excerpt());
    }
    Ok((report, run))
}

/// Waits until one of the programs ends or breaks a limit.
fn next_to_leave(playing: &mut [(Side, &mut Process)], dialogue: &Dialogue) -> Result<Side, Error> {
    loop {
        let mut anyone_running = false;
        for (side, process) in &mut *playing {
            if process.wait(TICK / 2)? {
                return Ok(*side);
            }
            anyone_running |= process.measure()?;
        }
        for (side, process) in &mut *playing {
            if process.is_over_limit(anyone_running, dialogue.log().sent(*side)) {
                return Ok(*side);
            }
        }
    }
}
