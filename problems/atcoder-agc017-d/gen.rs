use itertools::Itertools;
use snippets::games::hackenbush;
use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=100_000);
    let mut edges = random.tree(n);
    if n > 2 && random.chance(0.5) {
        // A stalk as long as the tree's value cancels it. Half of the vertices are kept for that.
        let used = n.div_ceil(2);
        edges = random.tree(used);
        let stalk = used..used + hackenbush::grundy(&edges).0 as usize;
        edges.extend([0].into_iter().chain(stalk).tuple_windows::<(_, _)>());
        random.shuffle(&mut edges);
    }
    print_line([edges.len() + 1]);
    print_edges(&edges);
}
