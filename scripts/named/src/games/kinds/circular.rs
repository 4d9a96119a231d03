//! Circular Nim.

use snippets::Play;
use snippets::games::circular::CircularNim;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::heaps::heap_count;
use crate::games::notation::on_heaps::{OnHeaps, SEVERAL_HEAPS_HELP};
use crate::games::scene::{Arrangement, Heaps};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "circular:K",
    position: "heaps, in order round the circle",
    rule: "take any numbers from K heaps that follow each other round the circle",
    example: "circular:2 3 1 4 2",
    abilities: Abilities::HEAP,
    build: |parameters| built(CircularNim::new(heap_count("K", parameters[0])?)),
}];

impl Answers for CircularNim {
    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let lost = match (heaps.len(), self.k()) {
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

impl OnHeaps for CircularNim {
    const MOVE_HELP: &str = SEVERAL_HEAPS_HELP;

    fn look(sizes: &[u64]) -> Heaps {
        Heaps {
            arrangement: Arrangement::Circle,
            ..Heaps::of_stones(sizes)
        }
    }
}
