use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10_000);
    print_line([cases]);
    for _ in 0..cases {
        let n: u64 = random.value(1..=1_000_000_000);
        let power_of_two = 1 << random.range(0..=n.ilog2());
        // Even numbers that rounding, or a look at the lowest bit, takes for a power of two.
        let near = 2 * random.nudge(power_of_two / 2, 1..=n.div_ceil(2)).max(1);
        print_line([random.pick(&[n, n, power_of_two, near])]);
    }
}
