use snippets::generate::{print_edges, print_line, Generator};

const MOST: u32 = 1_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(3..=100_000);
    let (steps, top) = (random.scale(1..=20), *random.scale(0..=MOST).end());
    print_line([n, random.extreme(steps)]);
    print_edges(&random.tree(n));
    // Many roots lose only if the presents make few different nim-sums.
    let top_bit = 1 << top.ilog2();
    let [a, b] = [(); 2].map(|()| random.range(0..top_bit));
    let few = [vec![0, top_bit], vec![0, 1, top], vec![a, b, a ^ b]];
    match few.get(random.in_turn(&[0, 1, 2, 3])) {
        Some(few) => print_line((0..n).map(|_| random.pick(few))),
        None => print_line(random.values(n, 0..=MOST)),
    }
}
