//! Greedy Nim.

use snippets::games::greedy;
use snippets::{Grundy, Play};

use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{OnHeaps, lowers_one};
use crate::games::rules::{Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "greedy",
    position: "heaps",
    rule: "take any number from a largest heap",
    example: "greedy 3 7 5",
    build: |_| built(Greedy),
}];

struct Greedy;

impl Rules for Greedy {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        greedy::moves(heaps, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Solved<Option<Vec<u64>>> {
        Ok(greedy::winning_move(heaps, play))
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(greedy::winning_moves(heaps, play, budget)?)
    }

    fn grundy(&self, heaps: &Vec<u64>, budget: u64) -> Option<Grundy> {
        greedy::grundy(heaps, budget).ok()
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let largest = heaps.iter().max()?;
        let count = heaps.iter().filter(|&size| size == largest).count();
        let rule = match (play, largest) {
            (Play::Misere, 1) => "with only 1s left, the mover loses when they are odd in number",
            _ => "the mover loses when the largest heaps are even in number",
        };
        Some(format!("{rule}, and they number {count}"))
    }
}

impl OnHeaps for Greedy {
    fn allows(&self, heaps: &[u64], changes: &[Change]) -> bool {
        lowers_one(changes) && heaps.iter().all(|&size| size <= heaps[changes[0].heap])
    }
}
