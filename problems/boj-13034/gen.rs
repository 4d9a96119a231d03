use snippets::games::octal::Octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Octal::dawsons_kayles();
    let mut vertices = random.heap_by(3..=1000, |vertices| game.outcome([vertices]));
    // 15 and 35 are lost, yet the polygons one period of 34 after them are won.
    if random.is_largest() {
        let turn = random.in_turn(&Vec::from_iter(0..20));
        vertices = *[15, 35, 49, 69].get(turn).unwrap_or(&vertices);
    }
    print_line([vertices]);
}
