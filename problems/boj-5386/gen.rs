use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10_000);
    print_line([cases]);
    for _ in 0..cases {
        let base = random.value(1..=100);
        let coins = random.value(1..=1_000_000_000);
        // Just below a multiple of base + 1, taking one coin may not be enough.
        let below_multiple = (coins - coins % (base + 1) - 1).max(1);
        print_line([random.pick(&[coins, coins, below_multiple]), base]);
    }
}
