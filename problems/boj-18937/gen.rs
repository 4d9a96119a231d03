use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    // The brute force is exponential in the rows, so small inputs have at most three.
    let n = if random.size() <= 10 {
        random.range(1..=3)
    } else {
        random.count(1..=100_000)
    };
    let gaps = random.heaps(n, 1..=10u64.pow(18) - 2);
    print_line([n]);
    print_line(gaps.iter().map(|gap| gap + 2));
    print_line([random.in_turn(&["Whiteking", "Blackking"])]);
}
