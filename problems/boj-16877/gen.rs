use snippets::games::subtraction::Subtraction;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Subtraction::fibonacci();
    let n = random.count(1..=100_000);
    print_line([n]);
    print_line(random.heaps_by(n, 1..=3_000_000, |heap| game.grundy([heap])));
}
