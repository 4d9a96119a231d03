use snippets::generate::{print_line, Generator};
use snippets::math::fibonacci_numbers;

/// Half of the time, a Fibonacci number or a neighbour of one.
fn number(random: &mut Generator) -> u64 {
    let top = *random.scale(1..=10u64.pow(18)).end();
    let terms = fibonacci_numbers();
    let term = random.pick(&terms[..terms.partition_point(|&term| term <= top)]);
    match random.range(0..4) {
        0 => random.value(1..=10u64.pow(18)),
        1 => random.magnitude(1..=10u64.pow(18)),
        _ => random.range(term - 1..=term + 2).clamp(1, top),
    }
}

fn main() {
    let mut random = Generator::from_args();
    let queries = random.count(1..=100_000);
    print_line([queries]);
    for _ in 0..queries {
        print_line([number(&mut random), number(&mut random)]);
    }
}
