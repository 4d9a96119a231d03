use snippets::generate::{print_line, Generator};
use snippets::math::{isqrt_u128, zeckendorf};

const MOST: u64 = i32::MAX as u64;

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..random.count(1..=10_000) {
        let any = random.value(1..=MOST);
        let fibonacci = zeckendorf(any)[0];
        let mut pair = match random.range(0..6) {
            // Neighbouring Fibonacci numbers come closest to the golden ratio, from both sides.
            0 => [
                fibonacci,
                over_golden_ratio(fibonacci) + random.range(0..=1),
            ],
            1 => [any, over_golden_ratio(any) + random.range(0..=1)],
            // Equal numbers, and quotients too large to walk through.
            2 => [any, random.pick(&[any, 1, 2, 3])],
            _ => [any, random.value(1..=MOST)],
        };
        random.shuffle(&mut pair);
        print_line(pair.map(|number| number.max(1)));
    }
    print_line([0, 0]);
}

/// Rounded down.
fn over_golden_ratio(n: u64) -> u64 {
    (isqrt_u128(5 * u128::from(n).pow(2)) as u64 - n) / 2
}
