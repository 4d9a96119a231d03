use proconio::input;
use snippets::math::mex;

/// Each split of `heap` as `(parts, value)`. `below[size]` is the XOR of all smaller heaps' values.
fn splits(heap: usize, below: &[u32]) -> Vec<(usize, u32)> {
    let fitting = (2..).take_while(|parts| parts * (parts + 1) / 2 <= heap);
    let split = |parts: usize| {
        let level = heap - parts * (parts - 1) / 2;
        let first = level / parts;
        (level % parts == 0).then(|| (parts, below[first + parts] ^ below[first]))
    };
    fitting.filter_map(split).collect()
}

fn main() {
    input! { n: usize }
    let mut below = vec![0];
    for heap in 0..n {
        let values = splits(heap, &below).into_iter().map(|(_, value)| value);
        below.push(below[heap] ^ mex(values));
    }
    match splits(n, &below).iter().find(|&&(_, value)| value == 0) {
        Some((parts, _)) => println!("{parts}"),
        None => println!("-1"),
    }
}
