use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(2..=5000) - random.in_turn(&[0, 0, 1]);
    print_line([n]);
    // Large numbers cost the brute force nothing, so small inputs get them too.
    let limits = -1_000_000_000..=1_000_000_000;
    let values = random.values(n, limits.clone());
    let sign = random.in_turn(&[1, 1, -1]);
    if random.is_largest() || random.chance(0.5) {
        print_line(values.iter().map(|value| sign * value));
    } else {
        print_line((0..n).map(|_| random.edgy(limits.clone())));
    }
}
