use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, intervals: [(u32, u32); n] }
        let mut solver = GrundySolver::new(|&(low, high): &(u32, u32), moves| {
            for &(left, right) in &intervals {
                if low <= left && right <= high {
                    moves.split([(low, left), (right, high)]);
                }
            }
        });
        println!("{}", solver.outcome((1, 100)).pick("Alice", "Bob"));
    }
}
