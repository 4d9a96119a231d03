//! Which of the judge's editions a bundle is for, and what to tell the user of the others.

use std::cmp::Reverse;

use crate::draft::Draft;
use crate::error::Remark;
use crate::package::{Graph, SOLUTION};
use crate::target::Edition;

/// Of the `offered` editions, those that are new enough for all the code, if there are any.
pub(super) fn new_enough(
    graph: &Graph,
    draft: &Draft,
    offered: &[Edition],
) -> (Vec<Edition>, Option<Remark>) {
    let crates = draft.texts().map(|(krate, _)| &graph.crates[krate]);
    let newest = crates
        .min_by_key(|krate| Reverse(krate.edition))
        .unwrap_or(&graph.crates[SOLUTION]);
    let mut offered = offered.to_vec();
    offered.sort_unstable();
    let fitting = &offered[offered.partition_point(|&edition| edition < newest.edition)..];
    if fitting.is_empty() || fitting.len() == offered.len() {
        return (offered, None);
    }
    let note = format!(
        "{} is edition {}: choose that edition when you submit",
        newest.package, newest.edition
    );
    (fitting.to_vec(), Some(Remark::new(note)))
}

/// The note that `edition` is the one to pick, because of what happens in another.
pub(crate) fn advice(edition: Edition, trouble: &str, cause: Remark) -> Remark {
    Remark {
        message: format!(
            "choose edition {edition} when you submit, since {trouble}: {}",
            cause.message
        ),
        details: Vec::new(),
        ..cause
    }
}
