use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=100);
    // Choose the Grundy values first, then for each an odd or an even heap that has it.
    let values = random.heaps(n, 0..=1_073_499_999);
    let heap_worth = |value| {
        if value > 0 && random.chance(0.5) {
            2 * value - 1
        } else {
            2 * value + 2
        }
    };
    let mut heaps: Vec<u64> = values.into_iter().map(heap_worth).collect();
    if heaps.iter().all(|&heap| heap == 2) {
        heaps[0] = 1;
    }
    print_line([n]);
    print_line(heaps);
}
