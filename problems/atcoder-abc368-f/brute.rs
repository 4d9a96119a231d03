use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { numbers: [u64] }
    let mut solver = GrundySolver::new(|&number: &u64, moves| {
        for divisor in (1..number).filter(|divisor| number % divisor == 0) {
            moves.to(divisor);
        }
    });
    println!("{}", solver.sum(numbers).outcome().pick("Anna", "Bruno"));
}
