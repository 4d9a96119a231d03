use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=50);
    print_line([cases]);
    for _ in 0..cases {
        let n = random.count(2..=1000) - random.in_turn(&[0, 0, 1]);
        // Large numbers cost the brute force nothing, so small inputs get them too.
        let least = random.in_turn(&[1, 1, 1, 9_999]);
        print_line([n]);
        print_line((0..n).map(|_| random.edgy(least..=10_000)));
    }
}
