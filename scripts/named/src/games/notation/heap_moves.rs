//! The notation of heaps, for a game outside the catalogue whose positions may or may not be heaps.

use super::{changes, heaps};
use crate::games::error::Read;

/// The lines of a picture of `heaps`.
pub fn draw(heaps: &[u64]) -> Vec<String> {
    heaps::draw("heap", heaps)
}

/// The position after a move such as `2 from 1`. `after` makes it of the heaps that are left, if that
/// is legal.
pub fn read<P>(heaps: &[u64], text: &str, after: impl Fn(Vec<u64>) -> Option<P>) -> Read<P> {
    changes::read("heap", heaps, text, |changes| {
        after(changes::applied(heaps, changes))
    })
}

/// The move between two positions, if it lowers heaps or splits one in two.
pub fn write(from: &[u64], to: &[u64]) -> Option<String> {
    if from.len() == to.len() {
        let is_lower = from != to && from.iter().zip(to).all(|(from, to)| to <= from);
        return is_lower.then(|| changes::write("heap", from, to));
    }
    let heap = from.iter().zip(to).position(|(from, to)| from != to)?;
    let (parts, rest) = to[heap..].split_at_checked(2)?;
    let fits = !parts.contains(&0) && heaps::total(parts) <= from[heap].into();
    (fits && *rest == from[heap + 1..]).then(|| changes::write_one("heap", heap, from[heap], parts))
}
