use snippets::games::subtraction::Subtraction;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Subtraction::range(1..=3);
    let mut lengths = random.lengths(1..=200_000);
    // One long case has only one answer, so it must come often to show a fault.
    if random.in_turn(&[true, false, false, false]) {
        lengths = vec![lengths.iter().sum()];
    }
    print_line([lengths.len()]);
    for n in lengths {
        print_line([n]);
        print_line(random.heaps_by(n, 1..=1_000_000_000, |heap| game.grundy([heap])));
    }
}
