use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=100);
    print_line([n]);
    print_line(random.heaps(n, 1..=1_000_000_000));
}
