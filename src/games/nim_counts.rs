//! How many positions of Nim are lost in normal play (Khovanova and Xiong).
//!
//! Positions are ordered and heaps may be empty. A count is `None` if it is past `u128`. The lost
//! positions of three heaps trace the [Ulam-Warburton automaton](super::ulam_warburton).
//!
//! ```
//! use snippets::games::nim_counts;
//! assert_eq!(nim_counts::with_total(3, 14), Some(27));
//! // (0, 0, 0), and (0, 1, 1) in three orders.
//! assert_eq!(nim_counts::with_total_up_to(3, 2), Some(4));
//! assert_eq!(nim_counts::with_largest(3, 1), Some(3));
//! assert_eq!(nim_counts::with_largest_up_to(4, 7), Some(512));
//! ```

use std::collections::BTreeMap;

/// The lost positions of `heaps` heaps that hold `total` objects. O(heaps² log total).
/// [Example](self).
pub fn with_total(heaps: u32, total: u64) -> Option<u128> {
    match total % 2 {
        0 => by_pairs(heaps, total / 2, true, &mut BTreeMap::new()),
        _ => Some(0),
    }
}

/// The lost positions of `heaps` heaps that hold at most `total` objects. O(heaps² log total).
/// [Example](self).
pub fn with_total_up_to(heaps: u32, total: u64) -> Option<u128> {
    by_pairs(heaps, total / 2, false, &mut BTreeMap::new())
}

/// The lost positions of `heaps` heaps whose largest has `largest` objects. O(heaps² log largest).
///
/// It is `None` wherever [`with_largest_up_to`] is, even if this count would fit. [Example](self).
pub fn with_largest(heaps: u32, largest: u64) -> Option<u128> {
    let smaller = largest
        .checked_sub(1)
        .map_or(Some(0), |below| with_largest_up_to(heaps, below));
    Some(with_largest_up_to(heaps, largest)? - smaller?)
}

/// The lost positions of `heaps` heaps of at most `largest` objects. O(heaps² log largest).
/// [Example](self).
pub fn with_largest_up_to(heaps: u32, largest: u64) -> Option<u128> {
    let mut count = u128::from(heaps % 2 == 0 || largest == 0);
    // Group by the highest bit at which some heaps drop below `largest`. Those are free from there
    // on, and one of them settles the nim-sum.
    for bit in (0..u64::BITS).rev().filter(|bit| largest >> bit & 1 == 1) {
        let (free, bounded) = (1u128 << bit, u128::from(largest % (1 << bit)) + 1);
        for kept in (0..heaps).step_by(2) {
            let ways = binomial(heaps, kept)?.checked_mul(bounded.checked_pow(kept)?)?;
            count = count.checked_add(ways.checked_mul(free.checked_pow(heaps - kept - 1)?)?)?;
        }
        if heaps % 2 == 1 {
            break;
        }
    }
    Some(count)
}

/// The lost positions with 2 `pairs` objects, or with at most as many unless `exact`: an even
/// number of heaps is odd, and the halved heaps are lost again.
fn by_pairs(heaps: u32, pairs: u64, exact: bool, memo: &mut BTreeMap<u64, u128>) -> Option<u128> {
    if pairs == 0 {
        return Some(1);
    }
    if let Some(&count) = memo.get(&pairs) {
        return Some(count);
    }
    let mut count = 0u128;
    for odd_pairs in 0..=pairs.min((heaps / 2).into()) {
        let rest = pairs - odd_pairs;
        if !exact || rest % 2 == 0 {
            let ways = binomial(heaps, 2 * odd_pairs as u32)?;
            count =
                count.checked_add(ways.checked_mul(by_pairs(heaps, rest / 2, exact, memo)?)?)?;
        }
    }
    memo.insert(pairs, count);
    Some(count)
}

fn binomial(n: u32, k: u32) -> Option<u128> {
    (1..=u128::from(k.min(n - k))).try_fold(1u128, |ways, chosen| {
        // Dividing first keeps the product from overflowing before the result does.
        let factor = u128::from(n) + 1 - chosen;
        (ways / chosen)
            .checked_mul(factor)?
            .checked_add(ways % chosen * factor / chosen)
    })
}
