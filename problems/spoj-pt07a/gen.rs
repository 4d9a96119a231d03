use itertools::Itertools;
use snippets::games::hackenbush;
use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=20);
    print_line([cases]);
    for _ in 0..cases {
        let most: usize = random.count(1..=100_000);
        // A stalk as long as the tree's value cancels it. Half of the vertices are kept for that.
        let is_lost = random.chance(0.4);
        let n = if is_lost { most.div_ceil(2) } else { most };
        let mut edges = random.tree(n);
        let grounded = random.magnitude(1..=n as u64) as usize;
        let grounded = random.distinct(grounded, 0..=n - 1);
        let mut flags = vec![0; n];
        grounded.iter().for_each(|&vertex| flags[vertex] = 1);
        if is_lost {
            let name = |vertex: usize| if flags[vertex] == 1 { 0 } else { vertex + 1 };
            let merged = edges.iter().map(|&(a, b)| (name(a), name(b))).collect_vec();
            flags.resize(n + hackenbush::grundy(&merged).0 as usize, 0);
            let stalk = [grounded[0]].into_iter().chain(n..flags.len());
            edges.extend(stalk.tuple_windows::<(_, _)>());
        }
        print_line([flags.len()]);
        print_line(flags);
        print_edges(&edges);
    }
}
