use snippets::games::subtraction::Subtraction;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=200_000);
    let most: u64 = random.magnitude(1..=1_000_000_000);
    let least = random.magnitude(1..=most);
    let mut game = Subtraction::range(least..=most);
    print_line([n as u64, least, most]);
    print_line(random.heaps_by(n, 1..=1_000_000_000, |heap| game.grundy([heap])));
}
