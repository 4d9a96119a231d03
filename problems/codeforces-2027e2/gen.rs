use snippets::generate::{print_line, Generator};

/// Often at or beside a power of two, where a cap's value changes.
fn number(random: &mut Generator) -> u64 {
    // It takes a few bits to show every kind of cap, and a brute force can afford them.
    let top = (*random.scale(1..=(1u64 << 30) - 1).end()).max(4 * u64::from(random.size()));
    let power = 2 << random.range(0..=top.ilog2());
    match random.range(0..3) {
        0 => random.range(power - 2..=power + 1).clamp(1, top),
        _ => random.edgy(1..=top),
    }
}

fn main() {
    let mut random = Generator::from_args();
    let mut lengths = random.lengths(1..=10_000);
    lengths.truncate(1000);
    print_line([lengths.len()]);
    for n in lengths {
        print_line([n]);
        print_line((0..n).map(|_| number(&mut random)));
        print_line((0..n).map(|_| number(&mut random)));
    }
}
