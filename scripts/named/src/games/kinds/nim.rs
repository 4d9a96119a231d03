//! Nim.

use snippets::Play;
use snippets::games::nim::Nim;

use crate::games::entry::{Abilities, Entry, Figure};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::on_heaps::OnHeaps;
use crate::games::reasons::{binary_columns, sum_reason};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "nim",
    position: "heaps",
    rule: "take any number from one heap",
    example: "nim 3 4 5",
    abilities: Abilities {
        figure: Figure::NimTree,
        ..Abilities::HEAP
    },
    build: |_| built(Nim),
}];

impl Answers for Nim {
    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        Some(sum_reason("the nim-sum", "heap", heaps, play))
    }

    fn working(&self, heaps: &Vec<u64>) -> Vec<String> {
        binary_columns(heaps)
    }
}

impl OnHeaps for Nim {}
