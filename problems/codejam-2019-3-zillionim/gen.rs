use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let games: u64 = random.count(1..=500);
    // The contest's three test sets allow this many losses in 500 games.
    let losses = if random.is_largest() {
        1
    } else {
        random.pick(&[200, 25, 1])
    };
    print_line([
        games,
        games - (games * losses).div_ceil(500),
        random.range(0..1_000_000),
    ]);
}
