use snippets::generate::{print_line, Generator};

const TOTAL: u64 = 10_000_000;

fn main() {
    let mut random = Generator::from_args();
    let most: usize = random.count(1..=500_000);
    let top = *random.scale(1..=1_000_000u64).end();
    // Many small heaps, a few large ones, or both. The large ones cancel, so that they count.
    let mut heaps = Vec::new();
    for _ in 0..random.in_turn(&[0, 1, 3]).min(most / 3) {
        let [a, b] = [(); 2].map(|()| random.edgy(top / 2..=top));
        heaps.extend(if (1..=top).contains(&(a ^ b)) {
            vec![a, b, a ^ b]
        } else {
            vec![a, a]
        });
    }
    let mut left = TOTAL - heaps.iter().sum::<u64>();
    let highest = random.in_turn(&[1, 20, 39, 1000, 70_000]).min(top);
    while heaps.len() < most && left > 0 {
        let heap = random.range(1..=highest.min(left));
        heaps.push(heap);
        left -= heap;
    }
    let d = if random.chance(0.4) {
        10.min(heaps.len())
    } else {
        random.value(1..=10)
    };
    if heaps.len() >= d && random.chance(0.5) {
        heaps.truncate(heaps.len() / d * d);
    }
    random.shuffle(&mut heaps);
    print_line([heaps.len(), d]);
    print_line(heaps);
}
