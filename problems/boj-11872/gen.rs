use snippets::games::lasker;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=100);
    print_line([n]);
    print_line(random.heaps_by(n, 1..=2_000_000_000, |heap| lasker::grundy(&[heap])));
}
