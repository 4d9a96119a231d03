use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area: usize = random.count(1..=10_000);
    let rows = random.range(area.div_ceil(100)..=area.div_ceil(3).min(100));
    let columns = area / rows;
    print_line([rows, columns]);
    // An open maze of even area is the usual way to LOSE.
    let cells = random.in_turn(&[".", ".#", "...#", "...#", ".........#"]);
    print_lines((0..rows).map(|_| random.string(columns, cells)));
}
