use proconio::input_interactive;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input_interactive! { n: usize, least: usize, most: usize }
    // A position says of each card whether it is still there.
    let mut solver = OutcomeSolver::new(Play::Normal, |cards: &Vec<bool>, moves| {
        for length in least..=most {
            for start in 0..=n - length {
                if !cards[start..start + length].contains(&false) {
                    let mut next = cards.clone();
                    next[start..start + length].fill(false);
                    moves.label((start + 1, length)).to(next);
                }
            }
        }
    });
    let mut cards = vec![true; n];
    println!("{}", solver.outcome(&cards).pick("First", "Second"));
    loop {
        if let Some(best) = solver.winning_moves(&cards).pop() {
            println!("{} {}", best.label.0, best.label.1);
            cards = best.to;
        }
        input_interactive! { first: isize, length: isize }
        if first <= 0 {
            return;
        }
        cards[first as usize - 1..][..length as usize].fill(false);
    }
}
