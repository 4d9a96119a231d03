use proconio::input;

fn main() {
    input! { queries: [(u64, usize)] }
    let largest = queries.iter().map(|query| query.1).max().unwrap();
    // The least winning move from each heap. Taking all of it loses.
    let mut least: Vec<Option<u64>> = Vec::new();
    let wins = |least: Option<u64>, limit: u64| least.is_some_and(|take| take <= limit);
    for heap in 0..=largest {
        let found = (1..heap).find(|&take| !wins(least[heap - take], 2 * take as u64));
        least.push(found.map(|take| take as u64));
    }
    for (limit, largest) in queries {
        let won = (1..=largest).filter(|&heap| wins(least[heap], limit));
        println!("{}", won.count());
    }
}
