use proconio::{input, marker::Usize1};

fn ann_wins(hers: usize, vertices: &[(u8, Vec<usize>)], path: &[usize], token: usize) -> bool {
    if let Some(first) = path.iter().position(|&vertex| vertex == token) {
        return path[first..].iter().any(|&vertex| vertices[vertex].0 == 1);
    }
    let path = [path, &[token]].concat();
    let mut results = vertices[token]
        .1
        .iter()
        .map(|&next| ann_wins(hers, vertices, &path, next));
    if token < hers {
        results.any(|wins| wins)
    } else {
        results.all(|wins| wins)
    }
}

fn main() {
    input! { hers: usize, his: usize, vertices: [(u8, [Usize1]); hers + his] }
    let mut starts = Vec::from_iter(0..hers + his);
    starts.retain(|&start| ann_wins(hers, &vertices, &[], start));
    println!("{}", starts.len());
    for start in starts {
        println!("{}", start + 1);
    }
}
