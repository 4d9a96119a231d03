use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=8);
    // The brute force is exponential in the pieces, so the size scales them too.
    let most = (n * n).min(*random.scale(4..=64).end());
    let any = random.range(0..=most);
    let pieces = random.pick(&[any, most]);
    let mut cells = vec!['.'; n * n];
    // Alternate colours keep the game close, so that fractions of a move decide it.
    let is_balanced = random.chance(0.7);
    for (index, cell) in random
        .distinct(pieces, 0..=n * n - 1)
        .into_iter()
        .enumerate()
    {
        let is_white = if is_balanced {
            index % 2 == 1
        } else {
            random.chance(0.5)
        };
        cells[cell] = if is_white { 'W' } else { 'B' };
    }
    print_line([n]);
    print_lines(cells.chunks(n).map(String::from_iter));
}
