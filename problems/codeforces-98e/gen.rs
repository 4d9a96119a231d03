use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut hands = [
        random.count(0..=1000),
        random.extreme(random.scale(0..=1000)),
    ];
    hands.rotate_left(random.in_turn(&[0, 1]));
    print_line(hands);
}
