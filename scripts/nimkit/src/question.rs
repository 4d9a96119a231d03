//! Asking the user for a yes or a no.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use crate::terminal;

/// Whether a person is there to see a question and answer it.
pub(crate) fn can_be_asked() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks `question`, and says whether the answer is yes. No answer means no.
pub(crate) fn ask(question: impl Display) -> bool {
    terminal::note(format_args!("{question} [y/N]"));
    let answer = io::stdin().lines().next().and_then(Result::ok);
    answer.is_some_and(|answer| matches!(&*answer.trim().to_lowercase(), "y" | "yes"))
}
