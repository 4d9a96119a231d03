use itertools::{iproduct, Itertools};
use snippets::games::{nim, staircase};
use snippets::generate::Generator;
use snippets::{Grundy, Outcome};

#[test]
fn a_scaled_range_grows_from_tiny_to_whole() {
    for top in [1, 8, 100, 5000, 1_000_000_000, u64::MAX] {
        let tops = (1..=100).map(|size| *Generator::new(0, size).scale(1..=top).end());
        let tops = tops.collect_vec();
        assert!(tops.windows(2).all(|pair| pair[0] <= pair[1]), "{tops:?}");
        assert!(
            tops[0] <= 4 && tops[19] <= 23 && tops[99] == top,
            "{tops:?}"
        );
        assert_eq!(Generator::new(top, 100).count(1..=top), top);
    }
    assert_eq!(Generator::new(0, 1).scale(i64::MIN..=i64::MAX), -3..=3);
}

#[test]
fn values_keep_their_limits_and_reach_both_ends() {
    let limits = -1_000_000_000..=1_000_000_000;
    let values = (0..20).flat_map(|seed| Generator::new(seed, 100).values(100, limits.clone()));
    assert_eq!(values.minmax().into_option(), Some(limits.into_inner()));
}

#[test]
fn magnitudes_have_every_number_of_digits() {
    let mut random = Generator::new(1, 100);
    let digits = (0..300).map(|_| random.magnitude(1..=999_999_999).ilog10() + 1);
    itertools::assert_equal(digits.sorted().dedup(), 1..=9);
    assert_eq!(random.magnitude(7..=7), 7);
}

#[test]
fn pairing_up_leaves_at_most_one_part_alone() {
    for count in 0..9 {
        let mut parts = (0..count).collect_vec();
        Generator::new(1, 1).pair_up(&mut parts);
        let copies = parts.iter().counts().into_values();
        assert_eq!(copies.filter(|&copies| copies != 2).count(), count % 2);
    }
}

#[test]
fn distinct_values_can_fill_their_range() {
    let values = Generator::new(1, 1).distinct(50, 1..=50);
    itertools::assert_equal(values.into_iter().sorted(), 1..=50);
}

#[test]
fn heaps_give_both_winners_within_their_limits() {
    for (count, size) in iproduct!([2, 3, 101], [1, 50, 100]) {
        let lists = (0..60).map(|seed| Generator::new(seed, size).heaps(count, 1..=1_000_000_000));
        let lost = lists
            .inspect(|heaps| assert!(heaps.iter().all(|heap| (1..=1_000_000_000).contains(heap))))
            .filter(|heaps| nim::outcome(heaps).is_loss());
        assert!((15..55).contains(&lost.count()));
    }
}

#[test]
fn losing_heaps_cancel_under_any_values() {
    let mut random = Generator::new(1, 100);
    for grundy in [|heap| Grundy(heap % 7), |heap| Grundy(heap * 3)] {
        let heaps = random.losing_heaps(10, 1..=1 << 40, grundy).unwrap();
        assert_eq!(heaps.into_iter().map(grundy).sum::<Grundy>(), Grundy::ZERO);
    }
    assert_eq!(random.losing_heaps(1, 1..=9, Grundy), None);
}

fn is_connected(vertices: usize, edges: &[(usize, usize)]) -> bool {
    let mut parts = (0..vertices).collect_vec();
    for &(a, b) in edges {
        let (from, to) = (parts[a], parts[b]);
        parts
            .iter_mut()
            .filter(|part| **part == from)
            .for_each(|part| *part = to);
    }
    parts.iter().all_equal()
}

#[test]
fn graphs_are_simple_and_have_the_edges_asked_for() {
    let mut random = Generator::new(1, 1);
    for (vertices, edges) in iproduct!(0..9usize, 0..60) {
        let (spanning, pairs) = (vertices.saturating_sub(1), (0..vertices).sum());
        let check = |list: Vec<(usize, usize)>, expected: usize| {
            assert!(list.iter().all(|&(a, b)| a != b && a.max(b) < vertices));
            assert!(list.iter().all_unique() && list.len() == expected);
        };
        let sorted = |list: Vec<(usize, usize)>| {
            list.into_iter()
                .map(|(a, b)| (a.min(b), a.max(b)))
                .collect()
        };
        let (tree, connected) = (
            random.tree(vertices),
            random.connected_graph(vertices, edges),
        );
        assert!(is_connected(vertices, &tree) && is_connected(vertices, &connected));
        check(sorted(tree), spanning);
        check(sorted(connected), edges.clamp(spanning, pairs));
        check(sorted(random.graph(vertices, edges)), edges.min(pairs));
        check(random.digraph(vertices, edges), edges.min(2 * pairs));
    }
}

#[test]
fn lengths_are_positive_and_use_up_the_total() {
    let all = (0..40).map(|seed| Generator::new(seed, 100).lengths(1..=1000));
    let all = all.collect_vec();
    for lengths in &all {
        assert!(!lengths.contains(&0));
        assert_eq!(lengths.iter().sum::<usize>(), 1000);
    }
    let cases = all.iter().map(Vec::len).minmax().into_option();
    assert_eq!(cases, Some((1, 1000)));
}

#[test]
fn rare_losses_come_up_half_of_the_time() {
    let outcome = |heap| Outcome::win_if(heap % 100 != 37);
    let heaps = (0..200).map(|seed| Generator::new(seed, 100).heap_by(1..=10_000, outcome));
    let lost = heaps.filter(|&heap| outcome(heap).is_loss()).count();
    assert!((70..130).contains(&lost), "{lost}");
    // An outcome that never comes up still ends with a position.
    for seed in 0..10 {
        assert_eq!(Generator::new(seed, 1).heap_by(5..=5, outcome), 5);
    }
}

#[test]
fn staircases_have_both_winners() {
    for count in [6, 7] {
        let all = (0..200).map(|seed| Generator::new(seed, 100).staircase(count, 0..=1 << 30));
        let all = all.inspect(|steps| assert_eq!(steps.len(), count));
        let lost = all
            .filter(|steps| staircase::outcome(steps).is_loss())
            .count();
        assert!((70..140).contains(&lost), "{lost}");
    }
}

#[test]
fn heap_runs_keep_their_limits_and_have_both_winners() {
    for (size, most) in iproduct!([1, 100], [5, 10_000_000_000_000_000]) {
        let mut lost = 0;
        for seed in 0..200 {
            let runs = Generator::new(seed, size).heap_runs(9, most);
            assert!((7..=9).contains(&runs.len()));
            let mut sum = Grundy::ZERO;
            for (first, length) in runs {
                assert!((1..=most).contains(&first) && (1..=most).contains(&length));
                sum ^= nim::range_grundy(first..first + length);
            }
            lost += usize::from(sum == Grundy::ZERO);
        }
        assert!((70..140).contains(&lost), "{lost}");
    }
}

/// What `draw` gives for the seeds of the hidden tests of full size.
fn full_round<T>(mut draw: impl FnMut(&mut Generator) -> T) -> Vec<T> {
    Vec::from_iter((81..=100).map(|seed| draw(&mut Generator::new(seed, 100))))
}

#[test]
fn a_round_of_seeds_shares_out_each_choice_and_in_its_own_order() {
    let choices = full_round(|random| [(); 2].map(|()| random.in_turn(&[0, 1, 2, 3])));
    for nth in 0..2 {
        let counts = choices.iter().map(|choices| choices[nth]).counts();
        assert_eq!(counts.into_values().collect_vec(), [5; 4]);
    }
    assert!(choices.iter().unique().count() > 8);
    for seed in [0, u64::MAX] {
        assert_eq!(Generator::new(seed, 1).in_turn(&[7]), 7);
    }
}

#[test]
fn heaps_miss_a_loss_by_the_highest_bit_and_by_the_lowest() {
    for count in [2, 3, 100] {
        let sums = full_round(|random| nim::grundy(random.heaps(count, 1..=1_000_000_000)).0);
        assert!([0, 1, 1 << 29].iter().all(|sum| sums.contains(sum)));
    }
    let sums = full_round(|random| {
        let runs = random.heap_runs(9, 1 << 50).into_iter();
        let values = runs.map(|(first, length)| nim::range_grundy(first..first + length));
        values.sum::<Grundy>()
    });
    assert!(sums.contains(&Grundy(1 << 50)));
}

#[test]
fn a_round_reaches_the_limits() {
    let numbers = full_round(|random| random.extreme(-5..=1_000_000));
    assert!([-5, 999_999, 1_000_000].iter().all(|n| numbers.contains(n)));
    let outcome = |heap| Outcome::win_if(heap % 100 != 37);
    let heaps = full_round(|random| random.heap_by(1..=1_000_000, outcome));
    assert!(heaps.contains(&1_000_000) && heaps.contains(&999_937));
    let lists = full_round(|random| random.values(50, 0..=1_000_000));
    assert!(lists.iter().any(|list| list.iter().all(|&n| n >= 999_999)));
    assert!(lists.iter().any(|list| list.iter().all(|n| n % 65536 == 0)));
}

#[test]
fn a_nudge_changes_one_bit_or_one_stone_within_the_range() {
    let mut random = Generator::new(1, 100);
    for (value, _) in iproduct!(3..=40, 0..9) {
        let near = random.nudge(value, 3..=40);
        assert!((3..=40).contains(&near));
        assert!((near ^ value).is_power_of_two() || near.abs_diff(value) == 1);
    }
    assert_eq!(random.nudge(0, 0..=0), 0);
}
