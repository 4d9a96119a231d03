use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut n = random.count(1..=2000);
    let least = random.magnitude(1..=n);
    let mut most = random.edgy(least..=n);
    // Only where the centre cannot be taken may the second player win.
    if random.chance(0.6) {
        most = least;
        n -= u64::from(n > least && (n - least) % 2 == 0);
    }
    print_line([n, least, most, random.range(0..1_000_000)]);
}
