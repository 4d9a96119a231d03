//! Moore's Nim.

use snippets::Play;
use snippets::games::moore::MooreNim;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::heaps::heap_count;
use crate::games::notation::on_heaps::{OnHeaps, SEVERAL_HEAPS_HELP};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "moore:K",
    position: "heaps",
    rule: "take any numbers from 1 to K heaps",
    example: "moore:2 3 4 5",
    abilities: Abilities::HEAPS,
    build: |parameters| heap_count("K", parameters[0]).and_then(|k| built(MooreNim { k })),
}];

impl Answers for MooreNim {
    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let cycle = self.k as u128 + 1;
        let large = heaps.iter().filter(|&&size| size > 1).count();
        Some(if play == Play::Misere && large <= self.k {
            format!("the mover loses when only 1s are left, one more than a multiple of {cycle}")
        } else {
            format!("the mover loses when each bit is set in a multiple of {cycle} heaps")
        })
    }
}

impl OnHeaps for MooreNim {
    const MOVE_HELP: &str = SEVERAL_HEAPS_HELP;
}
