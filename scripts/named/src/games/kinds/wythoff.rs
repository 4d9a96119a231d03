//! Wythoff's game, on any number of heaps.

use snippets::Play;
use snippets::games::wythoff;
use snippets::games::wythoff_heaps::Wythoff;

use crate::games::entry::{Abilities, Entry, Figure};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::on_heaps::OnHeaps;
use crate::games::reasons::sum_reason;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "wythoff",
    position: "heaps",
    rule: "take any number from one heap, or the same from every heap",
    example: "wythoff 10 9",
    abilities: Abilities {
        figure: Figure::WythoffTable,
        ..Abilities::HEAPS
    },
    build: |_| built(Wythoff),
}];

impl Answers for Wythoff {
    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let as_nim = |why| {
            format!(
                "{why} Nim: {}",
                sum_reason("the nim-sum", "heap", heaps, play)
            )
        };
        match *heaps.as_slice() {
            [a, b] => Some(pair_reason(a.abs_diff(b), play)),
            _ if heaps.contains(&0) => Some(as_nim("with an empty heap it is")),
            _ if heaps.len() % 2 == 1 && play == Play::Normal => {
                Some(as_nim("an odd number of heaps plays as"))
            }
            _ => None,
        }
    }
}

impl OnHeaps for Wythoff {
    const MOVE_HELP: &str = "`2 from 1` takes 2 from heap 1, and `2 from all` from every heap";
}

fn pair_reason(difference: u64, play: Play) -> String {
    match (play, difference, wythoff::losing_pair(difference)) {
        (Play::Misere, 0 | 1, _) => {
            "in misere play (0, 1) and (2, 2) are lost, in place of (0, 0) and (1, 2)".to_owned()
        }
        (.., Some(pair)) => format!(
            "a pair is lost when its smaller heap is floor(difference * phi), \
             which for a difference of {difference} is only {pair:?}"
        ),
        _ => "a pair is lost when its smaller heap is floor(difference * phi)".to_owned(),
    }
}
