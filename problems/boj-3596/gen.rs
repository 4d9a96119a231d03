use snippets::games::octal::Octal;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let mut game = Octal::new("0.007");
    let any = random.heap_by(3..=2000, |cells| game.outcome([cells + 2]));
    // The won strip that is likeliest to seem lost when values are kept in too few bits.
    let low_zeros = |cells: &u64| game.grundy([cells + 2]).0.trailing_zeros() % 64;
    let high_bits_only = random.scale(3..=2000).max_by_key(low_zeros).unwrap();
    print_line([random.in_turn(&[any, any, any, any, any, any, any, any, any, high_bits_only])]);
}
