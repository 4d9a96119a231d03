use proconio::input;
use snippets::{solve::RetrogradeSolver, Play};

fn main() {
    input! { n: usize, words: [String; n] }
    let game = RetrogradeSolver::new(Play::Normal, |said: &&String, moves| {
        for word in words.iter().filter(|word| said.ends_with(&word[..3])) {
            moves.to(word);
        }
    })
    .solve(&words);
    for word in &words {
        println!("{}", game.verdict(word).pick("Aoki", "Takahashi", "Draw"));
    }
}
