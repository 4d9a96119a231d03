//! Nim.

use snippets::games::nim;
use snippets::{Grundy, Play};

use crate::games::name::{Entry, built};
use crate::games::notation::changes::Change;
use crate::games::notation::heaps::{self, OnHeaps};
use crate::games::notation::{MOST_DRAWN, joined};
use crate::games::rules::{Rules, Solved, afford};

/// The most values that a reason lists.
pub(super) const MOST_LISTED: usize = 12;

pub(super) const ENTRIES: &[Entry] = &[Entry {
    pattern: "nim",
    position: "heaps",
    rule: "take any number from one heap",
    example: "nim 3 4 5",
    build: |_| built(Nim),
}];

pub(super) struct Nim;

impl Rules for Nim {
    type State = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, visit: &mut dyn FnMut(Vec<u64>)) {
        nim::moves(heaps, |next| visit(next.to_vec()));
    }

    fn best_move(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Solved<Option<Vec<u64>>> {
        Ok(nim::winning_move(heaps, play).map(|found| after(heaps, found)))
    }

    fn best_moves(&self, heaps: &Vec<u64>, play: Play, budget: u64) -> Solved<Vec<Vec<u64>>> {
        let found = nim::winning_moves(heaps, play);
        afford(found.len(), budget)?;
        Ok(found.iter().map(|&found| after(heaps, found)).collect())
    }

    fn grundy(&self, heaps: &Vec<u64>, _: u64) -> Option<Grundy> {
        Some(nim::grundy(heaps))
    }

    fn reason(&self, heaps: &Vec<u64>, play: Play, _: u64) -> Option<String> {
        Some(sum_reason("the nim-sum", "heap", heaps, play))
    }

    fn working(&self, heaps: &Vec<u64>) -> Vec<String> {
        binary_columns(heaps)
    }
}

impl OnHeaps for Nim {
    fn allows(&self, _: &[u64], changes: &[Change]) -> bool {
        heaps::lowers_one(changes)
    }
}

/// Why a sum of parts with these Grundy values is won or lost, if they are all known.
pub(super) fn values_reason(
    values: impl IntoIterator<Item = Option<Grundy>>,
    play: Play,
) -> Option<String> {
    let values = values.into_iter().map(|value| Some(value?.0));
    let values = values.collect::<Option<Vec<_>>>()?;
    let sum = match values.len() {
        1 => "the Grundy value".to_owned(),
        ..=MOST_LISTED => format!("the XOR of the Grundy values ({})", joined(&values, ", ")),
        _ => "the XOR of the Grundy values".to_owned(),
    };
    Some(sum_reason(&sum, "heap's Grundy value", &values, play))
}

/// Bouton's argument on `values`. Their XOR is called `sum`, and each of them a `noun`.
pub(super) fn sum_reason(sum: &str, noun: &str, values: &[u64], play: Play) -> String {
    let Grundy(value) = nim::grundy(values);
    let large = values.iter().filter(|&&value| value > 1).count();
    let ones = values.iter().filter(|&&value| value == 1).count();
    match (play, large, value) {
        (Play::Misere, 0, _) => format!(
            "no {noun} exceeds 1, so the mover loses when the 1s are odd in number, and they number {ones}"
        ),
        (Play::Misere, 1, _) => {
            format!(
                "only one {noun} exceeds 1, so the mover can leave just 1s, an odd number of them"
            )
        }
        (_, _, 0) => format!("{sum} is 0, and every move changes it"),
        _ => format!("{sum} is {value}, and the move makes it 0"),
    }
}

/// `values` in binary above their nim-sum, unless they are too many to read.
pub(super) fn binary_columns(values: &[u64]) -> Vec<String> {
    if values.len() > MOST_DRAWN {
        return Vec::new();
    }
    let Grundy(sum) = nim::grundy(values);
    let largest = values
        .iter()
        .fold(sum, |largest, &value| largest.max(value));
    let (digits, bits) = (largest.to_string().len(), format!("{largest:b}").len());
    let line = |value: &u64| format!("{value:>digits$} = {value:0bits$b}");
    let footer = ["-".repeat(digits + 3 + bits), line(&sum) + "  nim-sum"];
    values.iter().map(line).chain(footer).collect()
}

fn after(heaps: &[u64], found: nim::Move) -> Vec<u64> {
    let mut next = heaps.to_vec();
    next[found.heap] = found.to;
    next
}
