//! Both versions of Euclid's game.

use snippets::Play;
use snippets::games::euclid::{Euclid, Pair};
use snippets::games::euclid_equal::EuclidEqual;

use crate::games::entry::{Abilities, Entry, Figure};
use crate::games::erased::built;
use crate::games::interface::Answers;
use crate::games::notation::on_heaps::OnHeaps;

const ABILITIES: Abilities = Abilities {
    one_heap: None,
    figure: Figure::GoldenLines,
    ..Abilities::HEAPS
};

const MOVE_HELP: &str = "`14` takes 14 from the larger heap, and `1 to 4` lowers heap 1 to 4";

const THEOREM: &str = "the mover loses when the ratio of the heaps is below phi = 1.618...";

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "euclid",
        position: "two numbers",
        rule: "take a multiple of the smaller heap from the larger, until one is empty",
        example: "euclid 25 7",
        abilities: ABILITIES,
        build: |_| built(Euclid),
    },
    Entry {
        pattern: "euclid:equal",
        position: "two numbers",
        rule: "take a multiple of the smaller heap from the larger, until they are equal",
        example: "euclid:equal 25 7",
        abilities: ABILITIES,
        build: |_| built(EuclidEqual),
    },
];

impl Answers for Euclid {
    fn reason(&self, _: &Pair, play: Play, _: u64) -> Option<String> {
        Some(match play {
            Play::Normal => format!("{THEOREM}, unless they are equal"),
            Play::Misere => THEOREM.to_owned(),
        })
    }
}

impl Answers for EuclidEqual {
    fn reason(&self, _: &Pair, play: Play, _: u64) -> Option<String> {
        Some(match play {
            Play::Normal => THEOREM.to_owned(),
            Play::Misere => {
                format!("{THEOREM}, but the reverse at a ratio of neighbouring Fibonacci numbers")
            }
        })
    }
}

impl OnHeaps for Euclid {
    const MOVE_HELP: &str = MOVE_HELP;
}

impl OnHeaps for EuclidEqual {
    const MOVE_HELP: &str = MOVE_HELP;
}
