use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=100_000);
    let black = random.in_turn(&[0.0, 0.0, 0.1, 0.5, 0.9]);
    let mut colours = Vec::from_iter((0..n).map(|_| u8::from(random.chance(black))));
    let edges = match random.in_turn(&[0, 1, 2, 3]) {
        // A white path from the root has the greatest values.
        0 => Vec::from_iter((1..n).map(|child| (child - 1, child))),
        // Two copies of a tree under a black root are lost, until one colour is changed.
        1 if n >= 3 => {
            let half = (n - 1) / 2;
            colours = [&[1], &colours[..half], &colours[..half]].concat();
            if random.chance(0.5) {
                colours[random.range(0..=2 * half)] ^= 1;
            }
            let mut edges = vec![(0, 1), (0, half + 1)];
            for (a, b) in random.tree(half) {
                edges.extend([(a + 1, b + 1), (half + a + 1, half + b + 1)]);
            }
            edges
        }
        _ => random.tree(n),
    };
    print_line([colours.len()]);
    print_line(colours);
    print_edges(&edges);
}
