use snippets::generate::{print_edges, print_line, Generator};

/// Two legs on vertex 0, equal or a power of two apart: their values cancel, or all but a few bits.
fn legs(random: &mut Generator, n: usize) -> Vec<(usize, usize)> {
    let gap = random.in_turn(&[0, 1 << 8, 1 << 16, 1 << 17]) % n;
    let short = (n - 1 - gap) / 2;
    let parent = |child: usize| {
        if child <= 2 * short {
            child.saturating_sub(2)
        } else {
            child - 1
        }
    };
    (1..=2 * short + gap)
        .map(|child| (parent(child), child))
        .collect()
}

/// Two copies of a tree on vertex 0, pinned in turn, so that the second player wins often.
fn twins(random: &mut Generator, n: usize) -> Vec<(usize, usize)> {
    let mut edges = vec![(0, 1), (0, 2)];
    for (a, b) in random.tree((n - 1) / 2) {
        edges.extend([(2 * a + 1, 2 * b + 1), (2 * a + 2, 2 * b + 2)]);
    }
    edges
}

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=300_000);
    let mut edges = match random.in_turn(&[0, 1, 2, 3]) {
        0 => legs(&mut random, n),
        1 if n >= 3 => twins(&mut random, n),
        _ => random.tree(n),
    };
    random.shuffle(&mut edges);
    print_line([edges.len() + 1]);
    print_edges(&edges);
}
