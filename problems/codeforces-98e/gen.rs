use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut hands = [random.count(0..=1000), random.value(0..=1000)];
    random.shuffle(&mut hands);
    print_line(hands);
}
