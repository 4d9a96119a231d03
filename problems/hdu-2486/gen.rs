use snippets::games::k_fibonacci_nim::losing_heaps;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let (cases, top) = (random.count(1..=20), *random.scale(2..=100_000_000).end());
    let is_heavy = random.in_turn(&[false, false, false, true]);
    print_line([cases]);
    for _ in 0..cases {
        let k = if is_heavy {
            random.count(1..=100_000)
        } else {
            random.magnitude(1..=100_000)
        };
        let lost = losing_heaps(top, k);
        let large = lost[random.edgy(lost.len() / 2..=lost.len() - 1)];
        let n = match random.range(0..5) {
            0 | 1 => large,
            2 => random.nudge(large, 2..=top),
            // A sum of two lost heaps can need a large first move.
            3 => {
                large
                    + lost[..lost.partition_point(|&heap| heap * k < large).max(1)]
                        .last()
                        .unwrap()
            }
            _ => random.edgy(2..=top),
        };
        print_line([n.clamp(2, top), k]);
    }
}
