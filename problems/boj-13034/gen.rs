use snippets::games::octal::Octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Octal::dawsons_kayles();
    print_line([random.heap_by(3..=1000, |vertices| game.outcome([vertices]))]);
}
