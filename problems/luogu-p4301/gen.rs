use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let k = random.count(1..=100);
    print_line([k]);
    print_line(random.heaps(k, 1..=1_000_000_000));
}
