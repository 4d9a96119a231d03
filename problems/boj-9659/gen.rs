use snippets::games::subtraction::Subtraction;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Subtraction::new([1, 3]);
    print_line([random.heap_by(1..=1_000_000_000_000, |stones| game.outcome([stones]))]);
}
