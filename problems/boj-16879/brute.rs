use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { n: usize, pieces: [(u32, u32); n] }
    let mut solver = GrundySolver::new(|&(x, y): &(u32, u32), moves| {
        (0..x).for_each(|to| moves.to((to, y)));
        (0..y).for_each(|to| moves.to((x, to)));
        if x > 0 && y > 0 {
            moves.to((x - 1, y - 1));
        }
    });
    println!(
        "{}",
        solver.sum(pieces).outcome().pick("koosaga", "cubelover")
    );
}
