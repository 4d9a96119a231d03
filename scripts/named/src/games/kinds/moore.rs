//! Moore's Nim.

use snippets::games::moore;
use snippets::{Grundy, Play};

use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{OnHeaps, SEVERAL_HEAPS_HELP, heap_count};
use crate::games::rules::{Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "moore:K",
    position: "heaps",
    rule: "take any numbers from 1 to K heaps",
    example: "moore:2 3 4 5",
    build: |parameters| built(Moore(heap_count("K", parameters[0])?)),
}];

struct Moore(usize);

impl Rules for Moore {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        moore::moves(heaps, self.0, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Solved<Option<Vec<u64>>> {
        Ok(moore::winning_move(heaps, self.0, play))
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(moore::winning_moves(heaps, self.0, play, budget)?)
    }

    fn grundy(&self, heaps: &Vec<u64>, budget: u64) -> Option<Grundy> {
        moore::grundy(heaps, self.0, budget).ok()
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let cycle = self.0 as u128 + 1;
        let large = heaps.iter().filter(|&&size| size > 1).count();
        Some(if play == Play::Misere && large <= self.0 {
            format!("the mover loses when only 1s are left, one more than a multiple of {cycle}")
        } else {
            format!("the mover loses when each bit is set in a multiple of {cycle} heaps")
        })
    }
}

impl OnHeaps for Moore {
    const MOVE_HELP: &str = SEVERAL_HEAPS_HELP;

    fn allows(&self, _: &[u64], changes: &[Change]) -> bool {
        changes.len() <= self.0 && changes.iter().all(Change::only_lowers)
    }
}
