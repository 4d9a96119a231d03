use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=12);
    print_line([cases]);
    for _ in 0..cases {
        let levels = if random.is_largest() {
            random.pick(&[4, 5, 5, 5])
        } else {
            random.range(1..=5)
        };
        let cards: usize = random.count(1..=32);
        let most = if random.chance(0.7) {
            random.value(1..=1_000_000_000)
        } else {
            random.magnitude(1..=1_000_000_000)
        };
        // Dealing 16 cards in turn repeats the most, and dealing 32 repeats none.
        let any = random.range(1..=cards);
        let used = random.pick(&[any, any, 16, 24, 32]).min(cards);
        let names = random.distinct(used, 1..=cards);
        let mut row = Vec::from_iter(names.iter().cycle().take(1 << levels));
        random.shuffle(&mut row);
        print_line([cards as u64, most, levels]);
        print_line(row);
    }
}
