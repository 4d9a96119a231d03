use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let largest: usize = random.count(1..=65_535);
    let k = random.extreme(1..=largest);
    print_line([random.count(1..=200_000), k]);
    print_line(random.distinct(k, 1..=largest));
}
