use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let [height, width]: [usize; 2] = [(); 2].map(|()| random.count(1..=20));
    print_line([height, width]);
    if random.in_turn(&[true, false, false, false]) {
        // Free cells that share no line all get played, so an even number of them is lost.
        let free = random.distinct(height.min(width) / 2 * 2, 0..=width - 1);
        let cell = |row, column| {
            if free.get(row) == Some(&column) {
                '.'
            } else {
                'X'
            }
        };
        print_lines(
            (0..height).map(|row| String::from_iter((0..width).map(|column| cell(row, column)))),
        );
    } else {
        let cells = random.in_turn(&[".", ".......X", "..X", ".X", ".XXX"]);
        print_lines((0..height).map(|_| random.string(width, cells)));
    }
}
