//! Both versions of Euclid's game.

use snippets::games::{euclid, euclid_equal};
use snippets::{Grundy, Play};

use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{OnHeaps, lowers_one};
use crate::games::rules::{Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[
    Entry {
        pattern: "euclid",
        position: "two numbers",
        rule: "take a multiple of the smaller heap from the larger, until one is empty",
        example: "euclid 25 7",
        build: |_| built(Euclid::UntilZero),
    },
    Entry {
        pattern: "euclid:equal",
        position: "two numbers",
        rule: "take a multiple of the smaller heap from the larger, until they are equal",
        example: "euclid:equal 25 7",
        build: |_| built(Euclid::UntilEqual),
    },
];

#[derive(PartialEq, Eq)]
enum Euclid {
    UntilZero,
    UntilEqual,
}

impl Rules for Euclid {
    type State = Vec<u64>;

    fn moves(&self, pair: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        let visit = |(a, b)| visit(vec![a, b]);
        match self {
            Self::UntilZero => euclid::moves(pair[0], pair[1], visit),
            Self::UntilEqual => euclid_equal::moves(pair[0], pair[1], visit),
        }
    }

    fn best_move(&self, pair: &Vec<u64>, play: Play, _: u64) -> Solved<Option<Vec<u64>>> {
        let next = match self {
            Self::UntilZero => euclid::winning_move(pair[0], pair[1], play),
            Self::UntilEqual => euclid_equal::winning_move(pair[0], pair[1], play),
        };
        Ok(next.map(|(a, b)| vec![a, b]))
    }

    fn best_moves(&self, pair: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        self.best_move(pair, play, budget).map(Vec::from_iter)
    }

    fn grundy(&self, pair: &Vec<u64>, _: u64) -> Option<Grundy> {
        Some(match self {
            Self::UntilZero => euclid::grundy(pair[0], pair[1]),
            Self::UntilEqual => euclid_equal::grundy(pair[0], pair[1]),
        })
    }

    fn reason(&self, _: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        let exception = match (self, play) {
            (Self::UntilZero, Play::Normal) => ", unless they are equal",
            (Self::UntilEqual, Play::Misere) => {
                ", but the reverse at a ratio of neighbouring Fibonacci numbers"
            }
            _ => "",
        };
        Some(format!(
            "the mover loses when the ratio of the heaps is below phi = 1.618...{exception}"
        ))
    }
}

impl OnHeaps for Euclid {
    const COUNT: Option<usize> = Some(2);
    const MOVE_HELP: &str = "`14` takes 14 from the larger heap, and `1 to 4` lowers heap 1 to 4";

    fn allows(&self, pair: &[u64], changes: &[Change]) -> bool {
        lowers_one(changes)
            && changes[0].taken.is_multiple_of(pair[1 - changes[0].heap])
            && (*self == Self::UntilZero || !changes[0].parts.is_empty())
    }
}
