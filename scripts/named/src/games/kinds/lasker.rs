//! Lasker's Nim.

use snippets::Play;
use snippets::game::Game;
use snippets::games::lasker::LaskerNim;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::on_heaps::OnHeaps;
use crate::games::reasons::values_reason;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "lasker",
    position: "heaps",
    rule: "take any number from one heap, or split one heap in two",
    example: "lasker 3 4",
    abilities: Abilities::HEAP,
    build: |_| built(LaskerNim),
}];

impl Answers for LaskerNim {
    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        values_reason(
            heaps.iter().map(|&heap| self.known_grundy(&vec![heap])),
            play,
        )
    }
}

impl OnHeaps for LaskerNim {
    const MOVE_HELP: &str = "`2 from 1` takes 2 from heap 1, and `1 into 3 4` splits it";
}
