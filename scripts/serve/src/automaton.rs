//! The lost positions of three-heap Nim and the Ulam-Warburton automaton, step by step.

use serde_json::{Value, json};
use snippets::games::ulam_warburton;

/// Past this the branches run together.
const LAST_STEP: u64 = 31;

/// For each step, the cells that it lights, and the lost positions with twice as many stones, each
/// with its parent.
pub(crate) fn steps() -> Value {
    let stages = ulam_warburton::stages(LAST_STEP as usize + 1);
    let step = |(step, cells): (u64, _)| {
        let lost = (0..=step).flat_map(|a| (0..=step).map(move |b| [a, b, a ^ b]));
        let lost = lost.filter(|heaps| heaps.iter().sum::<u64>() == 2 * step);
        let lost = lost
            .map(|heaps| json!({ "heaps": heaps, "parent": ulam_warburton::nim_parent(heaps) }));
        json!({ "cells": cells, "lost": Vec::from_iter(lost) })
    };
    (0..).zip(stages).map(step).collect()
}
