use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut boxes = [random.value(1..=100), random.value(2..=100)];
    // Two odd boxes lose.
    if random.chance(0.5) {
        boxes = [(boxes[0] - 1) | 1, ((boxes[1] - 1) | 1).max(3)];
    }
    random.shuffle(&mut boxes);
    print_line(boxes);
}
