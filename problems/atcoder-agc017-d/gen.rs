use itertools::Itertools;
use snippets::games::hackenbush;
use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=100_000);
    let mut edges = random.tree(n);
    if let Some(wanted) = random.nim_sum(n as u64 - 1).filter(|_| n > 2) {
        // A stalk of the right length gives the whole tree any value. Vertices are kept for that.
        let used = (n - wanted.0 as usize).div_ceil(2);
        edges = random.tree(used);
        let stalk = used..used + (hackenbush::grundy(&edges) ^ wanted).0 as usize;
        edges.extend([0].into_iter().chain(stalk).tuple_windows::<(_, _)>());
        random.shuffle(&mut edges);
    }
    print_line([edges.len() + 1]);
    print_edges(&edges);
}
