//! The Ulam-Warburton automaton: stage 1 lights one cell of the square grid, and each later stage
//! lights the dark cells that have exactly one lit neighbour.
//!
//! Three of its four branches form the same tree as the lost positions of three-heap Nim do under
//! [`nim_parent`] (Khovanova and Xiong).
//!
//! ```
//! use snippets::games::ulam_warburton;
//! assert_eq!(ulam_warburton::stages(2)[1], [(-1, 0), (0, -1), (0, 1), (1, 0)]);
//! assert_eq!(ulam_warburton::lit_at(4), 12);
//! assert_eq!(ulam_warburton::lit_after(8), 85);
//! assert_eq!(ulam_warburton::nim_parent([1, 2, 3]), Some([0, 2, 2]));
//! ```

use rustc_hash::FxHashSet;

/// The rules: the cells that each of the first `count` stages lights, sorted. O(count² log count).
/// [Example](self).
pub fn stages(count: usize) -> Vec<Vec<(i64, i64)>> {
    let around = |(x, y): (i64, i64)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    let mut lit = FxHashSet::default();
    let grow = |newest: &Vec<(i64, i64)>| {
        lit.extend(newest.iter().copied());
        let mut born = Vec::from_iter(newest.iter().copied().flat_map(around));
        born.retain(|&cell| {
            let lit_neighbours = around(cell).into_iter().filter(|other| lit.contains(other));
            !lit.contains(&cell) && lit_neighbours.count() == 1
        });
        born.sort_unstable();
        Some(born)
    };
    std::iter::successors(Some(vec![(0, 0)]), grow)
        .take(count)
        .collect()
}

/// The number of cells that `stage` lights. O(1). [Example](self).
pub fn lit_at(stage: u32) -> u128 {
    match stage {
        0 | 1 => stage.into(),
        _ => 4 * 3u128.pow((stage - 1).count_ones() - 1),
    }
}

/// The number of cells that are lit after `stage`. O(log stage). [Example](self).
pub fn lit_after(stage: u32) -> u128 {
    // The sum of 3 to the number of bits, over the numbers below `stage`.
    let bits = (0..u32::BITS).filter(|bit| stage >> bit & 1 == 1);
    let sum = bits.fold(0, |lower, bit| 4u128.pow(bit) + 3 * lower);
    sum + sum / 3
}

/// The one lost position of Nim that taking 1 from two of these heaps reaches, or `None` if they
/// are empty or not lost. O(1). [Example](self).
pub fn nim_parent(heaps: [u64; 3]) -> Option<[u64; 3]> {
    let [a, b, c] = heaps;
    let bit = (a | b | c).trailing_zeros();
    (a ^ b == c && bit < u64::BITS).then(|| heaps.map(|size| size - (size >> bit & 1)))
}
