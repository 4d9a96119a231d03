use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=50);
    print_line([cases]);
    for _ in 0..cases {
        let n: usize = random.count(2..=500);
        print_line([n]);
        // A few rich cities make it pay to race for them, or to use up the road to them.
        let rich = random.pick(&[0.1, 0.4, 1.0]);
        let poor = random.pick(&[0, 3]);
        print_lines((0..n).map(|_| {
            let most = if random.chance(rich) { 10_000 } else { poor };
            random.edgy(0..=most)
        }));
        let (reach, hubs) = random.pick(&[(1, n), (2, n), (4, n), (n, n), (n, 3)]);
        print_lines(
            (1..n).map(|city| {
                random.range(city.max(n.saturating_sub(hubs)) + 1..=n.min(city + reach))
            }),
        );
    }
}
