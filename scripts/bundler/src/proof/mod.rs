//! Having the compiler confirm that shaking changed nothing, and finding what to restore if it did.
//!
//! The resolver can miss a way in which one item shadows another, and then the bundle still
//! compiles. So the bundle and the unshaken source are both compiled to LLVM IR, and compared.

mod unshaken;

use std::collections::BTreeSet;

use crate::candidate::Candidate;
use crate::compile::{Rustc, result_of};
use crate::error::{Remark, Result};
use crate::ir::is_same_program;
use crate::link::link;
use crate::shake::{Extent, Plan, shake};
use crate::tree::{Kind, NodeId, Tree};
use unshaken::Unshaken;

pub(crate) enum Finding {
    /// The bundle is the same program as the unshaken source.
    Same,
    /// It is not, for lack of these nodes.
    LacksNodes(BTreeSet<NodeId>),
    /// It is not, for lack of a macro's arm.
    LacksArm,
    /// The unshaken source has this error, so there is nothing to compare with.
    NoReference(Remark),
}

pub(crate) fn compare(tree: &Tree, candidate: &Candidate, rustc: &Rustc) -> Result<Finding> {
    if candidate.draft.libraries.is_empty() {
        return Ok(Finding::Same);
    }
    let edition = candidate.editions[0];
    let shaken = candidate.draft.program();
    let mut unshaken = Unshaken::of(tree, candidate)?;
    let (reference, bundle) = loop {
        // With the same lines and columns, `line!` and `dbg!` give the same code.
        let aligned = shaken.aligned_with(&unshaken.program);
        let (reference, bundle) = std::thread::scope(|scope| {
            let bundle = scope.spawn(|| rustc.llvm_ir(&aligned, edition));
            (
                rustc.llvm_ir_of_whole(&unshaken.program, edition),
                result_of(bundle),
            )
        });
        match reference? {
            Ok(reference) => break (reference, bundle?),
            Err(errors) => match unshaken.without(&errors, tree, candidate)? {
                Some(smaller) => unshaken = smaller,
                None => return Ok(Finding::NoReference(errors[0].remark(&unshaken.program))),
            },
        }
    };
    if bundle.is_ok_and(|bundle| is_same_program(&bundle, &reference)) {
        return Ok(Finding::Same);
    }

    let suffices = |restored: &BTreeSet<NodeId>| {
        let plan = Plan {
            extent: Extent::WhatIsNamed,
            kept: &unshaken.plan.kept | restored,
            ..unshaken.plan.clone()
        };
        let Ok(mut draft) = link(tree, &shake(tree, &plan)) else {
            return Ok(false);
        };
        candidate.fixes.apply(&mut draft);
        let trial = rustc.llvm_ir(&draft.program().aligned_with(&unshaken.program), edition)?;
        Ok(trial.is_ok_and(|trial| is_same_program(&trial, &reference)))
    };
    // A `use` is restored leaf by leaf.
    let dropped = unshaken.nodes.difference(&candidate.nodes).copied();
    let suspects: Vec<_> = dropped
        .filter(|&node| !matches!(tree[node].kind, Kind::Use(_)))
        .collect();
    let needed = fewest_that_suffice(&suspects, suffices)?;
    Ok(if needed.is_empty() {
        Finding::LacksArm
    } else {
        Finding::LacksNodes(needed)
    })
}

/// Some `suspects` that suffice together, none of them idle. All of them must suffice.
///
/// Each bisection finds the last that is needed, so a few culprits among thousands take few trials.
fn fewest_that_suffice<T: Copy + Ord>(
    mut suspects: &[T],
    mut suffices: impl FnMut(&BTreeSet<T>) -> Result<bool>,
) -> Result<BTreeSet<T>> {
    let mut needed = BTreeSet::new();
    while !suspects.is_empty() && !suffices(&needed)? {
        let (mut too_few, mut enough) = (0, suspects.len());
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            if suffices(&needed.iter().chain(&suspects[..middle]).copied().collect())? {
                enough = middle;
            } else {
                too_few = middle;
            }
        }
        needed.insert(suspects[too_few]);
        suspects = &suspects[..too_few];
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_just_the_culprits() {
        let suspects: Vec<u32> = (0..1000).collect();
        for culprits in [vec![], vec![0], vec![999], vec![3, 4, 700]] {
            let culprits = BTreeSet::from_iter(culprits);
            let mut trials = 0;
            let found = fewest_that_suffice(&suspects, |tried| {
                trials += 1;
                Ok(tried.is_superset(&culprits))
            });
            assert_eq!(found.unwrap(), culprits);
            assert!(trials <= 1 + 11 * culprits.len());
        }
    }
}
