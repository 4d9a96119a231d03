use proconio::{input, marker::Usize1};
use rustc_hash::FxHashMap;

/// For each vertex, whether it is white, once it is painted.
type Paint = Vec<Option<bool>>;

fn white_wins(paint: Paint, edges: &[(usize, usize)], memo: &mut FxHashMap<Paint, bool>) -> bool {
    if let Some(&known) = memo.get(&paint) {
        return known;
    }
    let bare = Vec::from_iter((0..paint.len()).filter(|&vertex| paint[vertex].is_none()));
    if bare.is_empty() {
        return (0..paint.len()).any(|vertex| {
            let mut around = edges.iter().filter(|&&(a, b)| a == vertex || b == vertex);
            around.all(|&(a, b)| paint[a] == Some(true) && paint[b] == Some(true))
        });
    }
    let is_white = (paint.len() - bare.len()) % 2 == 0;
    let mover_wins = bare.into_iter().any(|vertex| {
        let mut next = paint.clone();
        next[vertex] = Some(is_white);
        white_wins(next, edges, memo) == is_white
    });
    memo.insert(paint, mover_wins == is_white);
    mover_wins == is_white
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let won = white_wins(vec![None; n], &edges, &mut FxHashMap::default());
    println!("{}", if won { "First" } else { "Second" });
}
