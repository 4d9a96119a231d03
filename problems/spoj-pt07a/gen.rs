use itertools::Itertools;
use snippets::games::hackenbush;
use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=20);
    print_line([cases]);
    for _ in 0..cases {
        let most: usize = random.count(1..=100_000);
        // A stalk of the right length gives the whole tree any value. Vertices are kept for that.
        let wanted = random.nim_sum(most as u64 - 1);
        let n = wanted.map_or(most, |wanted| (most - wanted.0 as usize).div_ceil(2));
        let mut edges = random.tree(n);
        let grounded = random.magnitude(1..=n as u64) as usize;
        let grounded = random.distinct(grounded, 0..=n - 1);
        let mut flags = vec![0; n];
        grounded.iter().for_each(|&vertex| flags[vertex] = 1);
        if let Some(wanted) = wanted {
            let name = |vertex: usize| if flags[vertex] == 1 { 0 } else { vertex + 1 };
            let merged = edges.iter().map(|&(a, b)| (name(a), name(b))).collect_vec();
            flags.resize(n + (hackenbush::grundy(&merged) ^ wanted).0 as usize, 0);
            let stalk = [grounded[0]].into_iter().chain(n..flags.len());
            edges.extend(stalk.tuple_windows::<(_, _)>());
        }
        print_line([flags.len()]);
        print_line(flags);
        print_edges(&edges);
    }
}
