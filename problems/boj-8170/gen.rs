use snippets::games::staircase;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10);
    print_line([cases]);
    for _ in 0..cases {
        let n = random.count(1..=1000);
        // Step i adds to i heaps, so the limit on pebbles allows few steps, or low ones.
        let filled = random.value(1..=140).min(n);
        let highest = 10_000 / (filled * (filled + 1) / 2);
        let mut steps = random.staircase(filled, 0..=highest as u64);
        steps.resize(n, 0);
        print_line([n]);
        print_line(staircase::to_sorted_row(&steps));
    }
}
