use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let count: usize = random.count(1..=1_000_000);
    print_line([count]);
    let mut factor = || random.value(0..=u64::MAX);
    print_lines((0..count).map(|_| format!("{} {}", factor(), factor())));
}
