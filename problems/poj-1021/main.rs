use snippets::games::board::{self, Cell};
use snippets::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    for _ in 0..input.int::<usize>() {
        let (_width, _height, n): (u32, u32, usize) = (input.int(), input.int(), input.int());
        let mut read = || -> Vec<Cell<2>> { (0..n).map(|_| [input.int(), input.int()]).collect() };
        let are_equivalent = board::are_equivalent(&read(), &read());
        println!("{}", if are_equivalent { "YES" } else { "NO" });
    }
}
