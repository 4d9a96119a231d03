use snippets::generate::{print_line, Generator};
use snippets::math::mex;

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=100_000);
    let k = 2 * random.extreme(random.scale(1..=500_000_000)) - random.in_turn(&[0, 1, 1]);
    let wanted = random.nim_sum(2);
    let mut heaps: Vec<u64> = random.values(n, 1..=1_000_000_000);
    // Heaps that halve all the way down to 2 or 3 meet the exceptions.
    for heap in heaps.iter_mut().filter(|_| random.chance(0.2)) {
        *heap &= 3 << heap.ilog2().saturating_sub(1);
    }
    // Values are below 3, so two small heaps make any total.
    if let (Some(wanted), [first, second, rest @ ..]) = (wanted, &mut heaps[..]) {
        let excess = rest
            .iter()
            .fold(wanted.0, |sum, &heap| sum ^ value(heap, k));
        let worth = |wanted| (1..=5).find(|&heap| value(heap, k) == wanted).unwrap();
        (*first, *second) = (worth(excess & 1), worth(excess & 2));
    }
    random.shuffle(&mut heaps);
    print_line([n as u64, k]);
    print_line(heaps);
}

fn value(heap: u64, k: u64) -> u64 {
    match heap {
        0 => 0,
        1 | 3 => mex([value(heap - 1, k)]),
        _ if heap % 2 == 1 => 0,
        _ => mex([value(heap - 1, k), k % 2 * value(heap / 2, k)]),
    }
}
