use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut lengths = random.lengths(1..=200_000);
    // One long case has only one answer, so it must come often to show a fault.
    if random.in_turn(&[true, false, false, false]) {
        lengths = vec![lengths.iter().sum()];
    }
    print_line([lengths.len()]);
    for n in lengths {
        print_line([n]);
        let mut heaps = random.values(n, 1..=1_000_000_000);
        // All even is lost, and a single odd heap is the nearest win.
        if random.chance(0.8) {
            heaps.iter_mut().for_each(|heap| *heap += *heap % 2);
            let any = random.range(0..n);
            heaps[random.pick(&[0, any, any, n - 1])] -= random.pick(&[0, 0, 1]);
        }
        print_line(heaps);
    }
}
