//! Circular Nim.

use snippets::games::circular;
use snippets::{Grundy, Play};

use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{OnHeaps, SEVERAL_HEAPS_HELP, heap_count};
use crate::games::rules::{Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "circular:K",
    position: "heaps, in order round the circle",
    rule: "take any numbers from K heaps that follow each other round the circle",
    example: "circular:2 3 1 4 2",
    build: |parameters| built(Circular(heap_count("K", parameters[0])?)),
}];

struct Circular(usize);

impl Rules for Circular {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        circular::moves(heaps, self.0, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Option<Vec<u64>>> {
        Ok(circular::winning_move(heaps, self.0, play, budget)?)
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(circular::winning_moves(heaps, self.0, play, budget)?)
    }

    fn grundy(&self, heaps: &Vec<u64>, budget: u64) -> Option<Grundy> {
        circular::grundy(heaps, self.0, budget).ok()
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let lost = match (heaps.len(), self.0) {
            _ if play == Play::Misere => return None,
            (_, 1) => "the nim-sum is 0",
            (count, k) if k >= count => "every heap is empty",
            (count, k) if k == count - 1 => "all heaps are equal",
            (4, 2) => "opposite heaps are equal",
            (6, 3) => "each two neighbours add up to the two opposite them",
            _ => return None,
        };
        Some(format!("the mover loses when {lost}"))
    }
}

impl OnHeaps for Circular {
    const MOVE_HELP: &str = SEVERAL_HEAPS_HELP;

    fn allows(&self, heaps: &[u64], changes: &[Change]) -> bool {
        let starts_window = |first: &Change| {
            let ahead = |change: &Change| (change.heap + heaps.len() - first.heap) % heaps.len();
            changes.iter().all(|change| ahead(change) < self.0)
        };
        changes.iter().all(Change::only_lowers) && changes.iter().any(starts_window)
    }
}
