use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10_000);
    print_line([cases]);
    for _ in 0..cases {
        // Powers matter only where one number is above the other's square.
        let mut pair: [u64; 2] = [random.magnitude(0..=MOST), random.value(0..=MOST)];
        // Along Fibonacci numbers every move is forced, so the winners alternate.
        if random.chance(0.2) {
            let most = pair[1];
            pair = [1, 1];
            while pair[0] + pair[1] <= most {
                pair = [pair[1], pair[0] + pair[1]];
            }
        }
        // The quotient counts modulo the smaller number plus 1, and the last remainder is special.
        let [small, large] = pair;
        if small > 0 && large / small > small && random.chance(0.3) {
            pair[1] -= large / small % (small + 1) * small;
        }
        random.shuffle(&mut pair);
        print_line(pair);
    }
}
