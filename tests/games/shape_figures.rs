//! Published and tabulated figures of the games on boards and graphs.

use std::panic::catch_unwind;

use itertools::{iproduct, Itertools};
use snippets::games::graph::Graph;
use snippets::games::*;
use snippets::Grundy;
use snippets::Outcome::{self, Loss, Win};
use snippets::Play::{Misere, Normal};

use crate::samples::{clique, cycle, graphs, path, star, sweep, AMPLE};

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn values_of_boxes() {
    let table = [
        ([1, 8, 1], 8),
        ([2, 2, 1], 0),
        ([2, 3, 1], 2),
        ([2, 4, 1], 0),
        ([2, 5, 1], 1),
        ([2, 6, 1], 0),
        ([2, 7, 1], 1),
        ([3, 3, 1], 1),
        ([3, 4, 1], 2),
        ([3, 5, 1], 4),
        ([4, 4, 1], 0),
        ([2, 2, 2], 0),
        ([2, 2, 3], 0),
    ];
    for (sides, value) in table {
        assert_eq!(
            board::grundy(&board::full_box(sides), AMPLE),
            Ok(Grundy(value)),
            "{sides:?}"
        );
        assert_eq!(
            board::box_outcome(&sides.map(u64::from)),
            Grundy(value).outcome()
        );
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn large_boxes_are_won_by_mirroring() {
    for sides in [[9, 9, 1], [5, 8, 3], [5, 5, 5]] {
        let next = board::winning_move(&board::full_box(sides), Normal, 0)
            .unwrap()
            .unwrap();
        assert_eq!(board::outcome(&next, 0), Ok(Loss));
        let reply = board::winning_move(&next[1..], Normal, 10_000)
            .unwrap()
            .unwrap();
        assert_eq!(board::outcome(&reply, 0), Ok(Loss));
    }
}

#[test]
fn equivalence_tells_shapes_apart() {
    let cells = |text: &str| {
        text.split(' ')
            .map(|word| word.parse().unwrap())
            .tuples()
            .map(|(x, y)| [x, y])
            .collect_vec()
    };
    let first = cells("0 4 0 3 0 2 1 1 1 4 1 3 3 3 5 2 6 2 7 2 7 4");
    assert!(board::are_equivalent(
        &first,
        &cells("0 0 1 0 2 0 5 0 7 0 1 1 2 1 5 1 3 3 5 2 4 4")
    ));
    assert!(!board::are_equivalent(
        &first,
        &cells("0 0 1 0 2 0 5 0 7 0 1 1 2 1 5 1 3 3 6 1 4 4")
    ));
    assert!(!board::are_equivalent(
        &cells("0 0 0 1 0 2"),
        &cells("0 0 0 1 1 1")
    ));
    assert!(board::are_equivalent(
        &[[i32::MIN], [i32::MAX]],
        &[[0], [2]]
    ));
    let screw = [
        [0, 0, 0],
        [1, 0, 0],
        [1, 1, 0],
        [1, 1, 1],
        [1, 1, 2],
        [0, 1, 2],
    ];
    for (axes, flips) in iproduct!((0..3).permutations(3), 0..8) {
        let image =
            screw.map(|cell| [0, 1, 2].map(|at| cell[axes[at]] * (1 - 2 * (flips >> at & 1))));
        assert!(board::are_equivalent(&screw, &image));
    }
}

#[test]
fn removing_vertices() {
    for size in 3..=7 {
        for graph in [path(size), cycle(size), clique(size)] {
            assert_eq!(graph_connected::grundy(&graph, 0), Ok(Grundy(size as u64)));
        }
    }
    let stars = (1..=8).map(|leaves| graph_connected::grundy(&star(leaves), AMPLE).unwrap());
    assert_eq!(stars.format(" ").to_string(), "2 3 2 3 2 3 2 3");
    // Dawson's chess, OEIS A002187.
    for (size, value) in [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]
        .into_iter()
        .enumerate()
    {
        assert_eq!(graph_node::grundy(&path(size), AMPLE), Ok(Grundy(value)));
        assert_eq!(graph_arc::grundy(&path(size + 1), AMPLE), Ok(Grundy(value)));
    }
}

#[test]
fn removing_a_vertex_that_is_not_there_is_refused() {
    let removals: [fn(&Graph) -> Graph; 3] = [
        |graph| graph_arc::remove(graph, (0, 3)),
        |graph| graph_node::remove(graph, 3),
        |graph| poset::remove(graph, 3),
    ];
    for remove in removals {
        let error = catch_unwind(|| remove(&Graph::new([(0, 1)], [5]))).unwrap_err();
        let message = error.downcast_ref::<String>().unwrap();
        assert!(message.starts_with("not a vertex"), "{message}");
    }
}

#[test]
fn connected_sets_are_listed_once_each() {
    for (graph, sets) in [
        (path(6), 21),
        (cycle(6), 31),
        (clique(6), 63),
        (star(5), 37),
    ] {
        let mut listed = Vec::new();
        graph_connected::moves(&graph, |next| listed.push(next));
        assert_eq!(listed.len(), sets);
        assert!(listed.iter().all_unique());
    }
}

#[test]
fn removing_edges() {
    // Kayles, OEIS A002186.
    for (edges, kayles) in (3..).zip([3, 1, 4, 3, 2, 1, 4]) {
        assert_eq!(
            graph_edge::grundy(&path(edges + 1), AMPLE),
            Ok(Grundy(kayles))
        );
        assert_eq!(
            graph_edge::grundy(&star(edges), AMPLE),
            Ok(Grundy(edges as u64))
        );
        assert_eq!(graph_edge::outcome(&cycle(edges), AMPLE), Ok(Loss));
    }
    let cliques = [2, 3, 4, 5].map(|size| graph_edge::grundy(&clique(size), AMPLE).unwrap().0);
    assert_eq!(cliques, [1, 0, 2, 0]);
}

#[test]
fn a_token_on_unit_weights() {
    let outcome = |edges: &[(usize, usize)]| {
        let edges = edges.iter().map(|&(a, b)| (a, b, 1)).collect_vec();
        graph_token::outcome(&edges, 0, AMPLE).unwrap()
    };
    for size in 2..=6 {
        assert_eq!(outcome(clique(size).edges()), Win);
        assert_eq!(outcome(&iproduct!(0..2, 2..2 + size).collect_vec()), Loss);
    }
    for dimension in 1..=4 {
        let cube = iproduct!(0..1 << dimension, 0..dimension).map(|(at, bit)| (at, at | 1 << bit));
        let cube = cube.filter(|(a, b)| a != b).collect_vec();
        assert_eq!(outcome(&cube), Outcome::win_if(dimension % 2 == 1));
    }
    let petersen =
        (0..5).flat_map(|at| [(at, (at + 1) % 5), (at, at + 5), (at + 5, (at + 2) % 5 + 5)]);
    assert_eq!(outcome(&petersen.collect_vec()), Loss);
}

#[test]
fn a_token_on_a_heavy_cycle_needs_no_budget() {
    let edges = [
        (0, 1, u64::MAX),
        (1, 2, 1 << 60),
        (2, 3, 1 << 61),
        (3, 0, 1 << 62),
    ];
    let (next, token) = graph_token::winning_move(&edges, 0, Normal, 0)
        .unwrap()
        .unwrap();
    assert_eq!((next[0], token), ((0, 1, 1 << 60), 1));
}

#[test]
fn a_new_least_element_adds_one() {
    for order in graphs().into_iter().filter(poset::is_partial_order) {
        let below = order.vertices().iter().map(|&element| (99, element));
        let rooted = Graph::new(order.edges().iter().copied().chain(below), [99]);
        let Grundy(value) = poset::grundy(&order, AMPLE).unwrap();
        assert_eq!(poset::grundy(&rooted, AMPLE), Ok(Grundy(value + 1)));
    }
    assert!(poset::is_partial_order(&clique(5)) && !poset::is_partial_order(&cycle(5)));
    assert_eq!(poset::grundy(&path(1000), 0), Ok(Grundy(1000)));
}

#[test]
fn winning_bites_of_rectangles() {
    let bites = |height: usize, width: u64| {
        let winning = chomp::winning_moves(&vec![width; height], Normal, AMPLE).unwrap();
        let bite = |rows: Vec<u64>| {
            (1..)
                .zip(rows)
                .find(|&(_, length)| length < width)
                .map(|(row, length)| (row, length + 1))
        };
        winning.into_iter().flat_map(bite).collect_vec()
    };
    let three_rows = [
        (2, 1),
        (3, 2),
        (2, 2),
        (2, 3),
        (3, 4),
        (2, 4),
        (3, 5),
        (2, 5),
        (3, 7),
        (2, 6),
        (2, 7),
        (3, 9),
    ];
    assert_eq!(
        (1..=12).flat_map(|width| bites(3, width)).collect_vec(),
        three_rows
    );
    let values = (1..=8).map(|width| chomp::grundy(&[width; 3], AMPLE).unwrap().0);
    assert_eq!(values.collect_vec(), [2, 4, 5, 9, 11, 12, 13, 16]);
    assert_eq!(bites(6, 13), [(4, 12), (5, 9)]);
    if sweep(false, true) {
        assert_eq!(bites(8, 10), [(4, 9), (5, 6)]);
    }
    assert_eq!(
        chomp::winning_move(&[u64::MAX; 2], Normal, 0),
        Ok(Some(vec![u64::MAX, u64::MAX - 1]))
    );
    assert_eq!(
        chomp::winning_move(&[100; 100], Normal, 0)
            .unwrap()
            .unwrap()[..3],
        [100, 1, 1]
    );
}

#[test]
fn hackenbush_figures() {
    let table: [(&[(usize, usize)], u64); 4] = [
        (&[(0, 1), (1, 2), (2, 0)], 1),
        (&[(0, 1), (1, 2), (2, 3), (3, 0)], 0),
        (&[(0, 1), (1, 2), (1, 3), (3, 4)], 4),
        (&[(0, 1), (1, 2), (2, 3), (3, 1)], 2),
    ];
    for (edges, value) in table {
        assert_eq!(hackenbush::grundy(edges), Grundy(value));
    }
}

#[test]
fn a_tall_hackenbush_tree_needs_neither_stack_nor_budget() {
    let mut edges = path(100_000).edges().to_vec();
    edges.push((50_000, 100_000));
    let next = hackenbush::winning_move(&edges, Normal, 0)
        .unwrap()
        .unwrap();
    assert_eq!(next, []);
    edges.push((0, 100_001));
    let next = hackenbush::winning_move(&edges, Normal, 0)
        .unwrap()
        .unwrap();
    assert_eq!(next, [(0, 1), (0, 100_001)]);
}

#[test]
fn long_chains_are_nim_and_need_no_search() {
    let chain = |from: usize, to: usize| (from..to).map(|at| (at, at + 1));
    let order = Graph::new(chain(0, 5000).chain(chain(6000, 6002)), []);
    let even = Graph::new(chain(0, 2).chain(chain(6000, 6002)), []);
    for play in [Normal, Misere] {
        assert_eq!(poset::winning_move(&order, play, 0), Ok(Some(even.clone())));
        assert_eq!(
            poset::winning_moves(&order, play, 1),
            Ok(vec![even.clone()])
        );
    }
    assert_eq!(poset::misere_outcome(&order, 0), Ok(Win));
}

#[test]
fn long_paths_and_large_stars_need_no_search_for_a_move() {
    let beside = |graph: Graph| Graph::new([graph.edges(), &[(9000, 9001)]].concat(), []);
    for graph in [path(5000), cycle(5000), clique(60)] {
        let next = graph_connected::winning_move(&beside(graph), Normal, 0);
        let next = next.unwrap().unwrap();
        assert_eq!((next.vertices().len(), next.edges().len()), (4, 2));
    }
    let next = graph_edge::winning_move(&beside(star(5000)), Normal, 0);
    assert_eq!(next.unwrap().unwrap().edges(), [(0, 1), (9000, 9001)]);
}
