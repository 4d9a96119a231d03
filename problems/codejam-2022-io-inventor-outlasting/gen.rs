use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        // The brute force is exponential in the area, so the size scales that, not the sides.
        let area: usize = random.count(4..=200);
        let short = random.edgy(1..=area.min(14));
        let mut sides = [short, (area / short).min(100)];
        random.shuffle(&mut sides);
        print_line(sides);
        let cells = random.pick(&["X", "XXX.", "X.", "X...", "X..................."]);
        print_lines((0..sides[0]).map(|_| random.string(sides[1], cells)));
    }
}
