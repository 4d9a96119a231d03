//! Prints one random input: `gen SEED SIZE`. SIZE runs from 1 (tiny) to 100 (the largest allowed).

use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    // Replace this with the problem's input. State its real limits: the size scales them.
    let n = random.count(1..=100_000);
    print_line([n]);
    print_line(random.values(n, 1..=1_000_000_000));
}
