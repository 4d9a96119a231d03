use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10);
    print_line([cases]);
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area: u32 = 2 * random.scale(1..=125_000).end();
    for _ in 0..cases {
        let one = random.edgy(1..=area.min(500));
        let most = (area / one).min(500);
        // The game is closest where the sides have as many bits, or just not.
        let power = 1 << one.ilog2();
        let close = random.pick(&[power - 1, power, 2 * power - 1, 2 * power]);
        let any = random.edgy(1..=most);
        let other = random.pick(&[any, close.clamp(1, most)]);
        let (breadth, depth) = random.pick(&[(one, other), (other, one)]);
        println!("{breadth} {depth} {}", random.pick(&["Harry", "Vicky"]));
    }
}
