use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { word: String }
    let mut solver = GrundySolver::new(|&strip: &&[u8], moves| {
        for cut in (1..strip.len() - 1).filter(|&cut| strip[cut - 1] == strip[cut + 1]) {
            moves
                .label(cut + 1)
                .split([&strip[..cut], &strip[cut + 1..]]);
        }
    });
    match solver.winning_moves(word.as_bytes()).first() {
        Some(best) => println!("First\n{}", best.label),
        None => println!("Second"),
    }
}
