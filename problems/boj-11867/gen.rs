use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    // Two odd boxes lose.
    let odd = random.in_turn(&[[1, 1], [1, 1], [0, 1], [1, 0], [0, 0]]);
    let mut boxes = odd.map(|odd| 2 * random.extreme(random.scale(1..=50)) - odd);
    if boxes == [1, 1] {
        boxes[random.range(0..2)] = 3;
    }
    print_line(boxes);
}
