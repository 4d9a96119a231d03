//! A solution in dialogue with an interactor.
//!
//! When one of the two fails, the other soon fails too, and which is seen to end first is chance.
//! So the verdict rests on what the interactor knew. It is not told that a solution has crashed:
//! if it rejects all the same, it rejects what was said, and if it waits, the crash is the cause.

use std::time::Duration;

use crate::dialogue::{Dialogue, Log, Side};
use crate::process::{Process, Run, TICK};
use crate::referee::{Referee, interpreter_error};
use crate::{Error, Limits, Program, Protocol, Report, Verdict};

/// An interactor that has slept this long is taken to wait for the solution.
const SILENCE: Duration = Duration::from_millis(500);
/// How much CPU time an interactor gets to judge the last words of a solution that failed.
const THINKING: Duration = Duration::from_secs(1);

/// Runs both programs to their end. Returns the verdict, and the solution's run.
pub(crate) fn interact(
    solution: &Program,
    interactor: &Program,
    referee: &Referee,
    limits: Limits,
) -> Result<(Report, Run), Error> {
    let (mut dialogue, [solution_ends, interactor_ends]) = Dialogue::open()?;
    let mut interactor = Process::start(interactor, interactor_ends, limits.relaxed())?;
    let mut solution = Process::start(solution, solution_ends, limits)?;

    let both = &mut [
        (Side::Solution, &mut solution),
        (Side::Interactor, &mut interactor),
    ];
    let (run, interactor_run) = match next_to_leave(both, &mut dialogue)? {
        Side::Solution => {
            let run = finish(solution, Side::Solution, &dialogue)?;
            let interactor_run = hear_out(interactor, &run, &mut dialogue)?;
            (run, interactor_run)
        }
        Side::Interactor => {
            let interactor_run = finish(interactor, Side::Interactor, &dialogue)?;
            dialogue.discard_unread();
            if referee.verdict("interactor", &interactor_run).passed() {
                next_to_leave(&mut [(Side::Solution, &mut solution)], &mut dialogue)?;
            }
            let run = finish(solution, Side::Solution, &dialogue)?;
            (run, Some(interactor_run))
        }
    };
    let saw_end = dialogue.has_ended_input();
    dialogue.close();

    let log = dialogue.log();
    let decided = interactor_run.map(|run| interactors_verdict(referee, &run, &log, saw_end));
    let mut report = match (decided, run.fault()) {
        (Some(decided), _) if !decided.passed() => decided,
        (decided, fault) => (fault.or(decided)).expect("a solution that ends well is judged"),
    };
    if report.verdict == Verdict::TimeLimit && run.waited_too_long {
        report.reason += " (is a line not printed, not ended or not flushed? #[fastout] and read_value! wait too)";
    }
    if !report.passed() {
        report.show("dialogue (> solution, < interactor)", &log.excerpt());
    }
    Ok((report, run))
}

/// What the `run` of an interactor stands for. `saw_end` tells whether its input had ended.
fn interactors_verdict(referee: &Referee, run: &Run, log: &Log, saw_end: bool) -> Report {
    let error = interpreter_error(&run.stderr);
    // Whatever it rejects then, it is not the solution.
    let knew_nothing = log.heard_nothing() && (!saw_end || log.sent(Side::Solution) > 0);
    let never_began = knew_nothing && (log.sent(Side::Interactor) == 0 || error.is_some());
    if run.excess.is_some() && log.is_lively() {
        Report::new(Verdict::TimeLimit, "kept the interactor busy past its time")
    } else if never_began && referee.may_hide_crash(run) {
        let mut what = format!("{} before it read anything", run.ending());
        // Code Jam's judges assert that they have just one argument.
        let asserted = error.is_some_and(|error| error.starts_with("AssertionError"));
        if asserted && referee.protocol == Protocol::Testlib {
            what += " (if it is Code Jam's, set the protocol to codejam)";
        }
        referee.broken("interactor", &what, run)
    } else {
        let mut report = referee.verdict("interactor", run);
        if let Some(error) = error.filter(|_| report.verdict == Verdict::WrongAnswer) {
            report.reason += &format!(", or crashed: {error}");
        }
        report
    }
}

/// Lets the interactor finish after the solution. `None` if it waits for one that has failed.
fn hear_out(
    mut interactor: Process,
    solution: &Run,
    dialogue: &mut Dialogue,
) -> Result<Option<Run>, Error> {
    let has_failed = solution.fault().is_some();
    // After no dialogue at all, this tells an interactor that cannot start from one that rejects.
    let holds_back = has_failed || dialogue.log().is_empty();
    if has_failed && dialogue.has_ended_input() {
        return Ok(None);
    }
    if !(holds_back && ends_by_itself(&mut interactor)?) {
        if has_failed && dialogue.log().first_to_hang_up != Some(Side::Interactor) {
            return Ok(None);
        }
        dialogue.end_input();
        next_to_leave(&mut [(Side::Interactor, &mut interactor)], dialogue)?;
    }
    finish(interactor, Side::Interactor, dialogue).map(Some)
}

fn ends_by_itself(interactor: &mut Process) -> Result<bool, Error> {
    interactor.measure()?;
    let (deadline, mut asleep) = (interactor.cpu_time() + THINKING, Duration::ZERO);
    while asleep < SILENCE && interactor.cpu_time() < deadline {
        if interactor.wait(TICK)? {
            return Ok(true);
        }
        if !interactor.measure()? {
            asleep += TICK;
        }
    }
    Ok(false)
}

/// Waits until one of the programs ends or breaks a limit.
fn next_to_leave(
    talking: &mut [(Side, &mut Process)],
    dialogue: &mut Dialogue,
) -> Result<Side, Error> {
    let mut all_wait = false;
    loop {
        let mut anyone_running = false;
        for (side, process) in &mut *talking {
            if process.wait(TICK / 2)? {
                return Ok(*side);
            }
            anyone_running |= process.measure()?;
        }
        // A solution may close its output, and live on to read the reply to that.
        if all_wait && !anyone_running {
            dialogue.end_input();
        }
        all_wait = !anyone_running && dialogue.log().first_to_hang_up == Some(Side::Solution);
        for (side, process) in &mut *talking {
            if process.is_over_limit(anyone_running, dialogue.log().sent(*side)) {
                return Ok(*side);
            }
        }
    }
}

fn finish(process: Process, side: Side, dialogue: &Dialogue) -> Result<Run, Error> {
    process.finish(|| Ok(dialogue.log().sent(side)))
}
