use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let (a2, mut b2): (u64, u64) = (
            random.count(1..=1_000_000),
            random.extreme(random.scale(1..=1_000_000)),
        );
        // Small boxes on the border between the lost pairs and the won ones.
        let is_on_border = random.chance(0.3);
        if is_on_border {
            b2 = (a2 * 618_034).div_ceil(1_000_000);
        }
        let [a, b] = [a2, b2].map(|end| {
            let width = if is_on_border { end.min(3) } else { end };
            [end - random.extreme(0..=width - 1), end]
        });
        print_line(random.pick(&[[a, b], [b, a]]).concat());
    }
}
