use snippets::games::staircase;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=20);
    print_line([cases]);
    for _ in 0..cases {
        let n = if random.chance(0.5) {
            random.count(1..=1000)
        } else {
            random.value(1..=1000)
        };
        let gaps = random.staircase(n, 0..=10_000 / n as u64 - 1);
        let empty_before = staircase::to_sorted_row(&gaps);
        let mut cells: Vec<u64> = (1..)
            .zip(empty_before)
            .map(|(rank, empty)| rank + empty)
            .collect();
        random.shuffle(&mut cells);
        print_line([n]);
        print_line(cells);
    }
}
