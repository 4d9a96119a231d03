use itertools::Itertools;
use proconio::{input, marker::Bytes};
use snippets::{solve::Retrograde, Play};

/// A number below 64³ for three letters. The low six bits tell all 52 letters apart.
fn number(letters: &[u8]) -> usize {
    letters
        .iter()
        .fold(0, |number, &letter| number * 64 + usize::from(letter % 64))
}

fn main() {
    input! { n: usize, words: [Bytes; n] }
    let edges = words
        .iter()
        .map(|word| (number(&word[..3]), number(&word[word.len() - 3..])));
    let game = Retrograde::from_edges(Play::Normal, 64 * 64 * 64, edges.clone());
    let mut results = edges.map(|(_, end)| game.verdict(end).pick("Aoki", "Takahashi", "Draw"));
    println!("{}", results.join("\n"));
}
