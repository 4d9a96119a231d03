//! Positions that are a list of heaps.

use super::text::{MOST_DRAWN, Word, number, positive, shortened};
use crate::games::error::Read;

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
