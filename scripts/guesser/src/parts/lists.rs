//! Ways to arrange a list, and to make one number of it.

use std::iter::Copied;
use std::slice::Iter;

use crate::expr::{Arrangement, Reduction, Size};
use crate::pasted;

fn items(list: &[u64]) -> Copied<Iter<'_, u64>> {
    list.iter().copied()
}

const fn arrangement(
    price: u32,
    [text, rust]: [&'static str; 2],
    sources: &'static [&'static str],
    apply: fn(&[u64]) -> Vec<u64>,
) -> Arrangement {
    Arrangement {
        text,
        rust,
        sources,
        price,
        apply,
    }
}

/// A list goes through these stages in order, and takes at most one step of each.
#[rustfmt::skip]
pub(crate) static STAGES: [&[Arrangement]; 5] = [
    &[
        arrangement(2, ["nonzero(#0)", "#0.filter(|&x| x > 0)"], &[], |list| items(list).filter(|&x| x > 0).collect()),
        arrangement(4, ["indices_of_odd(#0)", "places_of_odd(#0)"], &[pasted::PLACES_OF_ODD], |list| pasted::places_of_odd(items(list)).collect()),
        arrangement(5, ["lengths_between_zeros(#0)", "block_lengths(#0)"], &[pasted::BLOCK_LENGTHS], |list| pasted::block_lengths(items(list)).collect()),
    ],
    &[
        arrangement(2, ["sorted(#0)", "sorted(#0)"], &[pasted::SORTED], |list| pasted::sorted(items(list)).collect()),
        arrangement(3, ["sorted_distinct(#0)", "tally(#0).into_keys()"], &[pasted::TALLY], |list| pasted::tally(items(list)).into_keys().collect()),
        arrangement(3, ["multiplicities(#0)", "tally(#0).into_values()"], &[pasted::TALLY], |list| pasted::tally(items(list)).into_values().collect()),
    ],
    &[
        arrangement(2, ["differences(#0)", "gaps(#0, 0)"], &[pasted::GAPS], |list| pasted::gaps(items(list), 0).collect()),
        arrangement(3, ["empty_cells_before(#0)", "gaps(#0, 1)"], &[pasted::GAPS], |list| pasted::gaps(items(list), 1).collect()),
    ],
    &[arrangement(1, ["reversed(#0)", "#0.rev()"], &[], |list| items(list).rev().collect())],
    &[
        arrangement(2, ["items_1_3_5(#0)", "#0.step_by(2)"], &[], |list| items(list).step_by(2).collect()),
        arrangement(2, ["items_2_4_6(#0)", "#0.skip(1).step_by(2)"], &[], |list| items(list).skip(1).step_by(2).collect()),
        arrangement(2, ["without_first(#0)", "#0.skip(1)"], &[], |list| items(list).skip(1).collect()),
        arrangement(2, ["without_last(#0)", "without_last(#0)"], &[pasted::WITHOUT_LAST], |list| pasted::without_last(items(list)).collect()),
    ],
];

const fn reduction(
    price: u32,
    [name, rust]: [&'static str; 2],
    sources: &'static [&'static str],
    size: Size,
    value: fn(&[u64]) -> i128,
) -> Reduction {
    Reduction {
        name,
        rust,
        sources,
        price,
        size,
        value,
    }
}

pub(crate) static XOR: Reduction = reduction(
    1,
    ["xor", "#0.fold(0u64, |total, x| total ^ x)"],
    &[],
    Size::Item,
    |list| items(list).fold(0, |total, x| total ^ x).into(),
);

/// The printer fills in `@total`, as a large sum needs a wider type.
pub(crate) static SUM: Reduction = reduction(1, ["sum", "#0@total"], &[], Size::Total, |list| {
    items(list).map(i128::from).sum()
});

pub(crate) static COUNT: Reduction = reduction(
    1,
    ["count", "#0.count() as u64"],
    &[],
    Size::Count,
    |list| list.len() as i128,
);

pub(crate) static GREATEST: Reduction = reduction(
    2,
    ["max", "#0.max().unwrap_or(0)"],
    &[],
    Size::Item,
    |list| items(list).max().unwrap_or(0).into(),
);

pub(crate) static LEAST: Reduction = reduction(
    2,
    ["min", "#0.min().unwrap_or(0)"],
    &[],
    Size::Item,
    |list| items(list).min().unwrap_or(0).into(),
);

pub(crate) static UNEVEN_BITS_OF_3: Reduction = reduction(
    5,
    ["bits_uneven_mod_3", "uneven_bits(#0, 3)"],
    &[pasted::UNEVEN_BITS],
    Size::Item,
    |list| pasted::uneven_bits(items(list), 3).into(),
);

fn count_of(list: &[u64], wanted: Option<u64>) -> i128 {
    items(list).filter(|&x| Some(x) == wanted).count() as i128
}

fn index_of(list: &[u64], wanted: Option<u64>) -> i128 {
    items(list).position(|x| Some(x) == wanted).unwrap_or(0) as i128
}

#[rustfmt::skip]
static OTHERS: [Reduction; 14] = [
    reduction(2, ["first", "#0.next().unwrap_or(0)"], &[], Size::Item, |list| items(list).next().unwrap_or(0).into()),
    reduction(2, ["last", "#0.last().unwrap_or(0)"], &[], Size::Item, |list| items(list).next_back().unwrap_or(0).into()),
    reduction(3, ["count_of_max", "tally(#0).into_values().next_back().unwrap_or(0)"], &[pasted::TALLY], Size::Count, |list| count_of(list, items(list).max())),
    reduction(3, ["count_of_min", "tally(#0).into_values().next().unwrap_or(0)"], &[pasted::TALLY], Size::Count, |list| count_of(list, items(list).min())),
    reduction(4, ["index_of_min", "#0.zip(0u64..).min().map_or(0, |(_, index)| index)"], &[], Size::Count, |list| index_of(list, items(list).min())),
    reduction(4, ["index_of_max", "#0.map(|x| !x).zip(0u64..).min().map_or(0, |(_, index)| index)"], &[], Size::Count, |list| index_of(list, items(list).max())),
    reduction(4, ["or", "#0.fold(0u64, |total, x| total | x)"], &[], Size::Item, |list| items(list).fold(0, |total, x| total | x).into()),
    reduction(5, ["and", "#0.reduce(|total, x| total & x).unwrap_or(0)"], &[], Size::Item, |list| items(list).reduce(|total, x| total & x).unwrap_or(0).into()),
    reduction(4, ["common_divisor", "#0.fold(0, gcd)"], &[pasted::GCD], Size::Item, |list| items(list).fold(0, pasted::gcd).into()),
    reduction(4, ["mex", "sorted(#0).fold(0u64, |mex, x| mex + u64::from(x == mex))"], &[pasted::SORTED], Size::Count, |list| pasted::sorted(items(list)).fold(0, |mex, x| mex + u64::from(x == mex)).into()),
    reduction(5, ["pairs_out_of_order", "inversions(&Vec::from_iter(#0))"], &[pasted::INVERSIONS], Size::Pairs, |list| pasted::inversions(list).into()),
    reduction(5, ["descents", "Vec::from_iter(#0).windows(2).filter(|pair| pair[0] > pair[1]).count() as u64"], &[], Size::Count, |list| list.windows(2).filter(|pair| pair[0] > pair[1]).count() as i128),
    reduction(6, ["bits_uneven_mod_4", "uneven_bits(#0, 4)"], &[pasted::UNEVEN_BITS], Size::Item, |list| pasted::uneven_bits(items(list), 4).into()),
    reduction(7, ["bits_uneven_mod_5", "uneven_bits(#0, 5)"], &[pasted::UNEVEN_BITS], Size::Item, |list| pasted::uneven_bits(items(list), 5).into()),
];

pub(crate) fn reductions() -> impl Iterator<Item = &'static Reduction> {
    [&XOR, &SUM, &COUNT, &GREATEST, &LEAST, &UNEVEN_BITS_OF_3]
        .into_iter()
        .chain(&OTHERS)
}
