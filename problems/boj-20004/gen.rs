use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    print_line([random.value(1..=31)]);
}
