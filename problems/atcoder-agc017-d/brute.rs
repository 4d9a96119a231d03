use proconio::{input, marker::Usize1};
use snippets::games::hackenbush::{self, Edge};
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let mut solver = OutcomeSolver::new(Play::Normal, |edges: &Vec<Edge>, moves| {
        hackenbush::moves(edges, |next| moves.to(next.to_vec()));
    });
    println!("{}", solver.outcome(edges).pick("Alice", "Bob"));
}
