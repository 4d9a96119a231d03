//! Wythoff's game, on any number of heaps.

use snippets::games::{wythoff, wythoff_heaps};
use snippets::{Grundy, Play};

use super::nim::sum_reason;
use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{OnHeaps, lowers_one};
use crate::games::rules::{Rules, Solved};

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "wythoff",
    position: "heaps",
    rule: "take any number from one heap, or the same from every heap",
    example: "wythoff 10 9",
    build: |_| built(Wythoff),
}];

struct Wythoff;

impl Rules for Wythoff {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        wythoff_heaps::moves(heaps, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Option<Vec<u64>>> {
        Ok(wythoff_heaps::winning_move(heaps, play, budget)?)
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        Ok(wythoff_heaps::winning_moves(heaps, play, budget)?)
    }

    fn grundy(&self, heaps: &Vec<u64>, budget: u64) -> Option<Grundy> {
        wythoff_heaps::grundy(heaps, budget).ok()
    }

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

    fn allows(&self, heaps: &[u64], changes: &[Change]) -> bool {
        let is_alike = |change: &Change| change.only_lowers() && change.taken == changes[0].taken;
        lowers_one(changes) || (changes.len() == heaps.len() && changes.iter().all(is_alike))
    }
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
