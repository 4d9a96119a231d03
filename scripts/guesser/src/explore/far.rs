//! Tests a conjecture at one position by its moves alone, with no table.
//!
//! A Grundy value is the least number that no move reaches, and a position is won just if some move
//! reaches a loss. If the conjecture breaks that, it is wrong there or one move on.

use data::Meaning;

/// Whether the conjectured `value` is possible, given the conjectured values of the parts that each
/// move leaves. `None` is a part that it says nothing about.
///
/// `is_normal` tells that a position with no move is lost.
pub(super) fn is_consistent(
    value: i128,
    moves: &[Vec<Option<i128>>],
    meaning: Meaning,
    is_normal: bool,
) -> bool {
    let reached = |parts: &Vec<Option<i128>>| match (meaning, &parts[..]) {
        (Meaning::Outcomes, []) => Some((!is_normal).into()),
        (Meaning::Outcomes, &[only]) => only,
        // Outcomes do not add up.
        (Meaning::Outcomes, _) => None,
        _ => parts.iter().try_fold(0, |total, &part| Some(total ^ part?)),
    };
    let mut known: Vec<_> = moves.iter().filter_map(reached).collect();
    let unknown = (moves.len() - known.len()) as i128;
    known.sort_unstable();
    known.dedup();
    match (meaning, value) {
        (Meaning::Outcomes, _) if moves.is_empty() => (value == 0) == is_normal,
        (Meaning::Outcomes, 1) => unknown > 0 || known.contains(&0),
        _ => {
            let smaller = known
                .iter()
                .filter(|other| (0..value).contains(other))
                .count();
            value >= 0 && !known.contains(&value) && smaller as i128 + unknown >= value
        }
    }
}
