use snippets::{io::Reader, Grundy};

fn grundy(x: u64, y: u64) -> Grundy {
    Grundy(3 * ((x / 3) ^ (y / 3)) + (x + y) % 3)
}

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.int();
    let total: Grundy = (0..n).map(|_| grundy(input.int(), input.int())).sum();
    println!("{}", total.outcome().pick("koosaga", "cubelover"));
}
