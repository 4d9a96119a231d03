use proconio::input;
use snippets::solve::GrundySolver;

fn main() {
    input! { quarries: [(u64, u64)] }
    let mut solver = GrundySolver::new(|&heap: &u64, moves| (0..heap).for_each(|to| moves.to(to)));
    let heaps = quarries
        .into_iter()
        .flat_map(|(first, count)| first..first + count);
    println!(
        "{}",
        solver.sum(heaps).outcome().pick("koosaga", "cubelover")
    );
}
