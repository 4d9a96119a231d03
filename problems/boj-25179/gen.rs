use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let top = *random.scale(1..=MOST).end();
    let any = random.magnitude(1..=MOST);
    let step = random.in_turn(&[
        1,
        any,
        any,
        any,
        top / 1000 + 1,
        top / 3,
        top / 2,
        top / 2,
        top - 1,
        top,
    ]);
    let target = random.extreme(1..=top);
    // The target is lost if it is 1 above a multiple of step + 1. Miss that by nothing, or one bit.
    let lost = target - (target - 1) % (step + 1);
    let target = match random.nim_sum(step.min(top - 1)) {
        Some(miss) if lost + miss.0 <= top => lost + miss.0,
        Some(miss) => lost + miss.0 - (step + 1),
        None => random.pick(&[target, (lost - 1).max(1)]),
    };
    print_line([target, step]);
}
