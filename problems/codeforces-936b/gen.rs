use itertools::Itertools;
use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=100_000);
    let most = random.count(0..=200_000);
    // A spine from the start makes deep walks. Alone it is won if its length is odd.
    let (even, odd) = (n - 2 + n % 2, n - 1 - n % 2);
    let (spine, m) = random.in_turn(&[
        (even, most),
        (even, most),
        (even, most),
        (even, most),
        (even, most / 100),
        (even, 0),
        (odd, 0),
        (0, most),
        (0, most),
        (0, most / 100),
    ]);
    let mut edges = Vec::from_iter((0..spine).map(|at| (at, at + 1)));
    // One odd cycle wins the even spine, by a walk that meets nearly every vertex twice.
    if spine == even && m == 0 && spine >= 4 {
        edges.push((spine - 1, 1));
    }
    // Without odd cycles and shortcuts the spine cannot be won, and without cycles it is lost.
    let (keeps_parity, is_acyclic) = random.in_turn(&[
        (true, true),
        (true, false),
        (true, false),
        (false, true),
        (false, false),
    ]);
    let is_allowed = |&(from, to): &(usize, usize)| {
        (!keeps_parity || ((from + to) % 2 == 1 && to <= spine)) && (!is_acyclic || from < to)
    };
    edges.extend(random.digraph(n, m).into_iter().filter(is_allowed));
    let edges = edges.into_iter().unique().take(200_000).collect_vec();

    let names = random.distinct(n, 1..=n);
    let mut targets = vec![Vec::new(); n + 1];
    edges
        .iter()
        .for_each(|&(from, to)| targets[names[from]].push(names[to]));
    print_line([n, edges.len()]);
    for targets in &mut targets[1..] {
        random.shuffle(targets);
        print_line([targets.len()].iter().chain(targets.iter()));
    }
    print_line([names[0]]);
}
