//! The notation of every game whose position is a list of heaps.

use super::changes::{self, Change};
use super::{MOST_DRAWN, Word, number, positive, shortened};
use crate::games::rules::{Notation, Read, Rules};

pub(in crate::games) const SEVERAL_HEAPS_HELP: &str =
    "`2 from 1` takes 2 from heap 1, and `2 from 1, 4 from 2` lowers two heaps";

/// A game on heaps. This gives it a [`Notation`].
pub(in crate::games) trait OnHeaps: Rules<State = Vec<u64>> {
    /// The number of heaps, if it is fixed.
    const COUNT: Option<usize> = None;
    const MOVE_HELP: &str = "`2 from 1` takes 2 from heap 1, and `1 to 3` lowers heap 1 to 3";

    /// Whether `changes`, which are in the order of their heaps, are one move.
    fn allows(&self, heaps: &[u64], changes: &[Change]) -> bool;
}

impl<G: OnHeaps> Notation for G {
    fn read(&self, words: &[&str]) -> Read<Vec<u64>> {
        match G::COUNT {
            Some(count) if count != words.len() => {
                Err(format!("expected {count} numbers, not {}", words.len()))
            }
            _ => read(words),
        }
    }

    fn write(&self, heaps: &Vec<u64>) -> Vec<Word> {
        write(heaps)
    }

    fn draw(&self, heaps: &Vec<u64>) -> Vec<String> {
        draw("heap", heaps)
    }

    fn read_move(&self, heaps: &Vec<u64>, text: &str) -> Read<Vec<u64>> {
        let changes = changes::read("heap", heaps, text, |changes| self.allows(heaps, changes))?;
        Ok(changes::applied(heaps, &changes))
    }

    fn write_move(&self, from: &Vec<u64>, to: &Vec<u64>) -> String {
        changes::write("heap", from, to)
    }

    fn move_help(&self, _: &Vec<u64>) -> &'static str {
        G::MOVE_HELP
    }

    fn size(&self, heaps: &Vec<u64>) -> u128 {
        total(heaps)
    }

    fn move_cost(&self, heaps: &Vec<u64>) -> u64 {
        move_cost(heaps)
    }
}

/// Whether `changes` are a move of Nim.
pub(in crate::games) fn lowers_one(changes: &[Change]) -> bool {
    matches!(changes, [change] if change.only_lowers())
}

/// A parameter that counts heaps. Any count past those in a position means the same.
pub(in crate::games) fn heap_count(what: &str, word: &str) -> Read<usize> {
    Ok(usize::try_from(positive(what, word)?).unwrap_or(usize::MAX))
}

/// The index of the heap that is shown as this `noun` and `number`.
pub(in crate::games) fn index(noun: &str, heaps: &[u64], number: u64) -> Read<usize> {
    match number.checked_sub(1) {
        Some(index) if index < heaps.len() as u64 => Ok(index as usize),
        _ => Err(format!(
            "there is no {noun} {number}: they go from 1 to {}",
            heaps.len()
        )),
    }
}

/// One number or more.
pub(in crate::games) fn read(words: &[&str]) -> Read<Vec<u64>> {
    if words.is_empty() {
        return Err("the position is missing".to_owned());
    }
    words.iter().map(|word| number(word)).collect()
}

pub(in crate::games) fn write(heaps: &[u64]) -> Vec<Word> {
    heaps.iter().copied().map(Word::Number).collect()
}

pub(in crate::games) fn draw(noun: &str, heaps: &[u64]) -> Vec<String> {
    let width = heaps.len().min(MOST_DRAWN).to_string().len();
    let line = |(heap, &size)| format!("{noun} {:>width$}: {}", heap + 1usize, objects(size));
    shortened(heaps.iter().enumerate().map(line))
}

/// So many objects in a line, and their number.
pub(in crate::games) fn objects(count: u64) -> String {
    match count.checked_sub(MOST_DRAWN as u64 + 1) {
        None => format!("{}({count})", "o ".repeat(count as usize)),
        Some(_) => format!("o o o ... o ({count})"),
    }
}

pub(in crate::games) fn total(heaps: &[u64]) -> u128 {
    heaps.iter().map(|&size| u128::from(size)).sum()
}

pub(in crate::games) fn move_cost(heaps: &[u64]) -> u64 {
    500 + 40 * heaps.len() as u64
}
