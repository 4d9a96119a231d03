use snippets::generate::{print_line, Generator};
use snippets::math::isqrt;

const LONGEST: u64 = 200_000;

fn main() {
    let mut random = Generator::from_args();
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area = random.count(1..=LONGEST * LONGEST);
    let any = random.range(area.div_ceil(LONGEST)..=isqrt(area));
    let mut short = random.pick(&[any, isqrt(area)]);
    let long = area / short;
    if random.is_largest() {
        short = random.pick(&[short, short, short - 1, short / 3, 1]);
    }
    let sides = random.pick(&[[short, long], [long, short]]);
    print_line(sides);
    for side in sides {
        let mut values = random.values(side as usize, 1..=500_000_000);
        // From a low start Alice stops at once.
        if random.chance(0.7) {
            values.sort_unstable_by(|a, b| b.cmp(a));
            let start = random.range(0..=values.len() / 2);
            values.swap(0, start);
            random.shuffle(&mut values[1..]);
        }
        print_line(values);
    }
}
