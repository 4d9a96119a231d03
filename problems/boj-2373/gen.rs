use snippets::generate::{print_line, Generator};
use snippets::math::zeckendorf;

fn main() {
    let mut random = Generator::from_args();
    // Most numbers have a tiny last Fibonacci term, so drop some terms, often all but one.
    let terms = zeckendorf(random.value(2..=1_000_000));
    let kept = if random.chance(0.4) {
        1
    } else {
        random.range(1..=terms.len())
    };
    print_line([terms[..kept].iter().sum::<u64>()]);
}
