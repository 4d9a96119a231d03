//! What a table's picture is called.

use data::{Meaning, Table};

pub(super) fn title(table: &Table) -> String {
    match table.meaning() {
        Meaning::Numbers if table.has_draws() => "Outcomes",
        Meaning::Numbers => "Values",
        Meaning::Grundy => "Grundy values",
        Meaning::Outcomes => "Losing positions",
    }
    .to_owned()
}
