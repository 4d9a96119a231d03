//! The counts of Nim's lost positions, and the automaton that they trace.

use std::collections::HashMap;

use itertools::Itertools;
use snippets::games::nim_counts::{with_largest, with_largest_up_to, with_total, with_total_up_to};
use snippets::games::{nim, ulam_warburton};

use crate::samples::heaps;

#[test]
fn counts_match_the_oeis() {
    type Count = fn(u32, u64) -> Option<u128>;
    let table: [(&str, Count, u32, u64, &str); 9] = [
        ("A048883", with_total, 3, 2, "1 3 3 9 3 9 9 27 3 9"),
        (
            "A130665",
            with_total_up_to,
            3,
            2,
            "1 4 7 16 19 28 37 64 67 76",
        ),
        ("A241717", with_largest, 3, 1, "1 3 3 9 3 9 15 21 3 9"),
        (
            "A236305",
            with_largest_up_to,
            3,
            1,
            "1 4 7 16 19 28 43 64 67 76",
        ),
        ("A237711", with_total, 4, 2, "1 6 7 36 13 42 43 216 49"),
        (
            "A237686",
            with_total_up_to,
            4,
            2,
            "1 7 14 50 63 105 148 364 413",
        ),
        (
            "A241522",
            with_largest_up_to,
            4,
            1,
            "1 8 21 64 89 168 301 512 561",
        ),
        (
            "A238759",
            with_total,
            5,
            2,
            "1 10 15 100 65 150 175 1000 565",
        ),
        (
            "A241523",
            with_largest_up_to,
            5,
            1,
            "1 16 61 256 421 976 2101 4096 4741",
        ),
    ];
    for (name, count, heaps, step, terms) in table {
        let ours = (0..terms.split(' ').count() as u64).flat_map(|n| count(heaps, n * step));
        assert_eq!(ours.format(" ").to_string(), terms, "{name}");
    }
}

#[test]
fn counts_match_a_listing() {
    for (count, top) in [(1, 9), (2, 9), (3, 17), (4, 9), (6, 4)] {
        let lost = heaps(count, top)
            .into_iter()
            .filter(|heaps| nim::outcome(heaps).is_loss());
        let sizes = lost
            .map(|heaps| (heaps.iter().sum(), *heaps.iter().max().unwrap()))
            .collect_vec();
        let listed =
            |fits: &dyn Fn(&&(u64, u64)) -> bool| Some(sizes.iter().filter(fits).count() as u128);
        for n in 0..=top {
            assert_eq!(with_total(count as u32, n), listed(&|size| size.0 == n));
            assert_eq!(
                with_total_up_to(count as u32, n),
                listed(&|size| size.0 <= n)
            );
            assert_eq!(with_largest(count as u32, n), listed(&|size| size.1 == n));
            assert_eq!(
                with_largest_up_to(count as u32, n),
                listed(&|size| size.1 <= n)
            );
        }
    }
}

#[test]
fn counts_are_exact_or_absent_at_the_end_of_u128() {
    assert_eq!(with_total(3, u64::MAX - 1), Some(3u128.pow(63)));
    assert_eq!(with_largest_up_to(3, 1 << 63), Some((1 << 126) + 3));
    assert_eq!(with_largest_up_to(3, u64::MAX), None);
    assert_eq!(with_largest_up_to(128, 1), Some(1 << 127));
    assert_eq!(with_largest_up_to(129, 1), None);
    assert_eq!(with_largest_up_to(2, u64::MAX), Some(1 << 64));
    assert_eq!(with_total_up_to(2, u64::MAX), Some(1 << 63));
    assert_eq!(with_total(u32::MAX, u64::MAX - 1), None);
    let heaps = u128::from(u32::MAX);
    assert_eq!(with_total(u32::MAX, 2), Some(heaps * (heaps - 1) / 2));
}

#[test]
fn the_automaton_follows_its_formulas() {
    // OEIS A147562.
    assert_eq!(
        (0..=10).map(ulam_warburton::lit_after).collect_vec(),
        [0, 1, 5, 9, 21, 25, 37, 49, 85, 89, 101]
    );
    let mut lit = 0;
    for (stage, cells) in (1..).zip(ulam_warburton::stages(64)) {
        lit += cells.len() as u128;
        assert_eq!(ulam_warburton::lit_at(stage), cells.len() as u128);
        assert_eq!(ulam_warburton::lit_after(stage), lit);
    }
}

/// A text that isomorphic trees share.
fn tree_shape<T: Copy + Eq + std::hash::Hash>(root: T, children: &HashMap<T, Vec<T>>) -> String {
    let below = children.get(&root).into_iter().flatten();
    format!(
        "({})",
        below
            .map(|&child| tree_shape(child, children))
            .sorted()
            .join("")
    )
}

#[test]
fn lost_triples_form_three_branches_of_the_automaton() {
    let depth = 24;
    let triples = heaps(2, depth)
        .into_iter()
        .map(|pair| [pair[0], pair[1], pair[0] ^ pair[1]]);
    let triples = triples.filter(|triple| triple.iter().sum::<u64>() <= 2 * depth);
    let nim_tree = triples
        .filter_map(|triple| Some((ulam_warburton::nim_parent(triple)?, triple)))
        .into_group_map();

    let stages = ulam_warburton::stages(depth as usize + 1);
    let touch = |(a, b): &((i64, i64), (i64, i64))| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
    let births = stages
        .windows(2)
        .flat_map(|two| two[0].iter().copied().cartesian_product(two[1].clone()));
    let mut automaton = births.filter(touch).into_group_map();
    automaton.get_mut(&(0, 0)).unwrap().pop();
    assert_eq!(
        tree_shape([0; 3], &nim_tree),
        tree_shape((0, 0), &automaton)
    );
}
