use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=50);
    print_line([cases]);
    for _ in 0..cases {
        let n = random.count(1..=1000);
        print_line([n]);
        print_line((0..n).map(|_| random.edgy(1..=10_000)));
    }
}
