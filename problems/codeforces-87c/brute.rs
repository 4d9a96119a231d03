use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { n: u64 }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        for first in 1..heap {
            let (mut last, mut total) = (first, first);
            while total < heap {
                last += 1;
                total += last;
            }
            if total == heap {
                moves.label(last - first + 1).split(first..=last);
            }
        }
    });
    match solver
        .winning_moves(n)
        .iter()
        .map(|found| found.label)
        .min()
    {
        Some(parts) => println!("{parts}"),
        None => println!("-1"),
    }
}
