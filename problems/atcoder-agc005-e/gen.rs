use snippets::generate::{print_edges, print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(2..=200_000);
    // Two random trees nearly always give -1. So red edges span at most two blue ones, but for a few.
    let reach = random.in_turn(&[1, 1, 2, 4, n]);
    let (mut blue, mut red) = (vec![0; n], vec![0; n]);
    let mut last_child = vec![None; n];
    for child in 1..n {
        let parent = random.range(child.saturating_sub(reach)..child);
        let sibling = last_child[parent].replace(child).unwrap_or(parent);
        blue[child] = parent;
        red[child] = random.pick(&[parent, parent, blue[parent], sibling]);
    }
    let [mut runner, mut chaser] = random.distinct(2, 0..=n - 1)[..] else {
        unreachable!()
    };
    if random.chance(0.5) {
        (runner, chaser) = (runner.max(chaser), 0);
    }
    for _ in 0..random.pick(&[0, 1, 1, 2]) {
        // Halfway between the players, one step decides whether the runner gets there.
        let halfway = (runner + chaser) / 2 + random.range(0..=2);
        let anywhere = random.range(1..n);
        let child = random.pick(&[halfway, anywhere]).clamp(1, n - 1);
        red[child] = blue[blue[blue[child]]];
    }

    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names);
    print_line([n, names[runner] + 1, names[chaser] + 1]);
    for parents in [red, blue] {
        let edge = |child: usize| {
            let (a, b) = (names[child], names[parents[child]]);
            random.pick(&[(a, b), (b, a)])
        };
        let mut edges = Vec::from_iter((1..n).map(edge));
        random.shuffle(&mut edges);
        print_edges(&edges);
    }
}
