//! What to try when a table has no formula.

use lab::data::{Meaning, Table};

/// Fewer rows than this may hide even a short period.
const FEW_ROWS: usize = 60;
/// With so many, more rows seldom help.
const MANY_ROWS: usize = 3000;

/// Where a table comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// The user gave it.
    Input,
    /// A `rules.rs` made it, and nimkit has tried a larger one and the outcomes alone.
    Rules,
    /// The same, but the search for its values grew too large.
    StoppedRules,
}

/// One sentence or two a line.
pub(super) fn after_a_miss(table: &Table, source: Source) -> String {
    let rows = table.rows().len();
    let span = table.row(rows - 1).size() - table.row(0).size();
    let has_gaps = table.arity() == 1 && span >= rows as u64;
    let size = match table.arity() {
        _ if source == Source::StoppedRules => {
            "The game is too large for a longer table. Keep less in a position, or sort what may be in any order."
        }
        _ if has_gaps => {
            "The table skips some values of its argument. Periods and recursions need every row."
        }
        1 if rows < FEW_ROWS && source == Source::Input => {
            "A longer table may help: 0 1 0 1 ... needs 15 rows, other short periods up to about 40, \
             and a long one must show at least three times."
        }
        1 if rows < MANY_ROWS && source == Source::Input => {
            "A longer table may help: a period must show three times, and a recurrence needs some six terms."
        }
        1 => {
            "Many games have no formula. If the problem's heaps are small enough, compute the table in the solution."
        }
        _ if rows < 4 * FEW_ROWS => {
            "A larger table may help: let each number take ten values or more."
        }
        0 => {
            "If the heaps are played apart, seek the Grundy value of one heap. Else look at the lists of one length."
        }
        _ => "Fix one argument, and seek a formula for each of a few of its values.",
    };
    let mut lines = vec![size];
    let has_more_than_outcomes = table.meaning() != Meaning::Outcomes
        && !table.has_draws()
        && table.rows().all(|row| row.value >= 0)
        && table.rows().any(|row| row.value > 1)
        && table.rows().filter(|row| row.value == 0).nth(1).is_some();
    if source == Source::Input && has_more_than_outcomes {
        lines.push("For Grundy values, --outcomes looks at the losing positions alone.");
    }
    if rows >= FEW_ROWS && table.arity() <= 3 {
        lines.push("`nimkit plot` may show a pattern that no formula here describes.");
    }
    lines.join("\n")
}
