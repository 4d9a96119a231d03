use snippets::generate::{print_line, Generator};
use snippets::math::zeckendorf;

fn main() {
    let mut random = Generator::from_args();
    let sizes = random.scale(2..=1_000_000_000_000_000);
    let (top, any) = (*sizes.end(), random.edgy(sizes.clone()));
    let (largest, terms) = (zeckendorf(top)[0], zeckendorf(any));
    // Most numbers have a tiny last Fibonacci term, so drop some terms, often all but one.
    let some = terms[..random.range(1..=terms.len())].iter().sum();
    let two = terms.iter().take(2).sum();
    let near = random.nudge(terms[0], sizes);
    let heaps = [
        top,
        largest,
        largest - 1,
        (largest + 1).min(top),
        terms[0],
        terms[0],
        near,
        two,
        some,
        some,
    ];
    print_line([random.in_turn(&heaps).max(2)]);
}
