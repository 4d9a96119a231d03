use snippets::games::octal::Octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Octal::new("0.007");
    print_line([random.heap_by(3..=2000, |cells| game.outcome([cells + 2]))]);
}
