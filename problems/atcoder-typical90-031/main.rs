use proconio::input;
use snippets::{math::mex, Grundy};

fn main() {
    input! { n: usize, whites: [usize; n], blues: [usize; n] }
    let most_white = *whites.iter().max().unwrap();
    let most_blue = *blues.iter().max().unwrap();
    let mut table: Vec<Vec<u64>> = Vec::new();
    for white in 0..=most_white {
        let gained: usize = (white + 1..=most_white).sum();
        let mut row = Vec::new();
        for blue in 0..=most_blue + gained {
            let after_adding = table.last().map(|previous| previous[blue + white]);
            let after_taking = row[blue - blue / 2..].iter().copied();
            row.push(mex(after_taking.chain(after_adding)));
        }
        table.push(row);
    }
    let sum: Grundy = (0..n).map(|i| Grundy(table[whites[i]][blues[i]])).sum();
    println!("{}", sum.outcome().pick("First", "Second"));
}
