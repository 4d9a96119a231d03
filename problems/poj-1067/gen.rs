use snippets::games::wythoff;
use snippets::generate::{print_line, Generator};
use snippets::math::fibonacci_numbers;

const MOST: u64 = 1_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..random.count(1..=10_000) {
        let mut pair = [random.value(0..=MOST), random.value(0..=MOST)];
        if random.chance(0.7) {
            // The lost pair with a larger difference would pass the limit.
            let mut difference = random.value(0..=381_966_010);
            // Times the golden ratio, a Fibonacci number is closest to an integer.
            if random.chance(0.3) {
                let below = fibonacci_numbers()
                    .iter()
                    .rfind(|&&number| number <= difference);
                difference = below.copied().unwrap_or(0);
            }
            let (small, large) = wythoff::losing_pair(difference).unwrap();
            let miss = random.pick(&[0, 0, 0, -1, 1]);
            pair = [small, large].map(|heap| heap.saturating_add_signed(miss));
        }
        random.shuffle(&mut pair);
        print_line(pair);
    }
}
