use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    // A largest matching within each set of vertices.
    let mut best: Vec<Vec<(usize, usize)>> = Vec::new();
    for set in 0..1usize << n {
        let inside = edges.iter().filter(|(a, b)| set >> a & set >> b & 1 == 1);
        let options = inside.map(|&(a, b)| (&best[set ^ 1 << a ^ 1 << b], (a, b)));
        let chosen = options.max_by_key(|(rest, _)| rest.len());
        best.push(chosen.map_or(Vec::new(), |(rest, edge)| [rest, &[edge][..]].concat()));
    }
    let pairs = &best[best.len() - 1];
    println!("{}", pairs.len());
    for (a, b) in pairs {
        println!("{a} {b}");
    }
}
