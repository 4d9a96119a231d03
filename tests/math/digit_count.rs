use itertools::Itertools;
use snippets::math::{zeckendorf_digits, Digits};

/// A machine whose state depends on every digit and place, leading zeros among them.
fn step(state: &usize, place: usize, digit: bool) -> usize {
    (state * 3 + usize::from(digit) * (place + 1)) % 7
}

#[test]
fn counts_are_those_of_reading_each_number() {
    let systems = [
        (Digits::Binary, 64, u128::from as fn(u64) -> u128),
        (Digits::Zeckendorf, 92, zeckendorf_digits),
    ];
    for (digits, places, written) in systems {
        let mut counter = digits.counter(step, |&state| state < 3);
        for end in 0..300 {
            let start = end as usize % 7;
            let read = |number| {
                let (downwards, bits) = ((0..places).rev(), written(number));
                downwards.fold(start, |state, at| step(&state, at, bits >> at & 1 == 1))
            };
            let tally = digits.tally(end, start, step).into_iter();
            let tally = tally.map(|(state, count)| (state, count as usize));
            assert_eq!((0..end).map(read).counts(), tally.collect());
            let accepted = (0..end).filter(|&number| read(number) < 3).count();
            assert_eq!(counter.count_below(end, start), accepted as u64);
        }
    }
}

#[test]
fn the_largest_bound_loses_no_number() {
    for digits in [Digits::Binary, Digits::Zeckendorf] {
        let tally = digits.tally(u64::MAX, 0, step);
        assert_eq!(tally.values().sum::<u64>(), u64::MAX);
        let mut counter = digits.counter(step, |&state| state == 2);
        assert_eq!(counter.count_below(u64::MAX, 0), tally[&2]);
        let mut all = digits.counter(step, |_| true);
        assert_eq!(all.count_below(u64::MAX, 0), u64::MAX);
    }
}
