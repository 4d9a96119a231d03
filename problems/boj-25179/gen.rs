use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let target = random.value(1..=MOST);
    // Steps of every magnitude: one drawn evenly would rarely fit twice.
    let step = (random.value(1..=MOST) >> random.range(0..=target.ilog2())).max(1);
    let lost = target - (target - 1) % (step + 1);
    print_line([random.pick(&[target, lost, lost, (lost - 1).max(1)]), step]);
}
