use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=5000);
    print_line([n]);
    // Large numbers cost the brute force nothing, so small inputs get them too.
    let limits = -1_000_000_000..=1_000_000_000;
    if random.chance(0.5) {
        print_line(random.values(n, limits));
    } else {
        print_line((0..n).map(|_| random.edgy(limits.clone())));
    }
}
