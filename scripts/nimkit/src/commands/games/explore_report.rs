//! What `nimkit explore` says of the tables of a `rules.rs`.

use lab::data::Meaning;
use lab::explore::{Study, joint_conjecture};
use lab::guess::Conjecture;

use super::guess::{ROWS_NEEDED, statement};
use super::table_corner;
use crate::terminal::{self, STRONG, paint};

/// Prints the tables and their formulas, and says whether each has one.
pub(super) fn print(studies: &[Study]) -> bool {
    for study in studies {
        let is_brief = studies.len() > 1;
        let values = table_corner::values(&study.table, is_brief);
        let losses = table_corner::losses(&study.table, is_brief);
        let kind = match study.table.meaning() {
            Meaning::Grundy => "Grundy values",
            Meaning::Numbers if study.has_leads() => "Leads",
            Meaning::Numbers | Meaning::Outcomes => "Outcomes",
        };
        let title = paint(STRONG, format!("{kind}{}", qualifier(&[study])));
        terminal::print(format_args!("{title}\n{values}{losses}\n"));
    }
    if let Some(joint) = joint_conjecture(studies) {
        terminal::print(format_args!("{}\n{}", statement(&joint), joint.rust()));
        return true;
    }
    // Values of a parameter that share a formula are shown together.
    let mut groups: Vec<(Option<Conjecture>, Vec<&Study>)> = Vec::new();
    for study in studies {
        let found = study.conjecture();
        let rust = |found: &Option<Conjecture>| found.as_ref().map(Conjecture::rust);
        match groups
            .iter_mut()
            .find(|(known, _)| rust(known) == rust(&found))
        {
            Some((_, members)) => members.push(study),
            None => groups.push((found, vec![study])),
        }
    }
    let is_sweep = groups.len() > 1;
    let texts = groups
        .iter()
        .map(|(found, members)| finding(found.as_ref(), members, is_sweep));
    terminal::print(texts.collect::<Vec<_>>().join("\n"));
    groups.iter().all(|(found, _)| found.is_some())
}

fn finding(found: Option<&Conjecture>, members: &[&Study], needs_own_name: bool) -> String {
    let scope = qualifier(members);
    let Some(found) = found else {
        return format!("No formula found{scope}. {ROWS_NEEDED}\n");
    };
    let mut text = String::new();
    if !scope.is_empty() {
        text += &format!("{}\n", paint(STRONG, format!("Formula{scope}")));
    }
    if found.meaning() != members[0].table.meaning() {
        text += "The Grundy values show no pattern, but the outcomes do. They cannot decide a sum of games.\n";
    }
    let words = members[0]
        .parameters
        .split(|c: char| !c.is_ascii_alphanumeric());
    let words = words.filter(|word| needs_own_name && !word.is_empty());
    let name: Vec<_> = [found.function_name()].into_iter().chain(words).collect();
    let rust = found.rust_named(&name.join("_").to_lowercase());
    format!("{text}{}\n{rust}", statement(found))
}

/// Such as ` for k = 1; k = 3`, or nothing.
fn qualifier(studies: &[&Study]) -> String {
    let parameters: Vec<_> = studies.iter().map(|study| &*study.parameters).collect();
    match parameters.concat().as_str() {
        "" => String::new(),
        _ => format!(" for {}", parameters.join("; ")),
    }
}
