//! Telling the user what came in.

use intake::{Added, Arrival};

use crate::locate;
use crate::terminal::{self, GOOD, STRONG, paint};

/// How many names a warning lists.
const NAMES_SHOWN: usize = 5;

/// Prints one line for the problem, and a warning for each kind of sample that needs a look.
pub(super) fn announce(arrival: &Arrival) {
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
        format!("{kept} {place} ({saved} added, {known} there already)\n")
    });
    warn_of(&problem.id, samples);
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
