//! Greedy Nim.

use snippets::Play;
use snippets::games::greedy::GreedyNim;

use crate::games::entry::{Abilities, Entry};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::on_heaps::OnHeaps;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "greedy",
    position: "heaps",
    rule: "take any number from a largest heap",
    example: "greedy 3 7 5",
    abilities: Abilities::HEAPS,
    build: |_| built(GreedyNim),
}];

impl Answers for GreedyNim {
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

impl OnHeaps for GreedyNim {}
