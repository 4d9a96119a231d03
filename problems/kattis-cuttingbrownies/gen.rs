use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10);
    print_line([cases]);
    // The brute force is exponential in the area, so the size scales that, not the sides.
    let area: u32 = 2 * random.scale(1..=125_000).end();
    for _ in 0..cases {
        let one = random.edgy(1..=area.min(500));
        let other = random.edgy(1..=(area / one).min(500));
        let (breadth, depth) = random.pick(&[(one, other), (other, one)]);
        println!("{breadth} {depth} {}", random.pick(&["Harry", "Vicky"]));
    }
}
