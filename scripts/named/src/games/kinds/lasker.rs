//! Lasker's Nim.

use snippets::games::lasker;
use snippets::{Grundy, Play};

use super::nim::values_reason;
use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::OnHeaps;
use crate::games::rules::{Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "lasker",
    position: "heaps",
    rule: "take any number from one heap, or split one heap in two",
    example: "lasker 3 4",
    build: |_| built(Lasker),
}];

struct Lasker;

impl Rules for Lasker {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        lasker::moves(heaps, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Solved<Option<Vec<u64>>> {
        Ok(lasker::winning_move(heaps, play))
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(lasker::winning_moves(heaps, play, budget)?)
    }

    fn grundy(&self, heaps: &Vec<u64>, _: u64) -> Option<Grundy> {
        value(heaps)
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        values_reason(heaps.iter().map(|&heap| value(&[heap])), play)
    }
}

impl OnHeaps for Lasker {
    const MOVE_HELP: &str = "`2 from 1` takes 2 from heap 1, and `1 into 3 4` splits it";

    fn allows(&self, _: &[u64], changes: &[Change]) -> bool {
        matches!(changes, [change] if (change.taken == 0) == (change.parts.len() == 2))
    }
}

/// `None` where it may not fit: a heap of `u64::MAX` is worth 2^64.
fn value(heaps: &[u64]) -> Option<Grundy> {
    (!heaps.contains(&u64::MAX)).then(|| lasker::grundy(heaps))
}
