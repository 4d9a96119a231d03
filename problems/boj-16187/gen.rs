use snippets::games::octal::Octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Octal::dawsons_kayles();
    let cases = random.count(1..=5000);
    print_line([cases]);
    for _ in 0..cases {
        print_line([random.heap_by(3..=5000, |vertices| game.outcome([vertices]))]);
    }
}
