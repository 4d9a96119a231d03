//! Telling the user what came in.

use intake::{Added, Archive, Arrival};
use problem::Workspace;

use crate::judging::cases;
use crate::locate;
use crate::terminal::{self, GOOD, STRONG, paint};

/// How many names a warning lists.
const NAMES_SHOWN: usize = 5;

/// Prints one line for the problem, and a warning for each kind of sample that needs a look.
pub(super) fn announce(workspace: &Workspace, arrival: &Arrival) {
    let Arrival {
        problem, samples, ..
    } = arrival;
    let (settings, place) = (&problem.settings, locate::relative(&problem.dir));
    terminal::print(if arrival.is_new {
        let limits = format!("{}, {}", settings.time_limit, settings.memory_limit);
        let title = settings.title.iter().map(|title| format!("{title}; "));
        let (made, title) = (paint(GOOD, "Made"), title.collect::<String>());
        format!(
            "{made} {place} ({title}{limits}; {})\n",
            cases(samples.saved)
        )
    } else {
        let (kept, saved, known) = (paint(STRONG, "Kept"), cases(samples.saved), samples.known);
        let completed = match samples.completed {
            0 => String::new(),
            count => format!(", {count} completed"),
        };
        format!("{kept} {place} ({saved} added{completed}, {known} there already)\n")
    });
    tell_settings(arrival);
    if arrival.is_new && Archive::of(workspace).dir().join(&problem.id).exists() {
        terminal::warn(format_args!(
            "archive/{} holds your earlier work on this problem",
            problem.id
        ));
    }
    warn_of(&problem.id, samples);
}

fn tell_settings(arrival: &Arrival) {
    let (id, settings) = (&arrival.problem.id, &arrival.settings);
    let is_told = |line: &&str| {
        let keys = ["title ", "url ", "time-limit ", "memory-limit "];
        arrival.is_new && keys.iter().any(|key| line.starts_with(key))
    };
    let taken = settings.taken.iter().map(String::as_str);
    for line in taken.filter(|line| !is_told(line)) {
        terminal::print(format!("  {line}\n"));
    }
    if !settings.passed_over.is_empty() {
        let lines = settings.passed_over.join("`, `");
        terminal::warn(format_args!(
            "{id} keeps its own settings, and did not take `{lines}`"
        ));
    }
}

/// Says how to test a problem that is interactive, if it cannot be tested yet.
pub(super) fn explain_interaction(
    Arrival {
        problem, samples, ..
    }: &Arrival,
) {
    if problem.is_interactive() {
        return;
    }
    let examples = match samples.dialogues {
        0 => "",
        _ => " Its examples are in dialogues/, and are not judged.",
    };
    terminal::note(cases::need_of_interactor(problem) + examples);
}

fn warn_of(id: &str, samples: &Added) {
    if !samples.disputed.is_empty() {
        let names = some_of(&samples.disputed);
        terminal::warn(format_args!(
            "{id}: the same input came with another answer, and the first was kept: {names}"
        ));
    }
    if !samples.unanswered.is_empty() {
        let names = some_of(&samples.unanswered);
        terminal::warn(format_args!(
            "{id}: these need a .out file, a checker or an interactor: {names}"
        ));
    }
}

fn cases(count: usize) -> String {
    match count {
        0 => "no cases".to_owned(),
        1 => "1 case".to_owned(),
        _ => format!("{count} cases"),
    }
}

pub(super) fn some_of(names: &[String]) -> String {
    let (shown, rest) = names.split_at(names.len().min(NAMES_SHOWN));
    let shown = shown.join(", ").escape_debug().to_string();
    match rest.len() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
