use proconio::input;

fn main() {
    input! { cases: [(usize, usize)] }
    for (case, (n, k)) in (1..).zip(cases) {
        // For each heap, the least move that wins if it is allowed. Taking everything always does.
        let mut least = vec![0];
        for heap in 1..=n {
            let winning = (1..heap).find(|take| least[heap - take] > k * take);
            least.push(winning.unwrap_or(heap));
        }
        if least[n] < n {
            println!("Case {case}: {}", least[n]);
        } else {
            println!("Case {case}: lose");
        }
    }
}
