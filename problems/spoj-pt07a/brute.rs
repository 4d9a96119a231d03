use proconio::{input, marker::Usize1};
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, flags: [u8; n], edges: [(Usize1, Usize1); n - 1] }
        let mut solver = OutcomeSolver::new(Play::Normal, |edges: &Vec<(usize, usize)>, moves| {
            for cut in 0..edges.len() {
                let mut rest = [&edges[..cut], &edges[cut + 1..]].concat();
                let mut stands = flags.clone();
                while let Some(&(a, b)) = rest.iter().find(|&&(a, b)| stands[a] != stands[b]) {
                    (stands[a], stands[b]) = (1, 1);
                }
                rest.retain(|&(a, _)| stands[a] == 1);
                moves.to(rest);
            }
        });
        println!("{}", solver.outcome(edges).pick(1, 0));
    }
}
