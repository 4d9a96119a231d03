use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let [height, width]: [usize; 2] = [(); 2].map(|()| random.count(1..=15));
        print_line([height, width]);
        // A few radioactive cells leave long games. One in every line loses at once.
        let empty_for_each = random.pick(&[1, width, 3 * width, 100 * width]);
        let cells = ".".repeat(empty_for_each) + "#";
        print_lines((0..height).map(|_| random.string(width, &cells)));
    }
}
