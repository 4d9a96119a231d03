use std::collections::HashMap;

use proconio::{input, marker::Usize1};

fn winning_moves(white: u128, paths: &[u128], known: &mut HashMap<u128, Vec<usize>>) -> Vec<usize> {
    if let Some(moves) = known.get(&white) {
        return moves.clone();
    }
    let mut moves = Vec::from_iter((0..paths.len()).filter(|vertex| white >> vertex & 1 == 1));
    moves.retain(|&vertex| winning_moves(white & !paths[vertex], paths, known).is_empty());
    known.insert(white, moves.clone());
    moves
}

fn main() {
    input! { n: usize, colours: [u8; n], edges: [(Usize1, Usize1); n - 1] }
    let mut paths = vec![0u128; n];
    paths[0] = 1;
    while paths.contains(&0) {
        for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if paths[from] != 0 && paths[to] == 0 {
                paths[to] = paths[from] | 1 << to;
            }
        }
    }
    let white = (0..n)
        .filter(|&vertex| colours[vertex] == 0)
        .map(|vertex| 1 << vertex);
    let moves = winning_moves(white.sum(), &paths, &mut HashMap::new());
    if moves.is_empty() {
        println!("-1");
    }
    for vertex in moves {
        println!("{}", vertex + 1);
    }
}
