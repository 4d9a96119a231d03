use snippets::games::subtraction::Subtraction;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..random.count(1..=10) {
        let k = random.value(1..=100);
        let widest = random.value(1..=10_000).max(k as u64);
        let amounts = random.distinct(k, 1..=widest);
        print_line([k as u64].iter().chain(&amounts));
        let mut game = Subtraction::new(amounts);
        let positions = random.count(1..=100);
        print_line([positions]);
        for _ in 0..positions {
            let l = random.count(1..=100);
            let heaps = random.heaps_by(l, 0..=10_000, |heap| game.grundy([heap]));
            print_line([l as u64].iter().chain(&heaps));
        }
    }
    print_line([0]);
}
