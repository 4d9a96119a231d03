use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: u32 = random.count(1..=100_000);
    // A power of two has no split, and a multiple of 15 has several to choose from.
    let (power, multiple) = (1 << n.ilog2(), (n - n % 15).max(15));
    let near = n - random.range(0..n.min(100));
    print_line([random.in_turn(&[n, near, near, power, multiple])]);
}
