use snippets::generate::{print_line, Generator};

const MOST: u64 = (1 << 31) - 1;

fn main() {
    let mut random = Generator::from_args();
    let top = *random.scale(1..=MOST).end();
    for _ in 0..random.count(1..=10_000) {
        let any = random.value(1..=MOST);
        let [mut a, mut b] = match random.range(0..4) {
            0 => [any, any],
            1 => [any, random.value(1..=MOST)],
            _ => [random.magnitude(1..=MOST), random.range(1..=3)],
        };
        // Undoing forced moves brings the ratio ever closer to the golden one, where the winner changes.
        for _ in 0..random.pick(&[0, 1, 49, 50]) {
            if a + b <= top {
                (a, b) = (a + b, a);
            }
        }
        print_line(random.pick(&[[a, b], [b, a]]));
    }
    print_line([0, 0]);
}
