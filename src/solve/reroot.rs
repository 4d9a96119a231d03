//! The value of a tree, for every choice of its root.

use super::adjacency::Adjacency;

/// An edge of a tree, as seen from the present root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The end that is farther from the root.
    pub child: usize,
    /// The end that is nearer.
    pub parent: usize,
    /// The edge's place in the list that was given.
    pub edge: usize,
}

/// For each vertex, the value of the tree when that vertex is the root. O(n) calls of each closure.
///
/// The value of a subtree is `alone(its root)`, merged with `lift(value, branch)` for the value of
/// each child's subtree. The order and the grouping of merges must not matter. In a forest, each
/// vertex gets the value of its own tree. Nothing recurses.
///
/// ```
/// use snippets::solve::reroot;
/// // Green Hackenbush: a branch is worth one more than its subtree, and branches add by XOR.
/// let edges = [(0, 1), (1, 2), (1, 3)];
/// let values = reroot(4, edges, |_| 0, |below, _| below + 1, |a, b| a ^ b);
/// assert_eq!(values, [1, 1, 1, 1]);
/// ```
///
/// # Panics
///
/// If the `edges` have a cycle, or name a vertex outside `0..vertices`.
#[track_caller]
pub fn reroot<T>(
    vertices: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
    mut alone: impl FnMut(usize) -> T,
    mut lift: impl FnMut(&T, Branch) -> T,
    mut merge: impl FnMut(&T, &T) -> T,
) -> Vec<T> {
    let branches = branches_downwards(vertices, &Vec::from_iter(edges));
    let mut values: Vec<T> = (0..vertices).map(&mut alone).collect();
    // What each branch gives its parent. The branches come off the end from the roots down.
    let mut lifted = Vec::with_capacity(branches.len());
    for &branch in branches.iter().rev() {
        let given = lift(&values[branch.child], branch);
        values[branch.parent] = merge(&values[branch.parent], &given);
        lifted.push(given);
    }
    // Each vertex, merged with what its parent gives it once it is the root.
    let mut above: Vec<Option<T>> = (0..vertices).map(|_| None).collect();
    let mut rest = &branches[..];
    while let Some(&Branch { parent, .. }) = rest.first() {
        let children = rest.iter().take_while(|branch| branch.parent == parent);
        let (family, later) = rest.split_at(children.count());
        rest = later;
        let given: Vec<T> = lifted.drain(rest.len()..).rev().collect();
        let mut prefixes = vec![above[parent].take().unwrap_or_else(|| alone(parent))];
        for (index, given) in given[..family.len() - 1].iter().enumerate() {
            prefixes.push(merge(&prefixes[index], given));
        }
        let mut suffix: Option<T> = None;
        for ((branch, given), prefix) in family.iter().zip(given).zip(prefixes).rev() {
            let (others, longer) = match &suffix {
                Some(suffix) => (merge(&prefix, suffix), merge(&given, suffix)),
                None => (prefix, given),
            };
            suffix = Some(longer);
            let turned = Branch {
                child: parent,
                parent: branch.child,
                edge: branch.edge,
            };
            let from_above = lift(&others, turned);
            values[branch.child] = merge(&values[branch.child], &from_above);
            above[branch.child] = Some(merge(&alone(branch.child), &from_above));
        }
    }
    values
}

/// The branches in breadth-first order, so that those of one parent stand together.
#[track_caller]
fn branches_downwards(vertices: usize, edges: &[(usize, usize)]) -> Vec<Branch> {
    let arcs: Vec<_> = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
    let neighbours = Adjacency::new(vertices, &arcs);
    let (mut order, mut parents) = (Vec::new(), vec![None; vertices]);
    let mut visited = 0;
    for root in 0..vertices {
        if parents[root].is_none() {
            parents[root] = Some(root);
            order.push(root);
        }
        while let Some(&parent) = order.get(visited) {
            visited += 1;
            for &child in neighbours.of(parent) {
                if parents[child].is_none() {
                    parents[child] = Some(parent);
                    order.push(child);
                }
            }
        }
    }
    let mut into = vec![None; vertices];
    for (edge, &(a, b)) in edges.iter().enumerate() {
        let (child, parent) = if parents[a] == Some(b) {
            (a, b)
        } else {
            (b, a)
        };
        let is_branch = a != b && parents[child] == Some(parent) && into[child].is_none();
        assert!(is_branch, "the edge ({a}, {b}) is on a cycle");
        into[child] = Some(Branch {
            child,
            parent,
            edge,
        });
    }
    order.into_iter().filter_map(|child| into[child]).collect()
}
