use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let target = random.value(1..=MOST);
    let step = random.magnitude(1..=MOST);
    let lost = target - (target - 1) % (step + 1);
    print_line([random.pick(&[target, lost, lost, (lost - 1).max(1)]), step]);
}
