use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let lengths = random.lengths(1..=200_000);
    print_line([lengths.len()]);
    for n in lengths {
        print_line([n]);
        print_line(random.heaps(n, 1..=1_000_000_000));
    }
}
