use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let count = random.count(1..=100_000);
    let quarries = random.heap_runs(count, 10_000_000_000_000_000);
    print_line([quarries.len()]);
    for (first, heaps) in quarries {
        print_line([first, heaps]);
    }
}
