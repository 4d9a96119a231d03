use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=100_000);
    print_line([n, random.value(1..=1_000_000_000)]);
    let mut heaps: Vec<u64> = random.values(n, 1..=1_000_000_000);
    // Heaps that halve all the way down to 2 or 3 meet the exceptions.
    for heap in heaps.iter_mut().filter(|_| random.chance(0.2)) {
        *heap &= 3 << heap.ilog2().saturating_sub(1);
    }
    if random.chance(0.3) {
        random.pair_up(&mut heaps);
    }
    print_line(heaps);
}
