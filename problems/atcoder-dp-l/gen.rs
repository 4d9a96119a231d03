use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=3000) - random.in_turn(&[0, 1]);
    let mut row = random.values(n.max(1), 1..=1_000_000_000);
    // With every other number small, one player gets all the large ones.
    if random.in_turn(&[true, false, false]) {
        row.iter_mut().step_by(2).for_each(|number| *number = 1);
    }
    print_line([row.len()]);
    print_line(row);
}
