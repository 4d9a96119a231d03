use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let (cases, top) = (random.count(1..=1000), *random.scale(1..=MOST).end());
    print_line([cases]);
    for _ in 0..cases {
        let large = random.magnitude(1..=MOST);
        let gap = random.magnitude(0..=MOST).min(large - 1);
        let small = large - gap;
        // The larger number wins only from a remainder that is a multiple of the gap.
        let left = gap * random.edgy(0..=(large - 1) / gap.max(1));
        let (p, q, n) = match random.range(0..5) {
            0 | 1 => (
                large,
                small,
                left + large * random.edgy(0..=(top - left) / large),
            ),
            2 => (small, large, (left + gap).min(top)),
            3 => (small, large, random.value(1..=MOST)),
            _ => (large, random.value(1..=MOST), random.value(1..=MOST)),
        };
        let near = random.nudge(n, 1..=top);
        print_line([p, q, random.pick(&[n, n, near]).max(1)]);
    }
}
