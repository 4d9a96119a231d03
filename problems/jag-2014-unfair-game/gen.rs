use snippets::generate::{print_line, print_lines, Generator};

const MOST: u64 = 1_000_000_000;

/// How the last heap stands to the nim-sum of the others. Each is at a boundary between the winners.
#[derive(Clone)]
enum Last {
    Cancels,
    OneBitOff,
    Above(u64),
}

fn main() {
    let mut random = Generator::from_args();
    let mut n: usize = random.count(1..=100_000);
    if random.size() <= 20 {
        n = n.div_ceil(3) + 1;
    }
    let top = *random.scale(1..=MOST).end() + u64::from(random.size() <= 20) * 4;
    let weak = random.edgy(1..=top / 2);
    let strong = if random.chance(0.5) {
        weak + 1
    } else {
        random.range(weak + 1..=top)
    };
    let (hers, his, last) = random.in_turn(&[
        (weak, weak, Last::Cancels),
        (weak, weak, Last::OneBitOff),
        (strong, weak, Last::Cancels),
        (strong, weak, Last::OneBitOff),
        (strong, weak, Last::Above(weak + 1)),
        (weak, strong, Last::Cancels),
        (weak, strong, Last::OneBitOff),
        (weak, strong, Last::Above(weak)),
        (weak, strong, Last::Above(weak)),
        (weak, strong, Last::Above(weak + 1)),
    ]);

    // Small heaps that cancel in pairs, but for a few.
    let mut heaps: Vec<u64> = (1..n).map(|_| random.edgy(1..=weak)).collect();
    random.pair_up(&mut heaps[(n - 1).min(2)..]);
    let nim_sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let last = match last {
        Last::Cancels => nim_sum,
        Last::OneBitOff => nim_sum ^ 1 << random.range(weak.ilog2() * 2 / 3..=weak.ilog2()),
        Last::Above(stones) => nim_sum + stones,
    };
    heaps.push(last.clamp(1, top));
    // These stones change nothing if the limits are equal, and make a large heap if not.
    let raised = if hers == his {
        n
    } else {
        random.pick(&[0, 0, 0, 0, 1, 2])
    };
    for heap in heaps.iter_mut().take(raised) {
        *heap += (weak + 1) * random.range(0..=(top - *heap) / (weak + 1));
    }
    random.shuffle(&mut heaps);
    print_line([n as u64, hers, his]);
    print_lines(heaps);
}
