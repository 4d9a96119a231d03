use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area: usize = random.count(2..=240_000);
    let width = if random.is_largest() && random.chance(0.5) {
        30
    } else {
        random.edgy(2..=area.min(30))
    };
    let fewer = if random.is_largest() {
        random.pick(&[0, 0, 1, 2, 3])
    } else {
        0
    };
    print_line([(area / width).min(8000) - fewer, width]);
}
