use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let [height, width]: [usize; 2] = [(); 2].map(|()| random.count(1..=15));
        // On an open board the parity decides. Narrow passages need a real matching.
        let squares = random.pick(&[".", "...#", "...##", ".#", ".#", "..###"]);
        let mut board = random.string(height * width - 1, squares);
        board.insert(random.edgy(0..=board.len()), 'K');
        print_line([height, width]);
        print_lines((0..height).map(|row| &board[row * width..][..width]));
    }
}
