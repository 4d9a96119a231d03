use snippets::games::subtraction::Subtraction;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Subtraction::range(1..=3);
    let lengths = random.lengths(1..=200_000);
    print_line([lengths.len()]);
    for n in lengths {
        print_line([n]);
        print_line(random.heaps_by(n, 1..=1_000_000_000, |heap| game.grundy([heap])));
    }
}
