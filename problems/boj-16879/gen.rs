use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=300_000);
    // The Grundy values are chosen first, as Nim heaps, then for each a cell that has it.
    let values = random.heaps(n, 0..=3071);
    print_line([n]);
    print_lines(values.into_iter().map(|value| {
        let cell = |x: u64| (x, 3 * ((value / 3) ^ (x / 3)) + (value + 2 * x) % 3);
        let cells = [random.value(0..=2999), 0, 1536].map(cell);
        let (x, y) = cells.into_iter().find(|&(_, y)| y < 3000).unwrap();
        format!("{x} {y}")
    }));
}
