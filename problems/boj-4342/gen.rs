use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    for _ in 0..random.count(1..=10_000) {
        print_line(random.values(2, 1..=i32::MAX));
    }
    print_line([0, 0]);
}
