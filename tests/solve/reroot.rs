use itertools::Itertools;
use snippets::math::random::Rng;
use snippets::solve::{reroot, Branch};

fn lift(below: &u64, branch: Branch) -> u64 {
    (below * 31 + (branch.child * 900 + branch.parent * 30 + branch.edge) as u64).pow(2) % 1_000_003
}

fn by_recursion(edges: &[(usize, usize)], parent: usize, above: Option<usize>) -> u64 {
    let branches = edges.iter().enumerate().filter_map(|(edge, &(a, b))| {
        let child = (a == parent || b == parent).then_some(a ^ b ^ parent)?;
        (Some(child) != above).then_some(Branch {
            child,
            parent,
            edge,
        })
    });
    let lifted = |branch: Branch| lift(&by_recursion(edges, branch.child, Some(parent)), branch);
    parent as u64 + branches.map(lifted).sum::<u64>()
}

#[test]
fn each_root_of_a_forest_gets_the_value_of_plain_recursion() {
    let mut rng = Rng::new(1);
    for vertices in (0..20).cycle().take(300) {
        let mut names = (0..vertices).collect_vec();
        rng.shuffle(&mut names);
        let mut edges = Vec::new();
        for child in 1..vertices {
            let mut ends = [names[child], names[rng.range(0..child)]];
            rng.shuffle(&mut ends);
            edges.extend(rng.chance(0.9).then_some((ends[0], ends[1])));
        }
        let found = reroot(vertices, edges.clone(), |at| at as u64, lift, |a, b| a + b);
        let expected = (0..vertices).map(|root| by_recursion(&edges, root, None));
        assert_eq!(found, expected.collect_vec());
    }
}

#[test]
fn a_long_path_needs_no_stack() {
    let edges = (0..100_000).map(|vertex| (vertex, vertex + 1));
    let heights = reroot(
        100_001,
        edges,
        |_| 0,
        |below, _| below + 1,
        |&a, &b| b.max(a),
    );
    assert_eq!((heights[0], heights[50_000]), (100_000, 50_000));
}

#[test]
#[should_panic(expected = "the edge (1, 2) is on a cycle")]
fn a_cycle_is_refused() {
    reroot(3, [(0, 1), (1, 2), (2, 0)], |_| (), |_, _| (), |_, _| ());
}
