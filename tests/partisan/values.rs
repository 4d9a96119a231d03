use std::collections::HashSet;

use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::math::Dyadic;
use snippets::partisan::{NumberUpStar, OutcomeClass, Value};
use snippets::solve::CanonicalSolver;
use snippets::{Grundy, Side};

use crate::read;
use crate::tree::{wins, Tree, SIDES};

#[test]
fn the_values_born_by_each_day_are_as_many_as_published() {
    let mut born = vec![Value::ZERO];
    for (day, count) in [(1, 4), (2, 22), (3, 1474)] {
        let mut antichains = vec![Vec::<Value>::new()];
        for &value in &born {
            let fits =
                |chain: &&Vec<Value>| chain.iter().all(|old| old.partial_cmp(&value).is_none());
            let longer = antichains
                .iter()
                .filter(fits)
                .map(|chain| [chain, &[value][..]].concat());
            antichains.extend(longer.collect_vec());
        }
        let games = iproduct!(&antichains, &antichains);
        let values = games.map(|(left, right)| Value::new(left.clone(), right.clone()));
        born = values.unique().collect();
        assert_eq!(born.len(), count);
        assert!(born.iter().all(|value| value.birthday() <= day));
    }
    let texts = HashSet::<_>::from_iter(born.iter().map(Value::to_string));
    assert_eq!(texts.len(), born.len());
    assert!(born.iter().all(|&value| read(&value.to_string()) == value));
}

#[test]
fn arithmetic_and_order_are_those_of_play() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let [a, b] = [(); 2].map(|()| Tree::random(&mut rng, 4));
        let (x, y, minus_b) = (a.value(), b.value(), b.negative());
        assert_eq!(-y, minus_b.value());
        assert_eq!(x >= y, !wins(Side::Right, &[&a, &minus_b]), "{x} and {y}");
        assert_eq!(x <= y, !wins(Side::Left, &[&a, &minus_b]), "{x} and {y}");
        assert_eq!(x + y - y, x);
        assert_eq!(x.birthday(), Tree::of(x).depth(), "{x}");
        for mover in SIDES {
            assert_eq!((x + y).outcome(mover).is_win(), wins(mover, &[&a, &b]));
            assert!(!wins(mover, &[&Tree::of(y), &minus_b]), "{y}");
        }
    }
}

#[test]
fn numbers_ups_and_nimbers_add_as_their_trees_do() {
    let numbers = [Dyadic::ZERO, Dyadic::new(-3, 1)];
    let all = iproduct!(numbers, -3..=3, 0..4).map(|(number, ups, star)| NumberUpStar {
        number,
        ups,
        star: Grundy(star),
    });
    let all = all.collect_vec();
    let mut solver = CanonicalSolver::new(|&(a, b): &(Value, Value), moves| {
        for side in SIDES {
            a.options(side)
                .into_iter()
                .for_each(|a| moves.to(side, (a, b)));
            b.options(side)
                .into_iter()
                .for_each(|b| moves.to(side, (a, b)));
        }
    });
    for (&a, &b) in iproduct!(&all, &all) {
        let sum = solver.value((a.into(), b.into()));
        assert_eq!(sum.as_number_up_star(), Some(a + b));
    }
    for plain in all {
        let tree = Tree::of(plain.into());
        assert_eq!(Value::from(plain).birthday(), tree.depth(), "{plain}");
        for mover in SIDES {
            assert_eq!(plain.outcome(mover).is_win(), wins(mover, &[&tree]));
        }
    }
}

#[test]
fn a_value_says_what_kind_it_is() {
    let classes = ["^", "-1/8", "^*", "{-1|1}"].map(|text| read(text).outcome_class());
    use OutcomeClass::*;
    assert_eq!(classes, [Left, Right, First, Second]);
    assert_eq!(read("{0|1}").as_number(), Some(Dyadic::new(1, 1)));
    assert_eq!(read("{0,*|0,*}").as_nimber(), Some(Grundy(2)));
    assert_eq!(read("3+-1").as_switch(), Some((4.into(), 2.into())));
    assert_eq!(
        (read("1*").as_number(), read("1*").as_nimber()),
        (None, None)
    );
    assert_eq!(
        (read("{1*|0}").as_switch(), read("*").as_switch()),
        (None, None)
    );
    let stops = SIDES.map(|side| read("{{5|3}|-1/2*}").stop(side));
    assert_eq!(stops, [3.into(), Dyadic::new(-1, 1)]);
}

/// The stops under `tax`, by the definition: raise the tax in small steps until they meet.
fn taxed_stops(value: Value, tax: Dyadic) -> [Dyadic; 2] {
    if let Some(number) = value.as_number() {
        return [number; 2];
    }
    let (left, right) = (value.options(Side::Left), value.options(Side::Right));
    let mut lower = Dyadic::ZERO;
    loop {
        let high = left
            .iter()
            .map(|&to| taxed_stops(to, lower)[1] - lower)
            .max()
            .unwrap();
        let low = right
            .iter()
            .map(|&to| taxed_stops(to, lower)[0] + lower)
            .min()
            .unwrap();
        if high == low || lower == tax {
            return [high, low];
        }
        lower = lower + Dyadic::new(1, 3);
    }
}

fn random_hot(rng: &mut Rng, depth: u32) -> Value {
    if depth == 0 || rng.chance(0.15) {
        return Value::from(rng.range(-4..=4i64));
    }
    let [left, right] = [1, -1].map(|gain| {
        let count = rng.range(1..=2);
        let option = |_| random_hot(rng, depth - 1) + Value::from(gain);
        Vec::from_iter((0..count).map(option))
    });
    Value::new(left, right)
}

#[test]
fn thermographs_follow_the_definition() {
    let mut rng = Rng::new(2);
    for _ in 0..150 {
        let value = random_hot(&mut rng, 2) + read(rng.pick(&["0", "*", "^"]));
        let thermograph = value.thermograph();
        for tax in [0, 3, 7, 12, 18, 29].map(|eighths| Dyadic::new(eighths, 3)) {
            let stops = SIDES.map(|side| thermograph.stop_at(side, tax));
            assert_eq!(stops, taxed_stops(value, tax), "{value} at {tax}");
            assert_eq!(stops[0] > stops[1], tax < value.temperature(), "{value}");
        }
    }
}

#[test]
fn means_add_and_a_sum_is_no_hotter_than_its_parts() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let [a, b] = [(); 2].map(|()| random_hot(&mut rng, 4));
        assert_eq!((a + b).mean(), a.mean() + b.mean(), "{a} and {b}");
        assert!((a + b).temperature() <= a.temperature().max(b.temperature()));
    }
}

#[test]
fn the_solver_finds_the_winning_moves_of_a_plain_search() {
    fn takes(mover: Side, heap: u64) -> impl Iterator<Item = u64> {
        let amounts = mover.pick([1, 4], [2, 3]).into_iter();
        amounts.filter(move |&take| take <= heap)
    }
    fn winning(mover: Side, heaps: [u64; 3]) -> impl Iterator<Item = (usize, u64)> {
        let moves =
            (0..3).flat_map(move |index| takes(mover, heaps[index]).map(move |take| (index, take)));
        moves.filter(move |&(index, take)| {
            let mut next = heaps;
            next[index] -= take;
            winning(!mover, next).next().is_none()
        })
    }
    let mut solver = CanonicalSolver::new(|&heap: &u64, moves| {
        for side in SIDES {
            takes(side, heap).for_each(|take| moves.label(take).to(side, heap - take));
        }
    });
    for (mover, a, b, c) in iproduct!(SIDES, 0..5, 0..7, 0..9) {
        let found = solver.winning_moves_in_sum(mover, [a, b, c]).into_iter();
        let found = found
            .map(|found| (found.component, found.label))
            .collect_vec();
        assert_eq!(found, winning(mover, [a, b, c]).collect_vec());
        assert_eq!(
            solver.sum([a, b, c]).outcome(mover).is_win(),
            !found.is_empty()
        );
    }
}
