use proconio::{input, is_stdin_empty};

fn main() {
    while !is_stdin_empty() {
        input! { n: u64, m: usize }
        let primes = Vec::from_iter((2..=m).filter(|size| (2..*size).all(|d| size % d != 0)));
        // The number of lists with each nim-sum.
        let mut lists = vec![0u64; 2 * m.next_power_of_two()];
        lists[0] = 1;
        for _ in 0..n {
            let longer = |sum: usize| primes.iter().map(|prime| lists[sum ^ prime]).sum::<u64>();
            lists = (0..lists.len())
                .map(|sum| longer(sum) % 1_000_000_007)
                .collect();
        }
        println!("{}", lists[0]);
    }
}
